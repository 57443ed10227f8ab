import SwiftUI
import Testing
import VitrineModel

@MainActor @Suite struct ScrollingTests {
  /// Rows of 100 points, under a top inset of 59 and in a window of 759.
  private var rows: some View {
    VStack(spacing: 0) {
      ForEach(0..<30) { Text(verbatim: "\($0)").frame(width: 200, height: 100).named("row \($0)") }
    }
  }

  private func down(_ points: CGFloat) -> Step { .scroll(CGSize(width: 0, height: points)) }

  @Test func scrollingStopsAtBothEnds() throws {
    let app = Running { ScrollView { rows } }
    for (points, top) in [(400, 59 - 400), (9000, 59 - (3000 - 759)), (-9000, 59)] {
      try app.take(down(CGFloat(points)))
      #expect(app["row 0"].minY == CGFloat(top))
    }
  }

  @Test(arguments: [(UnitPoint?.some(.top), 59.0), (.center, 388.5), (nil, 718)])
  func scrollToObeysItsAnchor(anchor: UnitPoint?, y: Double) {
    let app = Running {
      ScrollViewReader { proxy in
        ScrollView { rows }.onAppear { proxy.scrollTo(12, anchor: anchor) }
      }
    }
    #expect(app["row 12"].minY == CGFloat(y))
  }

  @Test func aPositionGoesBothWays() throws {
    var position: Int? = 5
    let app = Running {
      ScrollView { rows.scrollTargetLayout() }.scrollPosition(
        id: Binding {
          position
        } set: {
          position = $0
        })
    }
    #expect(app["row 5"].minY == 59)
    try app.take(down(350))
    #expect(position == 8 && app["row 8"].minY == 9)
  }

  @Test func aPositionValueGoesToAnEdgeAndHearsOfTheFinger() throws {
    var position = ScrollPosition(edge: .bottom)
    let app = Running {
      ScrollView { rows }.scrollPosition(
        Binding {
          position
        } set: {
          position = $0
        })
    }
    #expect(app["row 29"].maxY == 818)
    try app.take(down(-1000))
    #expect(position.viewID(type: Int.self) == 12 && position.isPositionedByUser)
  }

  @Test func aPinnedHeaderStaysUntilItsSectionEnds() throws {
    let app = Running {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
          ForEach(0..<3) { index in
            Section(content: { box(100, 500) }, header: { box(100, 40).named("\(index)") })
          }
        }
      }
    }
    try app.take(down(300))
    #expect(app["0"].minY == 59 && app["1"].minY == 299)
    try app.take(down(210))
    #expect(app["0"].minY == 49)
  }

  @Test func aSwipeShowsARowsActions() throws {
    let app = Running {
      With(["Tea", "Milk", "Jam"]) { $items in
        List {
          ForEach(items, id: \.self, content: Text.init).onDelete { items.remove(atOffsets: $0) }
        }
      }
    }
    #expect(try app.take(.swipe("Milk"), .tap("Delete")) == ["Tea", "Jam"])
  }

  @Test func safeAreaPaddingLetsABackgroundThrough() throws {
    let laid = Laid(200, 100) {
      Color.clear.named("inner").background(Color(red: 1, green: 0, blue: 0)).safeAreaPadding(20)
    }
    laid.expect("inner", [20, 20, 160, 60])
    #expect(try laid.color(atX: 5, y: 5) == 0xFF0000)
  }

  @Test func aTapScrollsToItsTarget() throws {
    var tapped: [Int] = []
    let app = Running { List(0..<100) { row in Button("Row \(row)") { tapped.append(row) } } }
    #expect(try app.take(.tap("Row 80")).contains("Row 80") && tapped == [80])
  }

  @Test func lazyRowsAppearAsTheyAreReached() throws {
    var appeared: Set<Int> = []
    let app = Running {
      ScrollView {
        LazyVStack(spacing: 0) {
          ForEach(0..<30) { row in Color.red.frame(height: 100).onAppear { appeared.insert(row) } }
        }
      }
    }
    #expect(appeared.max() == 7)
    try app.take(down(500))
    #expect(appeared.max() == 12)
  }

  @Test func aLargeTitleScrollsAway() throws {
    let app = Running { NavigationStack { ScrollView { rows }.navigationTitle("Title") } }
    #expect(app.screen.scene.elements[0].fontSize == 34)
    try app.take(down(100))
    #expect(app.screen.scene.elements[0].fontSize == 17)
  }

  @Test func aStripStartsAtTheRightInArabic() throws {
    let app = Running {
      ScrollView(.horizontal) {
        HStack(spacing: 0) { ForEach(0..<10) { box(100, 50).named("\($0)") } }
      }
      .environment(\.layoutDirection, .rightToLeft)
    }
    #expect(app["0"].maxX == 393)
    try app.take(.reveal("9"))
    #expect(app["9"].minX == 0)
  }

  @Test func aScrollViewStartsAtItsAnchorUnderABar() throws {
    let app = Running {
      NavigationStack { ScrollView { rows }.defaultScrollAnchor(.bottom).navigationTitle("Chat") }
    }
    #expect(app["row 29"].maxY == 818)
    try app.take(down(-100))
    #expect(app["row 29"].maxY == 918)
  }

  @Test func aScrollViewIsTheContainerAlongItsAxis() {
    let laid = Laid(320, 240) {
      ScrollView(.horizontal) {
        Color.red.containerRelativeFrame([.horizontal, .vertical]).named("page")
      }
      .contentMargins(.horizontal, 10).padding(.horizontal, 20)
    }
    laid.expect("page", [30, 0, 260, 240])
    #expect(laid.notes == [])
  }

  @Test func snappingIsNotedOnceThePersonScrolls() throws {
    let note = "scrollTargetBehavior(_:) is ignored"
    let app = Running { ScrollView { rows }.scrollTargetBehavior(.paging) }
    #expect(!app.takeNotes().contains(note))
    try app.take(down(100))
    #expect(app.takeNotes().contains(note))
  }

  @Test func swipeActionsAddUp() throws {
    let app = Running {
      List { Text("Tea").swipeActions { Button("Pin") {} }.swipeActions { Button("Flag") {} } }
    }
    #expect(try app.take(.swipe("Tea")).suffix(2) == ["Flag", "Pin"])
  }
}
