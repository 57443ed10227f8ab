/// Takes credentials out of what is recorded. It works on bytes, since a body need not be UTF-8.
struct Redactor {
  /// The request's own secrets, which a server may echo.
  private var secrets: [String] = []

  private static let mark: Data = Data("REDACTED".utf8)
  private static let words: [String] = [
    "token", "secret", "password", "passwd", "credential", "cookie", "signature", "apikey",
    "accesskey", "privatekey", "authorization", "sessionid",
  ]
  private static let names: Set<String> = [
    "key", "auth", "appid", "sig", "jwt", "pass", "pwd", "session", "sid",
  ]
  /// These say which part of a list is wanted.
  private static let cursors: Set<String> = [
    "pagetoken", "nextpagetoken", "prevpagetoken", "nexttoken", "continuationtoken",
    "paginationtoken",
  ]
  /// What an address never escapes.
  private static let unreserved: CharacterSet = .alphanumerics.union(.init(charactersIn: "-._~"))

  init(_ request: URLRequest) {
    let address = request.url.flatMap { URLComponents(url: $0, resolvingAgainstBaseURL: true) }
    // Some services take their key as a user's name, with no password.
    secrets = [address?.password?.isEmpty == false ? address?.password : address?.user]
      .compactMap { $0 }
    secrets += (address?.queryItems ?? []).filter { Self.isSecret($0.name) }.compactMap(\.value)
    for (name, value) in request.allHTTPHeaderFields ?? [:]
    where Self.isSecret(name) || name.lowercased().hasSuffix("-key") {
      secrets += Self.parts(of: value)
    }
    let body = [UInt8](request.httpBody ?? Data())
    secrets += BodyFields.values(in: body) { Self.isSecret($0) }.map {
      String(decoding: body[$0], as: UTF8.self)
    }
  }

  static func isSecret(_ name: String, includingVagueNames: Bool = true) -> Bool {
    let plain = name.lowercased().filter(\.isLetter)
    guard !cursors.contains(plain) else { return false }
    return words.contains(where: plain.contains) || includingVagueNames && names.contains(plain)
  }

  /// JSON is put in order too, since an encoder may give its keys in any.
  static func withoutSecretFields(_ body: Data) -> Data {
    let ordered = (try? JSONSerialization.jsonObject(with: body)).flatMap {
      try? JSONSerialization.data(withJSONObject: $0, options: .sortedKeys)
    }
    return replacingFields(in: ordered ?? body, includingVagueNames: true)
  }

  /// In a response, a field named only "key" or "session" is usually content, and is kept.
  func cleaned(_ body: Data, setCookie: String?) -> Data {
    let cookies = (setCookie ?? "").split(separator: ",").flatMap {
      Self.parts(of: String($0.prefix { $0 != ";" }))
    }
    // A short value would match innocent text.
    let echoes = Set((secrets + cookies).filter { $0.count >= 8 }.flatMap(Self.spellings))
    return echoes.sorted { ($0.count, $0) > ($1.count, $1) }
      .reduce(Self.replacingFields(in: body, includingVagueNames: false)) { body, echo in
        // Digits stand in for digits, which may be a number in JSON.
        let mark =
          Int(echo) == nil ? Self.mark : Data(repeating: UInt8(ascii: "1"), count: echo.count)
        return body.replacing(Data(echo.utf8), with: mark)
      }
  }

  /// As it was sent, and as JSON or an address may write it.
  private static func spellings(of secret: String) -> [String] {
    let plain = secret.replacing("\\/", with: "/").removingPercentEncoding ?? secret
    return [
      secret, plain, plain.replacing("/", with: "\\/"),
      plain.addingPercentEncoding(withAllowedCharacters: unreserved) ?? plain,
    ]
  }

  /// The values in a header such as `Bearer abc`, `a=1; b=2` or `OAuth a="1", b="2"`.
  private static func parts(of header: String) -> [String] {
    header.split { ";,".contains($0) }.compactMap { field in
      let word = field.split(separator: " ").last ?? ""
      let value =
        word.split(separator: "=").count > 1 ? word.split(separator: "=", maxSplits: 1).last : word
      return value?.filter { $0 != "\"" }
    }
  }

  private static func replacingFields(in body: Data, includingVagueNames: Bool) -> Data {
    let bytes = [UInt8](body)
    let values = BodyFields.values(in: bytes) {
      isSecret($0, includingVagueNames: includingVagueNames)
    }
    var (result, start) = (Data(), 0)
    for value in values {
      result += bytes[start..<value.lowerBound] + mark
      start = value.upperBound
    }
    return result + bytes[start...]
  }
}
