import SwiftUI
import Testing

@MainActor @Suite struct ListTests {
  @Test func rowsSitOnACardAndAreAtLeast44Tall() {
    let laid = Laid(375, 400, system: .iOS18) {
      List {
        box(10, 10).named("short")
        box(10, 40).named("tall")
        box(10, 10).named("flush").listRowInsets(EdgeInsets())
      }
    }
    laid.expect("short", [32, 35 + 17])
    laid.expect("tall", [32, 35 + 44 + 11])
    laid.expect("flush", [16, 35 + 44 + 62 + 17])
  }

  @Test func aPlainListStartsAtTheEdge() {
    Laid(375, 400, system: .iOS18) { List { box(10, 22).named("row") }.listStyle(.plain) }.expect(
      "row", [16, 11])
  }

  @Test func rowMarginsGrowWithTheText() {
    let laid = Laid(375, 400, size: .accessibility3, system: .iOS18) {
      List { box(10, 40).named("row") }.listStyle(.plain)
    }
    laid.expect("row", [16, 24], within: 1)
  }

  @Test func sectionsAreApartAndCapitaliseTheirHeaders() {
    let laid = Laid(375, 600, system: .iOS18) {
      Form {
        Section { box(10, 22).named("first") }
        Section { box(10, 22).named("second") }
        Section(header: Text("Head"), footer: Text("Foot")) { Text("Row") }
        Section("Own") { Text("Row") }.textCase(nil)
      }
    }
    #expect(laid["second"].minY - laid["first"].minY == 79)
    #expect(laid.words == ["HEAD", "Row", "Foot", "Own", "Row"])
  }

  @Test func rowsBeyondTheScreenNeverAppear() {
    var appeared: [Int] = []
    _ = Laid(375, 100, system: .iOS18) {
      List(0..<500) { row in Text("Row").onAppear { appeared.append(row) } }.listStyle(.plain)
    }
    #expect(appeared == [0, 1, 2])
  }

  @Test func backgroundsAndSelection() throws {
    let laid = Laid(375, 400, system: .iOS18) {
      List(selection: .constant(Int?.some(2))) {
        Text("Own").listRowBackground(Color(red: 1, green: 0, blue: 0))
        ForEach(1..<3) { Text("\($0)") }
      }
    }
    let colors = try [10, 57, 101, 145].map { try laid.color(atX: 300, y: $0) }
    #expect(colors == [0xF2F2F7, 0xFF0000, 0xFFFFFF, 0xD1D1D6])
  }

  @Test func aSeparatorStartsUnderTheTextAndCanBeHidden() throws {
    let laid = Laid(375, 400, system: .iOS18) {
      List {
        Text("Indented").padding(.leading, 50)
        Text("Shown")
        Text("Hidden").listRowSeparator(.hidden)
      }
      .listStyle(.plain)
    }
    #expect(try laid.color(atX: 60, y: 43.5) == 0xFFFFFF)
    #expect(try laid.color(atX: 70, y: 43.5) != 0xFFFFFF)
    #expect(try laid.color(atX: 70, y: 87.5) == 0xFFFFFF)
  }

  @Test func controlsDoNotStretchTheirRows() {
    let laid = Laid(375, 600, system: .iOS18) {
      Form {
        Toggle("Toggle", isOn: .constant(true))
        Stepper("Stepper", value: .constant(1))
        Slider(value: .constant(0.5))
        DatePicker("Date", selection: .constant(.distantPast), displayedComponents: .hourAndMinute)
        box(10, 22).named("last")
      }
    }
    laid.expect("last", [32, 35 + 4 * 44 + 11])
    #expect(laid.notes.count { $0.contains("estimated") } == 1)
  }

  @Test func aValueMovesBelowItsLabelAtAccessibilitySizes() {
    let row = LabeledContent {
      box(10, 10).named("value")
    } label: {
      box(20, 20)
    }
    Laid(200, 100) { row }.expect("value", [190, 45])
    Laid(200, 100, size: .accessibility1) { row }.expect("value", [0, 59])
  }

  @Test func aDisclosureGroupShowsItsRowsOnlyWhenExpanded() {
    let laid = Laid(375, 400, system: .iOS18) {
      List {
        DisclosureGroup("Closed") { Text("Unseen") }
        DisclosureGroup("Open", isExpanded: .constant(true)) { Text("Seen").named("inner") }
      }
    }
    #expect(laid.words == ["Closed", "Open", "Seen"])
    laid.expect("inner", [52])
  }

  @Test func movingAndRemovingByOffsets() {
    var letters = Array("abcde")
    letters.move(fromOffsets: [0, 3], toOffset: 2)
    #expect(String(letters) == "badce")
    letters.remove(atOffsets: [0, 4])
    #expect(String(letters) == "adc")
  }

  @Test func aTopMarginReplacesTheGapAndSideMarginsAreNoted() {
    let list = List { box(10, 22).named("row") }
    let note = "contentMargins at the sides of a list is ignored"
    let laid = Laid(375, 400, system: .iOS18) { list.contentMargins(.top, 5) }
    laid.expect("row", [32, 5 + 11])
    #expect(!laid.notes.contains(note))
    #expect(Laid { list.contentMargins(.horizontal, 0) }.notes.contains(note))
  }
}
