import SwiftUI
import Testing
import VitrineModel

@MainActor @Suite struct ControlTests {
  @Observable final class Tally { var count = 0 }
  final class OldTally: ObservableObject { @Published var count = 0 }

  @Test func eachKindOfStateShowsItsChange() throws {
    let (new, old) = (Tally(), OldTally())
    struct Watcher: View {
      @ObservedObject var tally: OldTally
      var body: some View { Text(verbatim: "old \(tally.count)") }
    }
    let app = Running {
      With(0) { $count in
        Button("\(count) \(new.count)") { (count, new.count, old.count) = (1, 2, 3) }.named("add")
        Watcher(tally: old)
      }
    }
    #expect(try app.take(.tap("add")) == ["1 2", "old 3"])
    for change in [{ new.count = 4 }, { old.count = 5 }] {
      app.screen.refresh()
      change()
      #expect(app.screen.isStale)
    }
  }

  @Test func formControlsSetTheirValues() throws {
    let app = Running {
      With((isOn: false, count: 1, size: "S", share: 0.0)) { $form in
        Form {
          Toggle("Spicy", isOn: $form.isOn)
          Stepper("Count", value: $form.count, in: 0...4, step: 2)
          Picker("Size", selection: $form.size) {
            ForEach(["S", "L"], id: \.self, content: Text.init)
          }
          Slider(value: $form.share, in: 0...10, step: 1) { Text("Share") }
          Text(verbatim: "\(form.isOn) \(form.count) \(form.size) \(form.share)")
        }
      }
    }
    #expect(
      try app.take(.tap("Spicy"), .tap("Increment"), .tap("Increment"), .tap("Share"), .tap("Size"))
        == ["S", "L"])
    #expect(try app.take(.tap("L")).last == "true 4 L 5.0")
  }

  @Test func typingFollowsTheFocus() throws {
    struct SignUp: View {
      @State private var name = ""
      @State private var age = 0
      @FocusState private var isOnAge: Bool

      var body: some View {
        TextField("Full name", text: $name).onSubmit { isOnAge = true }
        TextField("Age", value: $age, format: .number).focused($isOnAge)
        Text(verbatim: "\(name), \(age)")
      }
    }
    let app = Running { SignUp() }
    #expect(
      try app.take(
        .type("Full name Sam L"), .type("ee"), .submit, .clear(field: "Age"), .type("42")
      ).last == "Sam Lee, 42")
  }

  @Test func whatCannotBeTappedSaysSo() throws {
    let app = Running {
      Button("Off") {}.disabled(true)
      Button("Ghost") {}.allowsHitTesting(false)
    }
    #expect(throws: Failure("'Off' does not answer a tap")) { try app.take(.tap("Off")) }
    #expect(throws: Failure("'Ghost' does not answer a tap")) { try app.take(.tap("Ghost")) }
    #expect(throws: Failure("nothing named 'On' to tap; choose from Off, Ghost")) {
      try app.take(.tap("On"))
    }
    #expect(throws: Failure("there is nothing to go back from")) { try app.take(.back) }
  }

  @Test func aTapFollowsATransform() throws {
    let app = Running {
      With("no") { $answer in
        Text(answer).onTapGesture { answer = "yes" }.scaleEffect(0.5).offset(x: 100)
      }
    }
    #expect(try app.take(.tap("no")) == ["yes"])
  }

  @Test func aURLReachesItsHandler() throws {
    let app = Running { With("") { $host in Text(host).onOpenURL { host = $0.host() ?? "" } } }
    #expect(try app.take(.open(#require(URL(string: "pizza://cart")))) == ["cart"])
  }

  @Test func controlsTellOfTheirEditing() throws {
    var events: [String] = []
    let app = Running {
      TextField("Name", text: .constant("")) {
        events.append("field \($0)")
      } onCommit: {
        events.append("commit")
      }
      Stepper("Count", value: .constant(1), in: 0...4) { events.append("stepper \($0)") }
      Slider(value: .constant(0.5), onEditingChanged: { events.append("slider \($0)") })
        .named("Share")
    }
    try app.take(.tap("Name"), .submit, .tap("Increment"), .tap("Share"))
    #expect(
      events == [
        "field true", "field false", "commit", "stepper true", "stepper false", "slider true",
        "slider false",
      ])
  }

  @Test func aFormatterFillsAFloat() throws {
    let app = Running {
      With(Float(0)) { $weight in
        TextField("Weight", value: $weight, formatter: NumberFormatter())
        Text(verbatim: "\(weight)")
      }
    }
    #expect(try app.take(.clear(field: "Weight"), .type("42")).last == "42.0")
  }

  @Test func aGestureAnswersAfterWithOrBeforeAButton() throws {
    var events: [String] = []
    let button = { (name: String) in Button(name) { events.append(name) } }
    let tap = { (name: String) in TapGesture().onEnded { events.append(name) } }
    let app = Running {
      button("A").gesture(tap("a"))
      button("B").simultaneousGesture(tap("b"))
      button("C").highPriorityGesture(tap("c"))
    }
    try app.take(.tap("A"), .tap("B"), .tap("C"))
    #expect(events == ["A", "B", "b", "c"])
  }
}
