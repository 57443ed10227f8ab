import Foundation
import Testing
import VitrineModel

@testable import VitrineTool

@Suite struct StagingTests {
  private func staged(_ source: String, system: SystemVersion = .iOS18) throws -> String {
    let text = String(
      decoding: try StagedSource(
        Data(source.utf8), path: "/A.swift", phone: PhoneConditions(system: system)
      ).text,
      as: UTF8.self)
    return String(text.drop { $0 != "\n" }.dropFirst())
  }

  @Test(arguments: [
    ("if #available(iOS 17.2, *), x {}", "if true                   , x {}"),
    ("if #available(iOS 26, *) {}", "if false                 {}"),
    ("if #available(macOS 99, *) {}", "if true                    {}"),
    ("guard #unavailable(iOS 26) else {}", "guard true                 else {}"),
    (
      "if #available(iOSApplicationExtension 26, *) {}",
      "if false                                     {}"
    ),
    ("@main struct A { @objc func b() {} }", "      struct A {       func b() {} }"),
    ("let s = \"#if os(iOS) @main é\" // os(iOS)", "let s = \"#if os(iOS) @main é\" // os(iOS)"),
  ])
  func conditionsEvaluateAsOnAPhone(source: String, expected: String) throws {
    #expect(try staged(source) == expected)
  }

  @Test(arguments: [
    ("os(iOS) && !os(Linux)", true), ("os(watchOS)", false), ("canImport(Glibc)", false),
    ("canImport(UIKit)", true), ("canImport(HealthKit)", true), ("canImport(AppKit)", false),
    ("canImport(SomeVendor)", false), ("targetEnvironment(macCatalyst)", false), ("PRO", true),
    ("swift(>=5.5) && compiler(>=6)", true), ("swift(>=6)", false),
  ])
  func onlyTheClauseThatAPhoneTakesIsKept(condition: String, isTrue: Bool) throws {
    let phone = PhoneConditions(
      system: .iOS18, flags: ["-swift-version", "5", "-D", "PRO"], modules: ["UIKit"])
    let source = "#if \(condition)\nlet yes = 1\n#else\nlet no = 0\n#endif"
    let lines = try StagedSource(Data(source.utf8), path: "/A.swift", phone: phone).code
      .split(separator: "\n").map { $0.trimmingCharacters(in: .whitespaces) }
    #expect(lines == (isTrue ? ["", "let yes = 1", "", "", ""] : ["", "", "", "let no = 0", ""]))
  }

  @Test func theBranchThatCannotRunIsBlanked() throws {
    let source =
      "func f() -> some P {\n  if #available(iOS 26, *) {\n    return A()\n  }\n  return B()\n}"
    func words(_ system: SystemVersion) throws -> [String] {
      try staged(source, system: system).split(separator: "\n").map {
        $0.split(separator: " ").joined(separator: " ")
      }
    }
    #expect(try words(.iOS26) == ["func f() -> some P {", "do {", "return A()", "}", "", "}"])
    #expect(try words(.iOS18) == ["func f() -> some P {", "", "", "", "return B()", "}"])
  }

  @Test func theIndexNamesMainTypesAndPreviewProviders() throws {
    let source =
      "@main struct W: Widget {}\nextension Outer.P: PreviewProvider {\n  static var previews: some View {}\n}"
    let index = try StagedSource(
      Data(source.utf8), path: "/A.swift", phone: PhoneConditions(system: .iOS26)
    ).index
    #expect(index.mainTypes == ["W"])
    #expect(index.previewProviders == ["P": SourceLine(path: "/A.swift", line: 3)])
  }

  @Test func aPathCannotBreakOutOfItsLiteral() throws {
    let text = try StagedSource(
      Data(), path: "/a\"b\\(c)\n.swift", phone: PhoneConditions(system: .iOS26)
    ).text
    #expect(
      String(decoding: text, as: UTF8.self)
        == #"#sourceLocation(file: "/a\"b\\(c)\n.swift", line: 1)"# + "\n")
  }
}
