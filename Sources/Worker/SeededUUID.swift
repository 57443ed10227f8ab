import Foundation

/// A version 4 UUID from the seeded generator, in place of Foundation's own.
@_silgen_name("$s20FoundationEssentials4UUIDVACycfC")
public func seededUUID() -> UUID {
  var bytes = unsafeBitCast(
    (UInt64.random(in: 0 ... .max), UInt64.random(in: 0 ... .max)), to: uuid_t.self)
  bytes.6 = bytes.6 & 0x0F | 0x40
  bytes.8 = bytes.8 & 0x3F | 0x80
  return UUID(uuid: bytes)
}
