import SwiftUI
import Testing

@MainActor @Suite struct ScreenTests {
  private func phone(@ViewBuilder _ content: () -> some View) -> Laid {
    Laid(
      375, 800, system: .iOS18, safeArea: EdgeInsets(top: 50, leading: 0, bottom: 30, trailing: 0),
      content)
  }

  private var page: some View { Color.red.named("page") }

  @Test func theNavigationBarTakesRoomFromThePage() {
    phone { NavigationStack { page } }.expect("page", [0, 50, 375, 720])
    phone { NavigationStack { page.navigationTitle("Large") } }.expect("page", [0, 146, 375, 624])
    phone { NavigationView { page.navigationBarTitle("Small", displayMode: .inline) } }
      .expect("page", [0, 94, 375, 676])
    phone { NavigationStack { page.navigationTitle("Gone").toolbar(.hidden) } }
      .expect("page", [0, 50, 375, 720])
  }

  @Test func aTitleIsFoundInsideAGeometryReader() {
    let laid = phone { NavigationStack { GeometryReader { _ in page.navigationTitle("Deep") } } }
    #expect(laid.words == ["Deep"])
    laid.expect("page", [0, 146])
  }

  @Test func toolbarItemsGoWhereTheyArePlaced() {
    let laid = phone {
      NavigationStack {
        page.toolbar {
          ToolbarItem(placement: .cancellationAction) { box(20, 20).named("leading") }
          ToolbarItem(placement: .principal) { box(75, 20).named("middle") }
          ToolbarItem { box(20, 20).named("trailing") }
          ToolbarItem(placement: .bottomBar) { box(25, 19).named("bottom") }
        }
      }
    }
    laid.expect("leading", [16, 62])
    laid.expect("middle", [150, 62])
    laid.expect("trailing", [339, 62])
    laid.expect("bottom", [175, 736])
    laid.expect("page", [0, 94, 375, 627])
  }

  @Test func aPathShowsItsLastPage() {
    let laid = phone {
      NavigationStack(path: .constant([1, 2])) {
        Text("Root").navigationDestination(for: Int.self) {
          Text("Body").navigationTitle("Page \($0)")
        }
      }
    }
    #expect(laid.words == ["Page 1", "Page 2", "Body"])
  }

  @Test func aValueWithNoDestinationIsNoted() {
    let laid = phone { NavigationStack(path: .constant(["lost"])) { Text("Root") } }
    #expect(laid.notes.contains("the page for a path's String is not drawn"))
  }

  @Test(arguments: [(nil, ["Row"]), (0, ["Back", "Detail"])] as [(Int?, [String])])
  func aSplitViewFollowsItsSelection(selection: Int?, words: [String]) {
    let laid = phone {
      NavigationSplitView {
        List(0..<1, selection: .constant(selection)) { _ in Text("Row") }
      } detail: {
        Text("Detail")
      }
    }
    #expect(laid.words == words)
  }

  @Test func aTabViewShowsTheSelectedTabAboveItsBar() {
    let laid = phone {
      TabView(selection: .constant("b")) {
        Text("Unseen").tabItem { Label("First", systemImage: "star") }.tag("a")
        page.tag("b").badge(3).tabItem { Text("Second") }
      }
    }
    laid.expect("page", [0, 50, 375, 671])
    #expect(Set(laid.words) == ["First", "Second", "3"])
  }

  @Test func aPageCanHideTheTabBar() {
    phone { TabView { Tab("One", systemImage: "star") { page.toolbar(.hidden, for: .tabBar) } } }
      .expect("page", [0, 50, 375, 720])
  }

  @Test func aSheetOpensAtItsLowestDetent() {
    let laid = phone {
      Text("Behind").sheet(isPresented: .constant(true)) {
        page.presentationDetents([.height(200), .large])
      }
    }
    laid.expect("page", [0, 570, 375, 200])
    #expect(laid.words.isEmpty)
  }

  @Test func aSheetFromAToolbarItemIsNotStyledLikeOne() {
    let laid = phone {
      NavigationStack {
        page.toolbar {
          Button("Open") {}.sheet(isPresented: .constant(true)) {
            Label("Title", systemImage: "star")
          }
        }
      }
    }
    #expect(laid.words == ["Title"])
  }

  @Test func nothingIsPresentedUntilItIsAskedFor() {
    let laid = phone {
      Text("Alone").sheet(isPresented: .constant(false)) { page }.alert(
        "Unseen", isPresented: .constant(false)
      ) {}
    }
    #expect(laid.words == ["Alone"])
    #expect(laid.notes.isEmpty)
  }

  @Test func anAlertAlwaysHasAWayOut() {
    #expect(
      phone { page.alert("Title", isPresented: .constant(true)) {} }.words == ["Title", "OK"])
    let laid = phone {
      page.alert("Title", isPresented: .constant(true)) { Button("Erase", role: .destructive) {} }
    }
    #expect(laid.words == ["Title", "Cancel", "Erase"])
  }

  @Test(arguments: [(nil, "None"), (2, "2")] as [(Int?, String)])
  func aPickerShowsTheOptionWithItsTag(selection: Int?, shown: String) {
    let laid = Laid {
      Picker("Number", selection: .constant(selection)) {
        Text("None").tag(Int?.none)
        ForEach(1..<4) { Text("\($0)") }
      }
    }
    #expect(laid.words == [shown])
  }

  @Test func fieldsShowTheirTextOrTheirPrompt() {
    let laid = Laid {
      TextField("Prompt", text: .constant(""))
      TextField("Prompt", text: .constant("Typed"))
      SecureField("Prompt", text: .constant("abc"))
    }
    #expect(laid.words == ["Prompt", "Typed", "•••"])
  }
}
