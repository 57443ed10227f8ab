internal import CoreFoundation
import Foundation

/// `DateFormatter` gets its zone from CoreFoundation, and not from `TimeZone.current`.
@_cdecl("CFTimeZoneCopyDefault")
public func copyDefaultTimeZone() -> UnsafeMutableRawPointer? {
  if let name = Surroundings.current?.timeZone?.identifier,
    let zone = CFTimeZoneCreateWithName(
      nil, CFStringCreateWithCString(nil, name, CFStringBuiltInEncodings.UTF8.rawValue), true)
  {
    return Unmanaged.passRetained(zone).toOpaque()
  }
  let original = shadowedSymbol("CFTimeZoneCopyDefault")
  return unsafeBitCast(original, to: (@convention(c) () -> UnsafeMutableRawPointer?).self)()
}
