internal import CISAL
import Foundation
import VitrineModel

/// Writes PNGs with the Up filter and ISA-L's deflate, some twenty times faster than libpng's.
package final class PNGEncoder {
  private let height: Int
  private let keepsAlpha: Bool
  private let deflater: Deflater = Deflater()
  private var rowsAdded: Int = 0
  private var lastRow: [UInt32]

  /// Rows are filtered and compressed a strip at a time, so that they stay in the cache.
  private static let stripBytes: Int = 128 << 10

  /// Without `keepsAlpha`, every pixel must be opaque.
  package static func encode(_ bitmap: Bitmap, keepsAlpha: Bool) -> Data {
    let encoder = PNGEncoder(width: bitmap.width, height: bitmap.height, keepsAlpha: keepsAlpha)
    encoder.add(bitmap)
    return encoder.file
  }

  init(width: Int, height: Int, keepsAlpha: Bool) {
    self.height = height
    self.keepsAlpha = keepsAlpha
    lastRow = Array(repeating: 0, count: width)
  }

  /// Takes the picture's next rows.
  func add(_ band: Bitmap) {
    let width = band.width
    let rowBytes = 1 + width * (keepsAlpha ? 4 : 3)
    let stripRows = max(1, Self.stripBytes / rowBytes)
    let strip = UnsafeMutablePointer<UInt8>.allocate(capacity: stripRows * rowBytes + 2)
    defer { strip.deallocate() }
    band.pixels.withUnsafeBufferPointer { pixels in
      lastRow.withUnsafeBufferPointer { lastRow in
        for top in stride(from: 0, to: band.height, by: stripRows) {
          let rows = top..<min(top + stripRows, band.height)
          strip.initialize(repeating: 0, count: rows.count * rowBytes)
          for y in rows {
            let row = pixels.baseAddress! + y * width
            let output = strip + (y - top) * rowBytes
            UpFilter.write(
              row, above: y > 0 ? row - width : lastRow.baseAddress!, count: width,
              keepsAlpha: keepsAlpha, to: output + 1)
            output[0] = UpFilter.code
          }
          rowsAdded += rows.count
          deflater.add(strip, count: rows.count * rowBytes, isLast: rowsAdded == height)
        }
      }
    }
    lastRow = Array(band.pixels.suffix(width))
  }

  /// Whole once all rows have been added.
  var file: Data {
    var header = bigEndian(UInt32(lastRow.count)) + bigEndian(UInt32(height))
    header += [8, keepsAlpha ? 6 : 2, 0, 0, 0]
    var png = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])
    append(chunk: "IHDR", header, to: &png)
    append(chunk: "IDAT", deflater.output, to: &png)
    append(chunk: "IEND", [], to: &png)
    return png
  }

  private func append(chunk name: String, _ body: [UInt8], to png: inout Data) {
    let name = Array(name.utf8)
    let checksum = crc32_gzip_refl(crc32_gzip_refl(0, name, 4), body, UInt64(body.count))
    png.append(contentsOf: bigEndian(UInt32(body.count)) + name)
    png.append(body, count: body.count)
    png.append(contentsOf: bigEndian(checksum))
  }

  private func bigEndian(_ value: UInt32) -> [UInt8] {
    withUnsafeBytes(of: value.bigEndian, Array.init)
  }
}

/// A zlib stream at ISA-L's level 1.
private final class Deflater {
  private(set) var output: [UInt8] = []
  private let stream: UnsafeMutablePointer<isal_zstream> = .allocate(capacity: 1)
  private let workspace: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 320 << 10)
  private let spill: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 64 << 10)

  init() {
    isal_deflate_init(stream)
    stream.pointee.level = 1
    stream.pointee.level_buf = workspace.baseAddress
    stream.pointee.level_buf_size = UInt32(workspace.count)
    stream.pointee.gzip_flag = UInt16(IGZIP_ZLIB)
  }

  deinit {
    stream.deallocate()
    workspace.deallocate()
    spill.deallocate()
  }

  func add(_ bytes: UnsafeMutablePointer<UInt8>, count: Int, isLast: Bool) {
    stream.pointee.next_in = bytes
    stream.pointee.avail_in = UInt32(count)
    stream.pointee.end_of_stream = isLast ? 1 : 0
    repeat {
      stream.pointee.next_out = spill.baseAddress
      stream.pointee.avail_out = UInt32(spill.count)
      let status = isal_deflate(stream)
      precondition(status == COMP_OK, "ISA-L refused its parameters")
      output += spill.prefix(spill.count - Int(stream.pointee.avail_out))
    } while stream.pointee.avail_out == 0
  }
}
