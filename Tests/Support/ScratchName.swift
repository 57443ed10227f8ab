import Foundation

/// A name for a temporary file that no other run of the tests has used.
///
/// The tests are linked with the worker's seeded random numbers, so every run makes the same UUIDs.
package func scratchName() -> String { "\(getpid())-\(UUID())" }
