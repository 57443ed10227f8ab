import SwiftUI
import Testing
import VitrineModel

@MainActor @Suite struct NavigatingTests {
  private struct Counter: View {
    @State private var count = 0
    @Environment(\.dismiss) private var dismiss

    var body: some View {
      Button("Count \(count)") { count += 1 }
      Button("Close") { dismiss() }
    }
  }

  @Test func pagesArePushedAndPopped() throws {
    var events: [String] = []
    let app = Running {
      NavigationStack {
        List {
          NavigationLink("By view") { NavigationLink("Deeper", value: 7) }
        }
        .navigationDestination(for: Int.self) { _ in Counter() }
        .onAppear { events.append("appear") }.onDisappear { events.append("disappear") }
      }
    }
    #expect(try app.take(.tap("By view"), .tap("Deeper"), .tap("Count 0")) == ["Count 1", "Close"])
    #expect(try app.take(.tap("Close"), .tap("Deeper")) == ["Count 0", "Close"])
    #expect(try app.take(.back, .tap("Back")) == ["By view"])
    #expect(events == ["appear", "disappear", "appear"])
  }

  @Test func aTabKeepsItsStateWhileAnotherShows() throws {
    let app = Running {
      TabView {
        NavigationStack { Counter() }.tabItem { Text("One") }
        Text("Other").tabItem { Text("Two") }
      }
    }
    #expect(try app.take(.tap("Count 0"), .tap("Two")) == ["Other", "One", "Two"])
    #expect(try app.take(.tap("One")).first == "Count 1")
  }

  @Test(arguments: [(TextSize.large, 10.0), (.accessibility1, 36)])
  func aLongPressEnlargesATabAtAccessibilitySizes(size: TextSize, fontSize: Double) throws {
    let app = Running(size) {
      TabView { Color.clear.tabItem { Label("Cart", systemImage: "cart") } }
    }
    try app.take(.press("Cart"))
    #expect(app.screen.scene.elements.compactMap(\.fontSize) == [fontSize])
  }

  @Test func aSheetStartsAfreshAndTellsOfItsEnd() throws {
    var dismissals = 0
    let app = Running {
      With(false) { $isShown in
        Button("Open") { isShown = true }.sheet(
          isPresented: $isShown, onDismiss: { dismissals += 1 }, content: Counter.init)
      }
    }
    #expect(try app.take(.tap("Open"), .tap("Count 0"), .tap("Close")) == ["Open"])
    #expect(try app.take(.tap("Open")) == ["Count 0", "Close"])
    #expect(try app.take(.back) == ["Open"] && dismissals == 2)
  }

  @Test(arguments: [(SystemVersion.iOS18, ["Delete", "Cancel"]), (.iOS26, ["Delete"])])
  func aDialogRunsItsActionAndCloses(system: SystemVersion, buttons: [String]) throws {
    let app = Running(system: system) {
      With((isAsking: false, title: "Ask")) { $state in
        Button(state.title) { state.isAsking = true }.confirmationDialog(
          "Sure?", isPresented: $state.isAsking
        ) {
          Button("Delete", role: .destructive) { state.title = "Gone" }
        }
      }
    }
    #expect(try app.take(.tap("Ask")) == buttons)
    #expect(try app.take(.tap("Delete")) == ["Gone"])
  }

  @Test func iOS26HasItsOwnFigures() {
    let app = Running {
      TabView {
        NavigationStack {
          List { Color.red.frame(height: 22).named("row") }.navigationTitle("Title")
        }
        .tabItem { Text("Tab") }
      }
    }
    #expect(app["row"] == CGRect(x: 32, y: 59 + 106 + 15, width: 329, height: 22))
    #expect(app["Tab"].maxY.rounded() == 825)
  }

  @Test func aGeometryReaderHearsOnlyOfItsFinalSize() {
    var heights: [CGFloat] = []
    _ = Running {
      NavigationStack {
        GeometryReader { proxy in Color.clear.onAppear { heights.append(proxy.size.height) } }
          .navigationTitle("Title")
      }
    }
    #expect(heights == [852 - 59 - 34 - 106])
  }

  @Test func aLinkWithNoValueIsTurnedOff() {
    let app = Running { NavigationStack { NavigationLink("Next", value: Int?.none) } }
    #expect(throws: Failure("'Next' does not answer a tap")) { try app.take(.tap("Next")) }
  }

  @Test func aCoveredPageStillReceives() throws {
    let news = PassthroughSubject<String, Never>()
    let app = Running {
      With("old") { $latest in
        NavigationStack {
          NavigationLink(latest) { Button("Send") { news.send("new") } }
            .onReceive(news) { latest = $0 }
        }
      }
    }
    #expect(try app.take(.tap("old"), .tap("Send"), .back) == ["new"])
  }

  @Test func aSearchFieldSubmitsOnlyToItsOwnTrigger() throws {
    var events: [String] = []
    let app = Running {
      NavigationStack {
        TextField("Name", text: .constant("")).searchable(text: .constant(""))
          .onSubmit(of: .search) { events.append("search") }.onSubmit { events.append("text") }
      }
    }
    try app.take(.tap("Search"))
    #expect(app.takeNotes().contains("a search that is under way is drawn in another style"))
    try app.take(.submit, .tap("Name"), .submit)
    #expect(events == ["search", "text"])
  }

  @Test(arguments: [
    (SearchFieldPlacement.automatic, true), (.navigationBarDrawer(displayMode: .always), false),
  ])
  func aSearchFieldThatWouldMoveIsNoted(placement: SearchFieldPlacement, moves: Bool) throws {
    let app = Running(system: .iOS18) {
      NavigationStack {
        ScrollView { box(10, 2000) }.searchable(text: .constant(""), placement: placement)
      }
      .environment(\.horizontalSizeClass, .regular)
    }
    #expect(app.takeNotes().contains("an iPad's search field is drawn in another style") == moves)
    try app.take(.scroll(CGSize(width: 0, height: 100)))
    #expect(app.takeNotes().contains("the scrolling away of a search field is ignored") == moves)
  }

  @Test(arguments: [
    (MenuOrder.automatic, Alignment.bottom, true), (.fixed, .bottom, false),
    (.priority, .top, false),
  ])
  func aMenuThatWouldBeReversedIsNoted(order: MenuOrder, place: Alignment, isNoted: Bool) throws {
    let app = Running {
      Menu("Open") { Button("One") {} }.menuOrder(order).frame(
        maxHeight: .infinity, alignment: place)
    }
    try app.take(.tap("Open"))
    let note = "the reversed order of a menu that opens upwards is ignored"
    #expect(app.takeNotes().contains(note) == isNoted)
  }
}
