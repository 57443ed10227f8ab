import Foundation
import VitrineAudit
import VitrineModel

/// The top of the page after `audit`: each finding, outlined on a picture that shows it.
extension Gallery {
  var findings: Markup {
    guard let audit = report.audit else { return "" }
    let verdicts = audit.standings.map { standing -> Markup in
      "<li class=\"\(standing.largerText.rawValue)\"><bdi>\(standing.subject)</bdi> <b>\(standing.largerText.rawValue)</b></li>"
    }
    let groups = audit.causes.grouped { $0[0].severity }.map { severity, causes -> Markup in
      "<h2>\(causes.count.counting(severity.rawValue))</h2><div class=\"cards\">\(each: causes.map(card))</div>"
    }
    return """
      <article class="findings">
      <h2>Larger Text <small>whether text reaches 200% with nothing lost</small></h2>
      <ul class="verdicts">\(each: verdicts)</ul>
      \(each: groups.isEmpty ? ["<h2>No findings</h2>"] : groups)
      </article>
      """
  }

  func outline(of finding: Finding, around frame: CGRect?, on picture: Report.Picture) -> Markup {
    let bounds = CGRect(origin: .zero, size: picture.shot.size)
    guard var frame, frame.isFinite else { return "" }
    // What lies outside the picture is marked at the edge that it is beyond.
    let reach = bounds.insetBy(dx: 3, dy: 3)
    frame = frame.offsetBy(
      dx: min(0, reach.maxX - frame.minX) + max(0, reach.minX - frame.maxX),
      dy: min(0, reach.maxY - frame.minY) + max(0, reach.minY - frame.maxY)
    ).intersection(bounds)
    let shares = [
      frame.minY / bounds.height, 1 - frame.maxX / bounds.width, 1 - frame.maxY / bounds.height,
      frame.minX / bounds.width,
    ]
    let inset = shares.map { String(format: "%.2f%%", 100 * Double($0)) }.joined(separator: " ")
    return
      "<i class=\"mark \(finding.severity.rawValue)\" style=\"inset: \(inset)\" title=\"\(finding.rule.rawValue): \(finding.message)\"></i>"
  }

  private func card(for cause: [Finding]) -> Markup {
    let finding = cause[0]
    let picture = finding.places.first.map { place -> Markup in
      let picture = report.pictures[place.picture]
      return image(of: picture, under: [outline(of: finding, around: place.frame, on: picture)])
    }
    return """
      <div class="card \(finding.severity.rawValue)">
      \(markup: picture ?? "")
      <div>
      <h3>\(finding.rule.rawValue)</h3>
      <p><bdi>\(finding.message)</bdi></p>
      <p><small>\(finding.rule.fix)</small></p>
      <p><small><code>\(finding.source?.description ?? "")</code> in <bdi>\(cause.map(\.subject).listed)</bdi></small></p>
      </div>
      </div>
      """
  }
}
