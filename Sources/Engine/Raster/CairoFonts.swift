internal import CPango
import Synchronization
import VitrineModel

/// cairo's handles on font files. They live as long as the process, and cairo locks around them.
enum CairoFonts {
  /// Unhinted and grey, as on iOS, whatever the machine's own settings are.
  nonisolated(unsafe) static let options: OpaquePointer = {
    let options: OpaquePointer = cairo_font_options_create()
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    return options
  }()

  private struct Face: @unchecked Sendable {
    let pointer: OpaquePointer
  }

  private static let faces: Mutex<[FontFile: Face]> = Mutex([:])

  static func face(for file: FontFile) -> OpaquePointer {
    faces.withLock { faces in
      if let face = faces[file] { return face }
      let pattern = FcPatternCreate()
      defer { FcPatternDestroy(pattern) }
      FcPatternAddString(pattern, FC_FILE, file.path)
      FcPatternAddInteger(pattern, FC_INDEX, Int32(file.index))
      // Colour emoji are bitmaps, which cairo skips when hinting is off.
      FcPatternAddBool(pattern, FC_EMBEDDED_BITMAP, 1)
      let face = Face(pointer: cairo_ft_font_face_create_for_pattern(pattern))
      faces[file] = face
      return face
    }.pointer
  }
}
