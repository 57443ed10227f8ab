import Foundation
import VitrineModel

/// The top of the page after `snapshot` or `compare`: each picture that differs, beside its reference.
extension Gallery {
  private var shownVerdicts: [Verdict] {
    report.snapshots.filter { $0.status != .unchanged }
  }

  /// The pictures that are not among the changes.
  var otherPictures: [Report.Picture] {
    let shown = Set(shownVerdicts.compactMap(\.shot))
    return report.pictures.indices.filter { !shown.contains($0) }.map { report.pictures[$0] }
  }

  var changes: Markup {
    guard !shownVerdicts.isEmpty else { return "" }
    let sections = shownVerdicts.grouped(by: \.status).sorted { $0.key.rank < $1.key.rank }.map {
      status, verdicts -> Markup in
      let heading: Markup =
        "<h2>\(status.heading) <small>\(verdicts.count.counting("picture"))</small></h2>"
      guard status != .orphan, status != .pruned else {
        return
          "<article>\(markup: heading)<ul>\(each: verdicts.map { "<li>\($0.name)</li>" })</ul></article>"
      }
      return
        "<section>\(markup: heading)<div class=\"row\">\(each: verdicts.map(figure))</div></section>"
    }
    return "<style>\(markup: Self.changeStyle)</style>\(each: sections)"
  }

  private func figure(for verdict: Verdict) -> Markup {
    let picture = verdict.shot.map { report.pictures[$0] }
    let own = verdict.status == .compared ? "Vitrine" : verdict.before == nil ? "Now" : "After"
    let panes = [
      ("Before", verdict.before), (own, picture?.image), ("Screenshot", verdict.screenshot),
      ("Difference", verdict.difference), ("Overlay", verdict.overlay),
    ].compactMap { label, image -> Markup? in
      guard let address = image?.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
      else { return nil }
      return """
        <a href="\(address)">\(label)<img src="\(address)" loading="lazy" alt="\(verdict.name): \(label)"></a>
        """
    }
    let sentences = verdict.changes.map { change -> Markup in
      let kind = change.isAlarming ? "cut" : ""
      return
        "<li><span class=\"\(kind)\"><bdi>\(change.message)</bdi> <small>\(change.source ?? "")</small></span></li>"
    }
    let data = picture.map { picture -> [Markup] in
      Self.facets.map { "data-\($0.key)=\"\($0.value(picture))\"" }
    }
    return """
      <figure class="change" style="--width: \(Int(picture?.shot.size.width.rounded(.up) ?? 200))px; --panes: \(panes.count)" \(each: data ?? [])>
      <figcaption><b>\(verdict.name)</b>\(verdict.extent ?? "")<ul>\(each: sentences)</ul></figcaption>
      <div>\(each: panes)</div>
      </figure>
      """
  }

  private static let changeStyle: Markup = """
    article { margin-top: 1.5rem; padding-top: 1.5rem; border-top: 1px solid var(--line); }
    figure.change {
      flex: 0 1 calc(var(--panes) * (max(var(--width), 9rem) + 1rem)); max-width: 100%; margin: 0 1rem 1rem 0;
      display: flex; flex-direction: column; justify-content: space-between;
    }
    .change ul { margin: 0.25rem 0 0.5rem; padding-left: 1.25rem; color: var(--ink); font-size: 1rem; }
    .change div { display: flex; flex-wrap: wrap; gap: 0.5rem; }
    .change a { flex: 1 1 7rem; max-width: var(--width); color: var(--soft); font-size: 0.875rem; text-decoration: none; }
    .change img { width: 100%; margin-top: 0.25rem; }
    """
}

extension Verdict.Status {
  fileprivate var heading: String {
    switch self {
    case .missing: "No reference"
    case .orphan: "References that nothing draws"
    case .compared: "Beside the screenshot"
    default: rawValue.capitalized
    }
  }

  /// Changes come before everything else.
  fileprivate var rank: Int { self == .changed ? 0 : 1 }
}
