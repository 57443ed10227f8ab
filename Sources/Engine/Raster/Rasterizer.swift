internal import CPango
import Foundation
import VitrineModel

/// Draws display lists into bitmaps. It keeps no state, so any thread may call it.
package enum Rasterizer {
  package static func draw(_ scene: Scene) throws(Failure) -> Bitmap {
    let (width, height) = try pixelSize(of: scene)
    var pixels: [UInt32] = []
    try draw(scene, width: width, height: height) { band in
      guard band.height < height else {
        pixels = band.pixels
        return
      }
      pixels.reserveCapacity(width * height)
      pixels += band.pixels
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  /// The same pixels as a PNG file, which is quicker than encoding them afterwards.
  package static func png(of scene: Scene) throws(Failure) -> Data {
    let (width, height) = try pixelSize(of: scene)
    let encoder = PNGEncoder(width: width, height: height, keepsAlpha: scene.silhouette != nil)
    try draw(scene, width: width, height: height, band: encoder.add)
    return encoder.file
  }

  private static func pixelSize(of scene: Scene) throws(Failure) -> (Int, Int) {
    let width = (scene.size.width * scene.scale).rounded()
    let height = (scene.size.height * scene.scale).rounded()
    guard width.isFinite, height.isFinite, Bitmap.canHold(width: width, height: height) else {
      throw Failure(
        "the picture would be \(Double(width).formatted()) by \(Double(height).formatted()) pixels;"
          + " the limit is \(Bitmap.pixelLimit / 1_000_000) million, and \(Bitmap.sideLimit) a side"
      )
    }
    return (Int(max(1, width)), Int(max(1, height)))
  }

  /// Hands over the picture's rows from the top, a band at a time.
  private static func draw(_ scene: Scene, width: Int, height: Int, band use: (Bitmap) -> Void)
    throws(Failure)
  {
    try DrawingLimits.check(scene.items, under: AffineTransform(scale: scene.scale))
    // A background that covers the picture is common, and saves filling it once more.
    let backdrops = scene.items.prefix { $0.color(covering: scene.size) != nil }
    let background = backdrops.last?.color(covering: scene.size) ?? scene.background
    let bands = Bands(
      Array(scene.items.dropFirst(backdrops.count)), width: width, height: height,
      scale: scene.scale)
    for (index, items) in bands.items.enumerated() {
      let top = index * bands.rowCount
      var status = CAIRO_STATUS_SUCCESS
      let band = Bitmap(width: width, height: min(bands.rowCount, height - top)) { surface in
        surface.clear(to: background)
        cairo_translate(surface.cairo, 0, -Double(top))
        cairo_scale(surface.cairo, scene.scale, scene.scale)
        surface.draw(items)
        if let silhouette = scene.silhouette { surface.erase(outside: silhouette) }
        status = cairo_status(surface.cairo)
      }
      guard status == CAIRO_STATUS_SUCCESS else {
        throw Failure("drawing failed: \(String(cString: cairo_status_to_string(status)))")
      }
      use(band)
    }
  }
}

extension DrawItem {
  /// Its colour, if it is an opaque rectangle over the whole of a picture of that size.
  fileprivate func color(covering size: CGSize) -> RGBA? {
    guard case .fill(let outline, .color(let color), _) = self, color.alpha == 1 else { return nil }
    let box = outline.controlBounds
    let covers = box.insetBy(dx: -.slack, dy: -.slack).contains(CGRect(origin: .zero, size: size))
    return covers && outline == Outline(rect: box) ? color : nil
  }
}

extension Bitmap {
  /// A bitmap that `draw` fills. Its pixels start undefined, so `draw` must clear it first.
  init(width: Int, height: Int, draw: (Surface) -> Void) {
    let pixels = [UInt32](unsafeUninitializedCapacity: width * height) { buffer, count in
      let target = cairo_image_surface_create_for_data(
        buffer.baseAddress, CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(4 * width))
      let cairo: OpaquePointer = cairo_create(target)
      draw(Surface(cairo: cairo))
      cairo_destroy(cairo)
      cairo_surface_destroy(target)
      count = width * height
    }
    self.init(width: width, height: height, pixels: pixels)
  }

  /// Lends the pixels to cairo as a source, for the length of `body`.
  func withPattern(_ body: (OpaquePointer) -> Void) {
    pixels.withUnsafeBytes { bytes in
      let surface = cairo_image_surface_create_for_data(
        UnsafeMutableRawPointer(mutating: bytes.baseAddress), CAIRO_FORMAT_ARGB32, Int32(width),
        Int32(height), Int32(4 * width))
      let pattern: OpaquePointer = cairo_pattern_create_for_surface(surface)
      body(pattern)
      cairo_pattern_destroy(pattern)
      cairo_surface_finish(surface)
      cairo_surface_destroy(surface)
    }
  }
}
