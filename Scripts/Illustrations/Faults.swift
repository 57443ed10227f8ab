import SwiftUI
import WidgetKit

// With Tests/Fixtures/ShippedBugs, these give each rule a picture.

struct SplitWord: Bug {
  func content(_ moment: Moment) -> some View { Text("Appointments") }
}

struct PushedOut: Bug {
  func content(_ moment: Moment) -> some View {
    VStack { ForEach(["Mon", "Tue", "Wed", "Thu", "Fri"], id: \.self) { Text($0) } }
  }
}

struct Unscaled: Bug {
  func content(_ moment: Moment) -> some View {
    Text("Steps")
    Text("8,214 today").font(.system(size: 13))
  }
}

struct Shrunken: Bug {
  func content(_ moment: Moment) -> some View {
    Text("Updated yesterday at nine in the evening").lineLimit(1).minimumScaleFactor(0.2)
  }
}

struct Speck: Bug {
  func content(_ moment: Moment) -> some View {
    Link(destination: URL(filePath: "/record")) { Circle().fill(.red).frame(width: 18, height: 18) }
  }
}
