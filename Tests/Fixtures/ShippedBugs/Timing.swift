import SwiftUI
import WidgetKit

struct PastSunset: Bug {
  func content(_ moment: Moment) -> some View {
    Text(moment.date + 8 * 3600, style: .timer).font(.caption2).minimumScaleFactor(0.5).lineLimit(1)
  }
}

/// With no timeline it shows its snapshot, whose countdown is only a sample.
struct SampleSunset: Bug {
  var plan: Plan { Plan { Timeline(entries: [], policy: .never) } }
  func content(_ moment: Moment) -> some View { PastSunset().content(moment) }
}

struct YesterdaysAgenda: Bug {
  var plan: Plan {
    Plan {
      Timeline(
        entries: [Moment(words: Date.now.formatted(.dateTime.weekday()))],
        policy: .after(.now + 86_400))
    }
  }

  func content(_ moment: Moment) -> some View { Text(moment.words) }
}

/// It does not change with the day, though every reload gives other words.
struct LuckyNumber: Bug {
  var plan: Plan {
    Plan { Timeline(entries: [Moment(words: "\(Int.random(in: 0...999))")], policy: .never) }
  }
  func content(_ moment: Moment) -> some View { Text(moment.words) }
}

struct Spendthrift: Bug {
  var plan: Plan { Plan { Timeline(entries: [Moment()], policy: .after(.now + 300)) } }
  func content(_ moment: Moment) -> some View { Text("Fine") }
}

struct EveryMinute: Bug {
  var plan: Plan {
    Plan {
      Timeline(entries: (0..<1440).map { Moment(date: .now + 60 * Double($0)) }, policy: .atEnd)
    }
  }

  func content(_ moment: Moment) -> some View { Text("Fine") }
}

struct Sluggish: Bug {
  var plan: Plan {
    Plan {
      Thread.sleep(forTimeInterval: 2.1)
      return Timeline(entries: [Moment()], policy: .after(.now + 86_400 * 2))
    }
  }

  func content(_ moment: Moment) -> some View { Text("Fine") }
}

struct Hungry: Bug {
  var plan: Plan {
    Plan {
      let everything = [UInt8](repeating: 1, count: 64 << 20)
      Thread.sleep(forTimeInterval: 0.1)
      return Timeline(entries: [Moment(words: "\(everything[7])")], policy: .never)
    }
  }

  func content(_ moment: Moment) -> some View { Text(moment.words) }
}
