import SwiftUI
import WidgetKit

struct Moment: TimelineEntry {
  var date: Date = .now
  var words: String = "Fine"
}

struct Plan: TimelineProvider {
  var timeline: () -> Timeline<Moment> = { Timeline(entries: [Moment()], policy: .never) }

  func placeholder(in context: Context) -> Moment { Moment() }
  func getSnapshot(in context: Context, completion: @escaping (Moment) -> Void) {
    completion(Moment())
  }
  func getTimeline(in context: Context, completion: @escaping (Timeline<Moment>) -> Void) {
    completion(timeline())
  }
}

/// A widget that is named for its type, and has one fault.
protocol Bug: Widget {
  associatedtype Content: View
  var plan: Plan { get }
  var family: WidgetFamily { get }
  var name: String { get }
  @MainActor @ViewBuilder func content(_ moment: Moment) -> Content
}

extension Bug {
  var plan: Plan { Plan() }
  var family: WidgetFamily { .systemSmall }
  var name: String { "Bug" }

  var body: some WidgetConfiguration {
    StaticConfiguration(kind: "\(Self.self)", provider: plan) {
      content($0).containerBackground(.background, for: .widget)
    }
    .supportedFamilies([family])
    .configurationDisplayName(name)
  }
}

func photo(width: CGFloat, height: CGFloat) -> Image {
  let format = UIGraphicsImageRendererFormat()
  format.scale = 1
  let image = UIGraphicsImageRenderer(size: CGSize(width: width, height: height), format: format)
    .image {
      UIColor.brown.setFill()
      $0.fill(CGRect(x: 0, y: 0, width: width, height: height))
      UIColor.cyan.setFill()
      $0.fill(CGRect(x: 0, y: 0, width: width / 2, height: height))
    }
  return Image(uiImage: image).resizable()
}
