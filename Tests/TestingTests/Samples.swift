import SwiftUI
import WidgetKit

/// Shows the hour, in three entries at a time.
struct HoursWidget: Widget {
  struct Entry: TimelineEntry { let date: Date }

  struct Provider: TimelineProvider {
    func placeholder(in context: Context) -> Entry { Entry(date: .now) }
    func getSnapshot(in context: Context, completion: @escaping (Entry) -> Void) {
      completion(Entry(date: .now))
    }
    func getTimeline(in context: Context, completion: @escaping (Timeline<Entry>) -> Void) {
      completion(
        Timeline(entries: (0..<3).map { Entry(date: Date() + Double($0) * 3600) }, policy: .atEnd))
    }
  }

  var body: some WidgetConfiguration {
    StaticConfiguration(kind: "hours", provider: Provider()) { entry in
      Text("\(Calendar.current.component(.hour, from: entry.date))")
        .containerBackground(.background, for: .widget)
    }
    .supportedFamilies([.systemSmall, .systemMedium])
  }
}

struct Bill: View {
  var width: CGFloat? = 140

  var body: some View {
    Text("Total due today").lineLimit(1).accessibilityIdentifier("total").frame(
      width: width, alignment: .leading
    )
    .frame(maxWidth: .infinity, alignment: .leading)
  }
}
