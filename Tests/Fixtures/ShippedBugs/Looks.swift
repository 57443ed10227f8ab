import SwiftUI
import WidgetKit

struct Sound: Bug {
  func content(_ moment: Moment) -> some View { Text("Fine") }
}

struct LostHeadline: Bug {
  func content(_ moment: Moment) -> some View { Text("Harbour bridge reopens after repairs") }
}

/// It fits a phone's medium widget, and not an iPad's.
struct NarrowOnPad: Bug {
  var family: WidgetFamily { .systemMedium }
  func content(_ moment: Moment) -> some View {
    Text("Open a new private tab right now").lineLimit(1)
  }
}

struct TooBold: Bug {
  func content(_ moment: Moment) -> some View {
    Text("5.8 mmol/L fell").lineLimit(1).frame(width: 114)
  }
}

struct Shaved: Bug {
  func content(_ moment: Moment) -> some View {
    Text("Sign").fixedSize().frame(height: 20).clipped()
  }
}

struct CollidingCovers: Bug {
  var family: WidgetFamily { .systemMedium }

  func content(_ moment: Moment) -> some View {
    HStack {
      ForEach(["A very long album title", "Short"], id: \.self) {
        Text($0).fixedSize().frame(width: 70)
      }
    }
  }
}

struct WhiteOnWhite: Bug {
  func content(_ moment: Moment) -> some View {
    Image(systemName: "play.fill").foregroundStyle(.white).padding().background(.black, in: .circle)
  }
}

struct FilledShape: Bug {
  func content(_ moment: Moment) -> some View {
    Text("Go").foregroundStyle(.black).padding().background(.yellow, in: .capsule)
  }
}

struct BlankCover: Bug {
  func content(_ moment: Moment) -> some View {
    photo(width: 60, height: 90).accessibilityLabel("Cover")
  }
}

struct KeptCover: Bug {
  func content(_ moment: Moment) -> some View {
    photo(width: 60, height: 90).widgetAccentedRenderingMode(.fullColor).accessibilityLabel("Cover")
  }
}

struct BlankFace: Bug {
  func content(_ moment: Moment) -> some View { Text("🙂").font(.largeTitle) }
}

/// Its outline says what it is.
struct KeptHeart: Bug {
  func content(_ moment: Moment) -> some View { Text("❤️").font(.largeTitle) }
}

/// The edge cuts it at one size, and it is wholly outside at a larger one.
struct PushedOut: Bug {
  func content(_ moment: Moment) -> some View {
    VStack(spacing: 100) {
      Text("Up")
      Text("\n").fixedSize()
    }
  }
}

struct BlackInTheDark: Bug {
  func content(_ moment: Moment) -> some View { Text("82%").foregroundStyle(.black) }
}

struct HugeArtwork: Bug {
  func content(_ moment: Moment) -> some View {
    photo(width: 1536, height: 2039).widgetAccentedRenderingMode(.fullColor).frame(
      width: 90, height: 90
    )
    .accessibilityLabel("Artwork")
  }
}

/// Only the state that comes an hour later lacks its background.
struct BareState: Widget {
  var body: some WidgetConfiguration {
    let plan = Plan {
      Timeline(entries: [Moment(), Moment(date: .now + 3600, words: "Out")], policy: .never)
    }
    return StaticConfiguration(kind: "BareState", provider: plan) { moment in
      if moment.words == "Out" {
        Text("Out")
      } else {
        Text("Fine").containerBackground(.background, for: .widget)
      }
    }
    .supportedFamilies([.systemSmall])
  }
}

struct MirrorImage: Bug {
  func content(_ moment: Moment) -> some View {
    Text("12").flipsForRightToLeftLayoutDirection(true)
  }
}

struct Scroller: Bug {
  func content(_ moment: Moment) -> some View { ScrollView { Text("Fine") } }
}

struct DeafButton: Bug {
  func content(_ moment: Moment) -> some View { Button("Go") {}.tint(.primary).controlSize(.large) }
}

struct LinkOnTheLockScreen: Bug {
  var family: WidgetFamily { .accessoryCircular }

  func content(_ moment: Moment) -> some View {
    Link(destination: URL(filePath: "/card")) { Image(systemName: "star") }
  }
}

struct LongName: Bug {
  var name: String { "Your most recently used loyalty cards" }
  func content(_ moment: Moment) -> some View { Text("Fine") }
}
