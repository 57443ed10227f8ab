import Foundation
import VitrineModel

/// How a worker came to an end in the middle of the app's code.
struct Crash: Error {
  /// Nil if it had not begun on the app's code.
  let step: WorkerStep?
  let ending: ChildProcess.Ending
  let peakMemory: UInt64
  /// The deadline that it missed, if it was stopped for that.
  let missedDeadline: Double?
  /// The end of what it wrote to standard error.
  let log: String

  /// What the code that it reached had needed, if that code had been left out.
  var missingPart: String? {
    log.split(whereSeparator: \.isNewline).last { $0.contains(WorkerLimits.leftOutMarker) }
      .flatMap { $0.split(separator: WorkerLimits.leftOutMarker).last }.map(String.init)
  }

  /// What happened, to follow the subject's name, and the user's line nearest to it.
  func explanation(using symbolizer: Symbolizer) -> (reason: String, source: SourceLine?) {
    let lines = log.split(whereSeparator: \.isNewline)
    let trace = lines.last { $0.hasPrefix(WorkerLimits.traceMarker) }?.split(separator: " ")
    let stack = (trace ?? []).compactMap { UInt($0, radix: 16).map(CallSite.init) }
    // On other threads, a full stack leaves no room even to write the trace.
    let isOutOfStack = trace?.contains("overflow") ?? (step != nil)
    let frames = Array(((try? symbolizer.frames(at: stack)) ?? []).joined())
    return (
      reason(lines: lines, frames: frames, isOutOfStack: isOutOfStack),
      symbolizer.firstLine(in: frames)
    )
  }

  private func reason(lines: [Substring], frames: [Symbolizer.Frame], isOutOfStack: Bool) -> String
  {
    if let missedDeadline { return "did not finish within \(Deadline.words(missedDeadline))" }
    if let missingPart { return "needs \(missingPart), which is not available here" }
    guard case .killed(let signal) = ending else { return "ended the process" }
    // The runtime prints its message, then a trace of its own.
    let lastWords = lines[..<(lines.lastIndex(of: "Current stack trace:") ?? lines.count)].suffix(8)
    let outOfMemory = "used more than \(WorkerLimits.memory >> 30) GB of memory"
    if lastWords.contains(where: { $0.contains(/(failed to|[Cc]ould ?n.t) allocate/) }) {
      return outOfMemory
    }
    let trap =
      /(?:Fatal error|Precondition failed|Assertion failed|Swift runtime failure)(?:: (.*))?/
    if let match = (lastWords.reversed() + frames.prefix(1).map { $0.function[...] }).lazy
      .compactMap({ $0.firstMatch(of: trap) }).first
    {
      return "trapped: \(match.1 ?? match.0)"
    }
    // `Data` traps without a word when it cannot allocate, and reserves more than it fills.
    if peakMemory > WorkerLimits.memory / 3 * 2 { return outOfMemory }
    return signal == SIGSEGV && isOutOfStack
      ? "ran out of stack, probably by recursing without end"
      : "crashed: \(String(cString: strsignal(signal)))"
  }
}
