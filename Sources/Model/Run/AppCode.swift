internal import CLibc
import Foundation
import Synchronization

/// Where the app's compiled code lies in this process, so that views can tell which line made them.
///
/// Default `#line` arguments would be simpler, but would break `Text.init` as a function value.
package enum AppCode {
  private static let start: Atomic<UInt> = Atomic(0)
  private static let end: Atomic<UInt> = Atomic(0)

  package static func register(_ addresses: Range<UInt>) {
    start.store(addresses.lowerBound, ordering: .relaxed)
    end.store(addresses.upperBound, ordering: .relaxed)
  }

  /// The nearest call on the stack that the app made.
  package static func callSite() -> CallSite? {
    let addresses = start.load(ordering: .relaxed)..<end.load(ordering: .relaxed)
    guard !addresses.isEmpty else { return nil }
    // Each frame costs time, and most calls come almost straight from the app.
    for depth in [7, 16] {
      let address = withUnsafeTemporaryAllocation(
        of: UnsafeMutableRawPointer?.self, capacity: depth
      ) { frames in
        let count = backtrace(frames.baseAddress!, Int32(depth))
        return frames.prefix(Int(count)).lazy.map { UInt(bitPattern: $0) }.first(
          where: addresses.contains)
      }
      // A return address is one past the call, and may be on the next line.
      if let address { return CallSite(offset: address - 1 - addresses.lowerBound) }
    }
    return nil
  }
}

/// Symbols that the linker is told to define in the app's library, for the worker to find.
package enum AppLandmark: String, CaseIterable {
  /// One byte in, since the loader takes a symbol at zero for a missing one.
  case secondByte = "vitrine_second_byte"
  case codeEnd = "vitrine_code_end"
  case typesStart = "vitrine_types_start"
  case typesEnd = "vitrine_types_end"

  /// The linker's own name for the place.
  package var linkerSymbol: String {
    switch self {
    case .secondByte: "__ehdr_start+1"
    case .codeEnd: "_etext"
    case .typesStart: "__start_swift5_type_metadata"
    case .typesEnd: "__stop_swift5_type_metadata"
    }
  }
}
