import Foundation
import VitrineAudit
import VitrineModel

/// The page of all pictures. It needs nothing but the pictures beside it.
struct Gallery {
  let report: Report
  /// The findings in each picture, by its file.
  private let marks: [String: [(finding: Finding, frame: CGRect?)]]

  init(report: Report) {
    self.report = report
    let all = (report.audit?.findings ?? []).flatMap { finding in
      finding.places.map { (image: report.pictures[$0.picture].image, mark: (finding, $0.frame)) }
    }
    marks = Dictionary(grouping: all, by: \.image).mapValues { $0.map(\.mark) }
  }

  /// What the pictures can be filtered by.
  static var facets: [(key: String, label: String, value: (Report.Picture) -> String)] {
    [
      ("subject", "Subject", { $0.subject.name }),
      ("family", "Family", { $0.variant.family?.rawValue ?? "screen" }),
      ("size", "Text size", { $0.variant.textSize.rawValue }),
      ("appearance", "Appearance", { $0.variant.appearance.rawValue }),
      ("device", "Device", { $0.variant.device.name }),
      ("vision", "Vision", { $0.variant.vision?.name ?? "normal" }),
      ("locale", "Locale", { $0.world.locale }),
    ]
  }

  var html: String {
    let bySubject = otherPictures.grouped { $0.subject.name }
    let drawn = Set(bySubject.map(\.key))
    let problems = Dictionary(grouping: report.problems) {
      $0.subject.flatMap { drawn.contains($0) ? $0 : nil }
    }
    let page: Markup = """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="generator" content="\(Report.generator) \(Tool.version)">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <link rel="icon" href="data:,">
      <title>Vitrine: \(report.pictures.count.counting("picture"))</title>
      <style>\(markup: Self.style)</style>
      </head>
      <body>
      <header>
      <h1>Vitrine</h1>
      \(markup: findings)
      </header>
      <form aria-label="Filters" autocomplete="off" hidden>
      \(each: Self.facets.compactMap(menu))
      <label class="switch"><input type="checkbox" name="cut"> Only where \(report.audit == nil ? "text is cut off" : "something was found")</label>
      <button type="reset">Show all</button>
      </form>
      <p id="count" role="status">\(report.pictures.count.counting("picture"))</p>
      <main>
      \(markup: list(problems[nil] ?? [], namesSubjects: true))
      \(markup: changes)
      \(markup: TimeAxis(report: report)?.stackSection ?? "")
      \(each: bySubject.map { section(for: $0.members, problems: problems[$0.key] ?? []) })
      </main>
      <dialog aria-label="Two pictures side by side"><form method="dialog"><button>Close</button></form><div class="row"></div></dialog>
      <script>\(markup: Self.script)</script>
      </body>
      </html>

      """
    return page.html
  }

  /// Nil where there is nothing to choose between.
  private func menu(for facet: (key: String, label: String, value: (Report.Picture) -> String))
    -> Markup?
  {
    let values = report.pictures.grouped(by: facet.value).map(\.key)
    guard values.count > 1 else { return nil }
    if facet.key == "size" {
      let sizes = TextSize.allCases.map(\.rawValue).filter(values.contains)
      return """
        <label><span>Text size: <output name="shown">all</output></span>
        <input type="range" name="size" aria-label="Text size" value="0" max="\(sizes.count)" data-sizes="\(sizes.joined(separator: " "))"></label>
        """
    }
    return """
      <label>\(facet.label) <select name="\(facet.key)"><option value="">All</option>
      \(each: values.map { "<option value=\"\($0)\">\($0)</option>" })
      </select></label>
      """
  }

  private func list(_ problems: [Problem], namesSubjects: Bool) -> Markup {
    guard !problems.isEmpty else { return "" }
    let items = problems.map { problem -> Markup in
      let about = [
        namesSubjects ? problem.subject : nil, problem.source?.description, problem.message,
      ].compactMap { $0 }
      let label = problem.severity == .error ? "Error" : "Note"
      return
        "<li class=\"\(problem.severity.rawValue)\"><b>\(label)</b> \(about.joined(separator: ": "))</li>"
    }
    return "<ul class=\"problems\">\(each: items)</ul>"
  }

  private func section(for pictures: [Report.Picture], problems: [Problem]) -> Markup {
    let subject = pictures[0].subject
    let about: [String?] = [
      subject.kind == .widget ? "Widget" : subject.kind == .app ? "App" : "Preview",
      subject.displayName.map { "“\($0)”" },
      subject.source?.description,
    ]
    let axis = TimeAxis(report: report)
    let groups = pictures.grouped(by: heading).map { heading, pictures -> Markup in
      // A simulation has a strip for each look, running through time.
      let rows = pictures.grouped {
        [$0.variant.appearance.rawValue, axis == nil ? "" : $0.variant.textSize.rawValue]
      }.map { _, row -> Markup in
        guard let axis else {
          return "<div class=\"row\">\(each: row.map { figure(for: $0, time: nil) })</div>"
        }
        return
          "<div class=\"row strip\">\(each: row.map { figure(for: $0, time: axis.clock.dayAndTime($0.shot.at)) })</div>"
      }
      return
        "<div class=\"group\"><h3>\(heading)</h3>\(markup: axis?.overview(of: pictures) ?? "")\(each: rows)</div>"
    }
    return """
      <section>
      <h2>\(subject.name) <small>\(about.compactMap { $0 }.joined(separator: " · "))</small></h2>
      \(markup: list(problems, namesSubjects: false))
      \(each: groups)
      </section>
      """
  }

  private func heading(for picture: Report.Picture) -> String {
    let variant = picture.variant
    let state = picture.shot.state.flatMap {
      $0 == .timeline || report.span != nil ? nil : $0.rawValue
    }
    let entry = picture.subject.entryCount > 1 ? "entry \(variant.entry + 1)" : nil
    let isLater = report.span == nil && picture.shot.frame != nil
    let moment =
      isLater
      ? WallClock(zone: TimeZone(identifier: picture.world.timeZone) ?? .gmt).dayAndTime(
        picture.shot.at) : nil
    return [
      variant.family?.rawValue, state, entry, moment, picture.shot.screenful > 0 ? "scrolled" : nil,
      variant.vision?.name, variant.device.name, "iOS \(variant.system.rawValue)",
      picture.world.locale,
    ]
    .compactMap { $0 }.joined(separator: " · ")
  }

  private func figure(for picture: Report.Picture, time: String?) -> Markup {
    let own = marks[picture.image] ?? []
    let remarks: [Markup] =
      report.audit == nil
      ? picture.truncatedTexts.map {
        "Cut off: “<bdi>\(($0.text ?? "").shortened(to: 40))</bdi>”\(picture.source(of: $0).map { " \($0)" } ?? "")"
      }
      : own.map { "\($0.finding.rule.rawValue) \($0.finding.source?.description ?? "")" }
    let shown = remarks.prefix(3) + (remarks.count > 3 ? ["and \(remarks.count - 3) more"] : [])
    return """
      <figure style="--width: \(Int(picture.shot.size.width.rounded(.up)))px" data-at="\(Int(picture.shot.at.timeIntervalSince1970))" \(each: Self.facets.map { "data-\($0.key)=\"\($0.value(picture))\"" })>
      \(markup: image(of: picture, under: own.map { outline(of: $0.finding, around: $0.frame, on: picture) }))
      <figcaption>\(each: [time].compactMap { $0 }.map { "<b>\($0)</b>" })\(Self.caption(of: picture))\(each: shown.map { "<span class=\"cut\">\(markup: $0)</span>" })</figcaption>
      </figure>
      """
  }

  func image(of picture: Report.Picture, under outlines: [Markup]) -> Markup {
    let address = picture.image.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? ""
    let size = picture.shot.size
    return """
      <a class="picture" href="\(address)"><img src="\(address)" width="\(Int(size.width.rounded(.up)))" height="\(Int(size.height.rounded(.up)))" loading="lazy"
      alt="\(picture.subject.name), \(Self.caption(of: picture)): \(picture.words.shortened(to: 200))">\(each: outlines)</a>
      """
  }

  private static func caption(of picture: Report.Picture) -> String {
    "\(picture.variant.textSize.rawValue), \(picture.variant.appearance.rawValue)"
  }
}
