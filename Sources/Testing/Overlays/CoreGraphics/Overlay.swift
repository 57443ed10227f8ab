// The compiler loads this module in a file that sees both Testing and CoreGraphics. Linux has none.
@_exported import Testing
