import SwiftUI
import WidgetKit

struct StepsWidget: Widget {
  struct Entry: TimelineEntry {
    let date: Date
    let steps: Int
  }

  struct Provider: TimelineProvider {
    func placeholder(in context: Context) -> Entry { Entry(date: .now, steps: 0) }

    func getSnapshot(in context: Context, completion: @escaping (Entry) -> Void) {
      completion(placeholder(in: context))
    }

    func getTimeline(in context: Context, completion: @escaping (Timeline<Entry>) -> Void) {
      completion(Timeline(entries: [Entry(date: .now, steps: 8214)], policy: .after(.now + 3600)))
    }
  }

  var body: some WidgetConfiguration {
    StaticConfiguration(kind: "steps", provider: Provider()) { entry in
      StepsView(steps: entry.steps).containerBackground(.background, for: .widget)
    }
    .supportedFamilies([.systemSmall])
  }
}

struct StepsView: View {
  let steps: Int

  var body: some View { Text("\(steps) steps") }
}

#Preview("Count") { StepsView(steps: 12) }
