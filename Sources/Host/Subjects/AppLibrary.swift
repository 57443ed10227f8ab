import Foundation
import VitrineModel

/// The app's compiled code, loaded into this process.
package struct AppLibrary {
  /// Every type in it that is not generic, private and nested ones included.
  package let types: [Any.Type]
  /// From the library's start to the end of its code.
  package let addresses: Range<UInt>

  /// For code that is linked into this process, whose lines cannot be told from Vitrine's.
  package init(types: [Any.Type]) {
    self.types = types
    addresses = 0..<0
  }

  package init(path: String) throws(Failure) {
    guard let handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL) else {
      throw Failure("the compiled app could not be loaded: \(String(cString: dlerror()))")
    }
    func address(of landmark: AppLandmark) throws(Failure) -> UnsafeRawPointer {
      guard let address = dlsym(handle, landmark.rawValue) else {
        throw Failure("the compiled app lacks \(landmark.rawValue)")
      }
      return UnsafeRawPointer(address)
    }
    addresses =
      try UInt(bitPattern: address(of: .secondByte) - 1)..<UInt(bitPattern: address(of: .codeEnd))
    types = try stride(from: address(of: .typesStart), to: address(of: .typesEnd), by: 4)
      .compactMap(Self.type)
  }

  // The layouts below are those of Swift's stable ABI (include/swift/ABI/Metadata.h).

  private static func type(inRecord record: UnsafeRawPointer) -> Any.Type? {
    let offset = Int(record.load(as: Int32.self))
    // Low bits mark an indirect record, which is of a type from another library.
    guard offset != 0, offset & 3 == 0 else { return nil }
    let descriptor = record + offset
    let flags = descriptor.load(as: UInt32.self)
    let (isNominal, isGeneric) = ((16...18).contains(flags & 0x1F), flags & 0x80 != 0)
    guard isNominal, !isGeneric else { return nil }
    let field = descriptor + 12
    let accessor = field + Int(field.load(as: Int32.self))
    let completeMetadata = unsafeBitCast(
      accessor, to: (@convention(c) (Int) -> UnsafeRawPointer).self)(0)
    return unsafeBitCast(completeMetadata, to: Any.Type.self)
  }
}
