// The compiler loads this module in a file that sees both Testing and UIKit. Linux has none.
@_exported import Testing
