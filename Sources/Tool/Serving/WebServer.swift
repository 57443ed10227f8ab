internal import CCivetweb
import Foundation
import Synchronization
import VitrineModel

/// Serves the page, its stream of events and its inputs, to this machine only. It has no document
/// root, so there is no file that it could be led to serve.
final class WebServer: Sendable {
  private static let largestInput: Int = 64 << 10
  /// Each open page holds a thread, and some must be left for inputs.
  private static let mostPages: Int = 16
  private static let files: [String: (type: String, bytes: [UInt8])] = [
    "/": ("text/html", PackageResources.index_html),
    "/phone.css": ("text/css", PackageResources.phone_css),
    "/link.js": ("text/javascript", PackageResources.link_js),
    "/surface.js": ("text/javascript", PackageResources.surface_js),
    "/home.js": ("text/javascript", PackageResources.home_js),
    "/sheets.js": ("text/javascript", PackageResources.sheets_js),
    "/panels.js": ("text/javascript", PackageResources.panels_js),
  ]

  private let audience: Audience
  private let inbox: Inbox
  private let pageCount: Atomic<Int> = Atomic(0)
  private nonisolated(unsafe) var context: OpaquePointer?

  /// Port 0 takes any that is free.
  init(port: Int, audience: Audience, inbox: Inbox) throws(Failure) {
    (self.audience, self.inbox) = (audience, inbox)
    var callbacks = mg_callbacks()
    callbacks.log_message = { _, _ in 1 }
    callbacks.begin_request = { connection in
      guard let request = mg_get_request_info(connection)?.pointee else { return 400 }
      return Unmanaged<WebServer>.fromOpaque(request.user_data).takeUnretainedValue().answer(
        request, on: Connection(handle: connection))
    }
    let settings = [
      "listening_ports", "127.0.0.1:\(port)", "num_threads", "\(2 * Self.mostPages)", "tcp_nodelay",
      "1",
      "request_timeout_ms", "5000",
    ].map { (setting: String) in strdup(setting) }
    defer { for setting in settings { free(setting) } }
    var list = settings.map { UnsafePointer($0) } + [nil]
    context = mg_start(&callbacks, Unmanaged.passRetained(self).toOpaque(), &list)
    guard context != nil else {
      throw Failure("cannot listen on port \(port); choose another with --port")
    }
  }

  var port: Int {
    var listening = mg_server_port()
    mg_get_server_ports(context, 1, &listening)
    return Int(listening.port)
  }

  /// Returns the status that was sent.
  private func answer(_ request: mg_request_info, on connection: Connection) -> Int32 {
    // Any other name has been pointed at this machine by somebody else's page.
    let host = connection.header("Host") ?? ""
    guard host.wholeMatch(of: /(?i)(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?/) != nil else {
      return connection.refuse(403, "the Host is not this machine")
    }
    guard connection.header("Origin").map({ $0 == "http://" + host }) ?? true else {
      return connection.refuse(403, "the request comes from another site")
    }
    let path = request.local_uri.map { String(cString: $0) } ?? ""
    switch (String(cString: request.request_method), path) {
    case ("GET", "/events"): return stream(to: connection)
    case ("POST", "/input"):
      return takeInput(ofLength: Int(request.content_length), from: connection)
    case ("GET", _):
      guard let file = Self.files[path] else { return connection.refuse(404, "no such page") }
      return connection.send(200, type: file.type, Data(file.bytes))
    default: return connection.refuse(405, "no such method here")
    }
  }

  private func takeInput(ofLength length: Int, from connection: Connection) -> Int32 {
    guard length >= 0 else { return connection.refuse(411, "an input needs a Content-Length") }
    guard length <= Self.largestInput else {
      return connection.refuse(413, "an input is 64 KB at most")
    }
    guard let input = try? JSONDecoder().decode(Input.self, from: connection.read(length)) else {
      return connection.refuse(400, "that is not an input")
    }
    inbox.send(input)
    return connection.send(200, type: "text/plain", Data())
  }

  private func stream(to connection: Connection) -> Int32 {
    defer { pageCount.subtract(1, ordering: .relaxed) }
    guard pageCount.add(1, ordering: .relaxed).newValue <= Self.mostPages else {
      return connection.refuse(503, "too many pages are open")
    }
    connection.send(200, type: "text/event-stream", nil)
    var seen = 0
    while connection.write(audience.events(after: &seen)) {}
    return 200
  }
}

private struct Connection {
  let handle: OpaquePointer?

  func header(_ name: String) -> String? { mg_get_header(handle, name).map { String(cString: $0) } }

  func read(_ length: Int) -> Data {
    var body = Data(count: length)
    let count = body.withUnsafeMutableBytes { mg_read(handle, $0.baseAddress, length) }
    return body.prefix(max(0, Int(count)))
  }

  @discardableResult
  func write(_ data: Data) -> Bool {
    data.withUnsafeBytes { mg_write(handle, $0.baseAddress, $0.count) } == data.count
  }

  /// With no body, the response runs on until the connection closes.
  @discardableResult
  func send(_ status: Int32, type: String, _ body: Data?) -> Int32 {
    let head = [
      "HTTP/1.1 \(status) \(String(cString: mg_get_response_code_text(handle, status)))",
      "Content-Type: \(type); charset=utf-8", body.map { "Content-Length: \($0.count)" },
      "Connection: close",
      "Cache-Control: no-store", "X-Content-Type-Options: nosniff",
      "Content-Security-Policy: default-src 'self'; img-src data:; frame-ancestors 'none'", "", "",
    ]
    write(Data(head.compactMap { $0 }.joined(separator: "\r\n").utf8) + (body ?? Data()))
    return status
  }

  func refuse(_ status: Int32, _ reason: String) -> Int32 {
    send(status, type: "text/plain", Data((reason + "\n").utf8))
  }
}
