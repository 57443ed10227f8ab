import Foundation
import VitrineModel
import VitrineSnapshots

/// Lays one of Vitrine's pictures over a screenshot from a phone.
struct CompareCommand {
  /// Enough to pass over the rounding of colours and the dithering of gradients.
  static let standardLevels: Int = 16

  private var options: Options
  private let terminal: Terminal

  init(options: Options, terminal: Terminal) {
    self.options = options
    self.terminal = terminal
    // A project's lists of sizes and appearances do not describe this one screenshot.
    if !options.typed.contains("--text-size") { self.options.textSizes = [.large] }
    if !options.typed.contains("--appearance") { self.options.appearances = [.light] }
  }

  func run() throws -> ExitStatus {
    guard let path = options.snapshots.screenshot else {
      throw Failure("'vitrine compare' needs --screenshot FILE")
    }
    let file = try Data(contentsOf: URL(filePath: path))
    let screenshot: Bitmap
    do { screenshot = try Bitmap(stored: file) } catch { throw Disk.unreadable(path, "\(error)") }

    var run = try SnapshotRun(options: options, terminal: terminal)
    guard let picture = try onlyPicture(in: run.report) else {
      try run.finish(listing: { _ in false }, summary: [], terminal: terminal)
      return .incomplete
    }
    let overlay = try lay(
      Bitmap(stored: run.output.contents(of: picture)), of: picture, over: screenshot)
    var verdict = Verdict(status: .compared, name: picture.image, shot: 0)
    try verdict.describe(overlay.difference, overlay.shifts, in: picture, output: run.output)
    verdict.screenshot = try run.output.write(
      overlay.difference.after.png, as: "screenshot", beside: picture.image)
    verdict.overlay = try run.output.write(overlay.blend.png, as: "overlay", beside: picture.image)
    run.report.snapshots = [verdict]
    if ["iCCP", "cICP", "ICC_PROFILE"].contains(where: { file.prefix(4096).contains($0.utf8) }) {
      run.note(
        "the screenshot's colour profile is not applied; unless it is sRGB, strong colours will differ"
      )
    }

    let measured = picture.shot.elements.count { $0.role == .text || $0.role == .image }
    let origin = [overlay.origin.x, overlay.origin.y].map { String(format: "%g", $0.hundredths) }
    let summary =
      "The picture fits the screenshot best at (\(origin.joined(separator: ", "))) pt. Of its texts and images, "
      + "\(measured - overlay.shifts.count) of \(measured) fit best where Vitrine put them."
    try run.finish(listing: { _ in true }, summary: [summary], terminal: terminal)
    let isTooFar = overlay.difference.percent > options.snapshots.percent ?? 100
    return run.hasErrors ? .incomplete : isTooFar ? .failed : .done
  }

  private func onlyPicture(in report: Report) throws(Failure) -> Report.Picture? {
    guard report.pictures.count > 1 else { return report.pictures.first }
    let names = report.pictures.prefix(4).map(\.image).joined(separator: ", ")
    throw Failure(
      "a screenshot shows one picture, and the options give \(report.pictures.count) (\(names)\(report.pictures.count > 4 ? ", …" : "")); choose with --subject, --family and the like"
    )
  }

  private func lay(_ bitmap: Bitmap, of picture: Report.Picture, over screenshot: Bitmap)
    throws(Failure) -> Overlay
  {
    let device = picture.variant.device
    let size = "\(screenshot.width) × \(screenshot.height) pixels"
    if !device.fills(screenshot), let owner = Device.all.last(where: { $0.fills(screenshot) }) {
      throw Failure(
        "the screenshot is \(size), which is not the screen of \(device.name); try --device '\(owner.name)'"
      )
    }
    guard screenshot.width >= bitmap.width, screenshot.height >= bitmap.height else {
      throw Failure(
        "the screenshot is \(size), smaller than the picture's \(bitmap.width) × \(bitmap.height); use the original file, and --device for its phone"
      )
    }
    // The status bar and the home indicator are the phone's own.
    let isScreen = device.fills(bitmap) && bitmap.height > bitmap.width
    return Overlay(
      picture: bitmap, elements: picture.shot.elements, scale: Int(device.scale),
      screenshot: screenshot,
      ignored: isScreen ? (Int(device.safeTop), Int(device.safeBottom)) : (0, 0),
      levels: options.snapshots.levels ?? Self.standardLevels)
  }
}

extension Device {
  /// Whether its screen has that many pixels, either way up.
  fileprivate func fills(_ bitmap: Bitmap) -> Bool {
    [screen.width, screen.height].map { Int($0 * scale) } == [bitmap.width, bitmap.height].sorted()
  }
}
