internal import CPango
import Foundation
import VitrineModel

/// Pango's part in text: choosing fonts, direction, shaping and where lines may break.
final class PangoShaper {
  private let context: OpaquePointer
  private let userFonts: [UserFont]

  /// Everything is shaped at one size, in Pango's units, because loading a size is slow.
  private static let em: CGFloat = 1000 * 1024
  /// The bit that marks a glyph as missing from every font.
  private static let unknownGlyph: UInt32 = 0x1000_0000
  private static let emptyGlyph: UInt32 = 0x0FFF_FFFF

  init(userFonts paths: [String]) {
    userFonts = UserFont.all(in: FontConfiguration.install(userFonts: paths))
    let fontMap = pango_cairo_font_map_new()
    context = pango_font_map_create_context(fontMap)
    g_object_unref(fontMap)
    pango_context_set_round_glyph_positions(context, 0)
    pango_cairo_context_set_font_options(context, CairoFonts.options)
  }

  deinit {
    g_object_unref(UnsafeMutableRawPointer(context))
  }

  func choice(for face: Typeface) -> FontChoice {
    FontChoice(for: face, among: userFonts)
  }

  func emMetrics(of face: Typeface) -> LineMetrics {
    let choice = choice(for: face)
    guard choice.imitates == nil else { return .system }
    let description = describe(choice, language: "en")
    defer { pango_font_description_free(description) }
    guard let font = pango_context_load_font(context, description) else { return .system }
    defer { g_object_unref(font) }
    var extents = hb_font_extents_t()
    hb_font_get_h_extents(pango_font_get_hb_font(font), &extents)
    var capHeight: hb_position_t = 0
    hb_ot_metrics_get_position_with_fallback(
      pango_font_get_hb_font(font), HB_OT_METRICS_TAG_CAP_HEIGHT, &capHeight)
    return LineMetrics(
      ascent: Self.ems(extents.ascender), descent: Self.ems(-extents.descender),
      capHeight: Self.ems(capHeight), gap: Self.ems(extents.line_gap))
  }

  func shape(_ request: ShapingRequest) -> ShapedText {
    // Pango reads up to the first NUL.
    let strings = request.spans.map { $0.string.utf8.map { $0 == 0 ? 32 : CChar(bitPattern: $0) } }
    let bytes = Array(strings.joined())
    let scalars = request.spans.flatMap(\.string.unicodeScalars)
    let choices = request.spans.map { choice(for: $0.face) }
    let language = pango_language_from_string(request.language)
    var breaks = [PangoLogAttr](repeating: PangoLogAttr(), count: scalars.count + 1)
    pango_get_log_attrs(bytes + [0], Int32(bytes.count), -1, language, &breaks, Int32(breaks.count))

    var result = ShapedText()
    var spanEnds: [Int] = []
    let attributes = pango_attr_list_new()
    defer { pango_attr_list_unref(attributes) }
    for (index, span) in request.spans.enumerated() {
      let start = spanEnds.last ?? 0
      spanEnds.append(start + strings[index].count)
      for attribute in self.attributes(
        for: choices[index], of: span.face, span: index, language: request.language)
      {
        attribute.pointee.start_index = guint(start)
        attribute.pointee.end_index = guint(spanEnds[index])
        pango_attr_list_insert(attributes, attribute)
      }
      if let name = span.face.customName, choices[index].isStandIn {
        result.notes.append((.missingFont, name))
      }
    }

    pango_context_set_language(context, language)
    let direction = request.isRightToLeft ? PANGO_DIRECTION_WEAK_RTL : PANGO_DIRECTION_WEAK_LTR
    (bytes + [0]).withUnsafeBufferPointer { text in
      let items = pango_itemize_with_base_dir(
        context, direction, text.baseAddress, 0, Int32(bytes.count), attributes, nil)
      defer { g_list_free(items) }
      var (node, firstScalar, span) = (items, 0, 0)
      while let item = node?.pointee.data.assumingMemoryBound(to: PangoItem.self) {
        while Int(item.pointee.offset) >= spanEnds[span] { span += 1 }
        let range = firstScalar..<firstScalar + Int(item.pointee.num_chars)
        let isBlank = scalars[range].allSatisfy(\.isBlank)
        appendRun(for: item, span: span, choice: choices[span], isBlank: isBlank, to: &result)
        appendClusters(of: item, in: text, scalars: scalars[range], breaks: breaks, to: &result)
        (node, firstScalar) = (node?.pointee.next, range.upperBound)
        pango_item_free(item)
      }
    }
    return result
  }

  private func appendRun(
    for item: UnsafeMutablePointer<PangoItem>, span: Int, choice: FontChoice, isBlank: Bool,
    to result: inout ShapedText
  ) {
    let pattern = FontPattern(
      pointer: item.pointee.analysis.font?.withMemoryRebound(to: PangoFcFont.self, capacity: 1) {
        pango_fc_font_get_pattern($0)
      })
    let family = pattern.string(FC_FAMILY) ?? "no font"
    let role: ShapedText.Role =
      family == FontConfiguration.emojiFamily
      ? .emoji : family == choice.family ? .chosen : .fallback
    if role != .chosen, !isBlank { result.notes.append((.fallbackFont, family)) }
    let file = FontFile(
      path: pattern.string(FC_FILE) ?? "", index: Int(pattern.integer(FC_INDEX) ?? 0))
    result.runs.append(
      ShapedText.Run(
        span: span, file: file, choice: choice, role: role, level: item.pointee.analysis.level))
  }

  private func appendClusters(
    of item: UnsafeMutablePointer<PangoItem>, in text: UnsafeBufferPointer<CChar>,
    scalars: ArraySlice<Unicode.Scalar>, breaks: [PangoLogAttr], to result: inout ShapedText
  ) {
    let string: UnsafeMutablePointer<PangoGlyphString> = pango_glyph_string_new()
    defer { pango_glyph_string_free(string) }
    var analysis = item.pointee.analysis
    pango_shape_with_flags(
      text.baseAddress! + Int(item.pointee.offset), item.pointee.length, text.baseAddress,
      Int32(text.count - 1), &analysis, string, PANGO_SHAPE_NONE)
    let font = analysis.font.flatMap(pango_font_get_hb_font)

    // Glyphs come in visual order, each with the byte offset of its cluster.
    var groups: [(byte: Int, glyphs: Range<Int>)] = []
    for index in 0..<Int(string.pointee.num_glyphs) {
      let byte = Int(string.pointee.log_clusters[index])
      let start = groups.last?.byte == byte ? groups.removeLast().glyphs.lowerBound : index
      groups.append((byte, start..<index + 1))
    }
    if !analysis.level.isMultiple(of: 2) { groups.reverse() }

    var (position, byte) = (scalars.startIndex, 0)
    for (index, group) in groups.enumerated() where position < scalars.endIndex {
      let first = position
      let end = index + 1 < groups.count ? groups[index + 1].byte : Int(item.pointee.length)
      repeat {
        byte += UTF8.width(scalars[position])
        position += 1
      } while byte < end && position < scalars.endIndex
      let scalar = scalars[first]
      let isBlank = scalar.isBlank
      let firstGlyph = result.glyphs.count
      var (advance, nominal): (CGFloat, CGFloat) = (0, 0)
      var ink = CGRect.null
      for glyph in group.glyphs.map({ string.pointee.glyphs[$0] })
      where glyph.glyph != Self.emptyGlyph {
        let isMissing = glyph.glyph & Self.unknownGlyph != 0
        let number = isMissing ? 0 : glyph.glyph
        if isMissing, !isBlank {
          result.notes.append(
            (.missingGlyph, String(format: "U+%04X", glyph.glyph & ~Self.unknownGlyph)))
        }
        let offset = CGPoint(
          x: advance + Self.ems(glyph.geometry.x_offset), y: Self.ems(glyph.geometry.y_offset))
        if !isBlank {
          result.glyphs.append(ShapedText.Glyph(index: number, offset: offset))
          ink = ink.union(Self.ink(of: number, in: font, at: offset))
        }
        let own = font.map { Self.ems(hb_font_get_glyph_h_advance($0, number)) } ?? 0
        advance += isMissing ? own : Self.ems(glyph.geometry.width)
        nominal += own
      }
      result.clusters.append(
        ShapedText.Cluster(
          scalar: scalar,
          characterCount: max(1, breaks[first..<position].count { $0.is_cursor_position != 0 }),
          run: result.runs.count - 1, glyphs: firstGlyph..<result.glyphs.count, advance: advance,
          nominalAdvance: nominal, ink: ink, canBreakBefore: breaks[first].is_line_break != 0,
          isSpace: scalar.properties.isWhitespace,
          isNewline: Character(scalar).isNewline && breaks[position].is_mandatory_break != 0))
    }
  }

  private func attributes(
    for choice: FontChoice, of face: Typeface, span: Int, language: String
  ) -> [UnsafeMutablePointer<PangoAttribute>] {
    let description = describe(choice, language: language)
    defer { pango_font_description_free(description) }
    // The stand-ins' ligatures, such as Inter's arrows, have no match in Apple's fonts.
    var features = choice.isStandIn && choice.imitates != .serif ? ["calt=0"] : []
    if face.hasTabularDigits { features.append("tnum=1") }
    return [
      pango_attr_font_desc_new(description),
      pango_attr_font_features_new(features.joined(separator: ",")),
      // Never drawn; it only makes sure that no item runs across two spans.
      pango_attr_foreground_new(UInt16(truncatingIfNeeded: span), 0, 0),
    ]
  }

  private func describe(_ choice: FontChoice, language: String) -> OpaquePointer {
    let description: OpaquePointer = pango_font_description_new()
    let families = [choice.family] + FontConfiguration.fallbackFamilies(language: language)
    pango_font_description_set_family(description, families.joined(separator: ","))
    pango_font_description_set_weight(
      description, PangoWeight(UInt32(choice.rounding?.weight ?? choice.weight)))
    pango_font_description_set_style(
      description, choice.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
    pango_font_description_set_absolute_size(description, Self.em)
    return description
  }

  private static func ink(of glyph: UInt32, in font: OpaquePointer?, at origin: CGPoint) -> CGRect {
    var box = hb_glyph_extents_t()
    guard let font, hb_font_get_glyph_extents(font, glyph, &box) != 0, box.width != 0 else {
      return .null
    }
    return CGRect(
      x: origin.x + ems(box.x_bearing), y: origin.y - ems(box.y_bearing), width: ems(box.width),
      height: -ems(box.height))
  }

  private static func ems(_ units: Int32) -> CGFloat { CGFloat(units) / em }
}

extension Unicode.Scalar {
  /// Whether it takes room but has no glyph to draw.
  fileprivate var isBlank: Bool { properties.isWhitespace || self == TextSpan.attachmentMark }
}
