import Foundation
import Testing
import VitrineModel

/// Headless Chromium, driven over the WebDriver protocol.
final class Browser {
  private let driver: ChildProcess
  private var address: String

  init(at page: String) throws {
    driver = try ChildProcess("chromedriver", ["--port=0"])
    address =
      "http://127.0.0.1:\(try driver.firstMatch(of: /successfully on port ([0-9]+)\./))/session"
    let flags = [
      "--headless", "--no-sandbox", "--window-size=1400,1200", "--force-device-scale-factor=2",
    ]
    let session = try call(
      "", ["capabilities": ["alwaysMatch": ["goog:chromeOptions": ["args": flags]]]])
    address += "/" + (try #require((session as? [String: Any])?["sessionId"] as? String))
    try call("/timeouts", ["implicit": 30_000])
    try call("/url", ["url": page])
  }

  deinit { _ = try? call("", method: "DELETE") }

  /// Waits for the element to be there.
  @discardableResult
  func find(_ path: String) throws -> String {
    let found = try call("/element", ["using": "xpath", "value": path])
    return "/element/" + (try #require((found as? [String: String])?.values.first))
  }

  /// Moves the pointer to the element's middle, as a person would, and clicks whatever is there.
  func click(_ path: String) throws {
    let element = [
      "element-6066-11e4-a52e-4f735466cecf": try find(path).trimmingPrefix("/element/").description
    ]
    let moves: [[String: Any]] = [
      ["type": "pointerMove", "origin": element, "x": 0, "y": 0],
      ["type": "pointerDown", "button": 0], ["type": "pointerUp", "button": 0],
    ]
    try call(
      "/actions",
      ["actions": [["type": "pointer", "id": "mouse", "actions": moves] as [String: Any]]])
  }

  func choose(_ option: String) throws { try call(find(option) + "/click", [:]) }

  func type(_ keys: String, in path: String) throws {
    try call(find(path) + "/value", ["text": keys])
  }

  /// Waits until the script returns true.
  func wait(for script: String) throws {
    try call(
      "/execute/async",
      [
        "script": "const poll = () => (\(script)) ? arguments[0]() : setTimeout(poll, 20); poll()",
        "args": [Int](),
      ])
  }

  func screenshot(of path: String) throws -> Data {
    try #require(
      (try call(find(path) + "/screenshot", method: "GET") as? String).flatMap {
        Data(base64Encoded: $0)
      })
  }

  @discardableResult
  private func call(_ path: String, _ body: [String: Any]? = nil, method: String = "POST") throws
    -> Any?
  {
    let data = try body.map {
      [
        "--data-binary",
        String(decoding: try JSONSerialization.data(withJSONObject: $0), as: UTF8.self),
      ]
    }
    let run = try ChildProcess.run(
      "curl", ["--silent", "--noproxy", "*", "--request", method, address + path] + (data ?? []))
    let value = (try JSONSerialization.jsonObject(with: run.output) as? [String: Any])?["value"]
    if let failure = value as? [String: Any], failure["error"] != nil {
      throw Failure("\(body ?? [:]): \(failure["message"] ?? "")")
    }
    return value
  }
}
