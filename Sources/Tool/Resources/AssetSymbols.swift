import Foundation
import VitrineModel

/// The members that stand for the colours and images of asset catalogs.
struct AssetSymbols {
  private let entries: [AssetCatalog.Entry]
  /// An expression for their bundle.
  private let bundle: String

  private static let hues: Set<String> = [
    "red", "orange", "yellow", "green", "cyan", "blue", "purple", "brown", "gray", "white", "black",
    "clear",
  ]
  private static let colors: Set<String> = hues.union([
    "mint", "teal", "indigo", "pink", "primary", "secondary", "accentColor",
  ])
  private static let styles: Set<String> = colors.union([
    "tertiary", "quaternary", "quinary", "foreground", "background", "tint", "fill", "separator",
    "placeholder", "link", "selection",
  ])
  private static let uiColors: Set<String> = hues.union(
    ["darkGray", "lightGray", "magenta", "darkText", "lightText", "tintColor"]
      + SystemColor.allCases.map(\.rawValue).map {
        colors.contains($0) || $0.hasPrefix("gray") ? "system" + $0.capitalized : $0
      })
  private static let uiImages: Set<String> = [
    "add", "remove", "actions", "checkmark", "strokedCheckmark",
  ]

  init(catalogs: [String], bundle: String) {
    entries = AssetCatalog.entries(in: catalogs)
    self.bundle = bundle
  }

  /// Types are named in full, since an app may have its own `Color` or `ImageResource`.
  var resources: [SymbolGroup] {
    [
      SymbolGroup(
        extending: "VitrineFoundation.ColorResource", owners: ["ColorResource"],
        members: members(.color, of: "VitrineFoundation.ColorResource")),
      SymbolGroup(
        extending: "VitrineFoundation.ImageResource", owners: ["ImageResource"],
        members: members(.image, of: "VitrineFoundation.ImageResource")),
    ]
  }

  /// The same names on `Color`, `UIColor` and `UIImage`.
  var extensions: [SymbolGroup] {
    let (color, styles) = ("SwiftUI.Color", ["Color", "ShapeStyle"])
    // With these disfavoured, `Color(.brand)` has one best meaning.
    let disfavoured = "@_disfavoredOverload "
    return [
      SymbolGroup(
        extending: color, owners: styles,
        members: members(.color, of: color, label: "", except: Self.colors),
        attributes: disfavoured),
      // A protocol's extension cannot hold a namespace.
      SymbolGroup(
        extending: "SwiftUI.ShapeStyle where Self == \(color)", owners: styles,
        members: members(.color, of: color, label: "", except: Self.styles)
          .filter(\.namespace.isEmpty), attributes: disfavoured),
      SymbolGroup(
        extending: "UIKit.UIColor", owners: ["UIColor"],
        members: members(.color, of: "UIKit.UIColor", label: "resource: ", except: Self.uiColors),
        attributes: disfavoured),
      SymbolGroup(
        extending: "UIKit.UIImage", owners: ["UIImage"],
        members: members(.image, of: "UIKit.UIImage", label: "resource: ", except: Self.uiImages)),
    ]
  }

  private enum Kind: String {
    case color = "Color"
    case image = "Image"

    var sets: [String] { self == .color ? ["colorset"] : ["imageset", "symbolset"] }
  }

  /// `label` is that of the initialiser that takes a resource, or nil if the type is the resource.
  private func members(
    _ kind: Kind, of type: String, label: String? = nil, except system: Set<String> = []
  ) -> [SymbolGroup.Member] {
    entries.filter { kind.sets.contains($0.kind) }.flatMap { entry -> [SymbolGroup.Member] in
      let namespace = entry.path.dropLast().compactMap(SymbolGroup.typeName)
      guard
        let name = SymbolGroup.memberName(
          for: entry.path.last ?? "", droppingSuffix: kind.rawValue),
        !(namespace.isEmpty && system.contains(name))
      else { return [] }
      let resource =
        "VitrineFoundation.\(kind.rawValue)Resource(name: \(entry.name.literal), bundle: \(bundle))"
      let value = label.map { "\(type)(\($0)\(resource))" } ?? resource
      // Xcode may begin a new word after a digit, so both spellings are given.
      let other = name.replacing(/\d\p{Ll}/) { $0.output.uppercased() }
      return [name, other].map {
        SymbolGroup.Member(
          namespace: namespace, name: $0, kind: "var", rest: ": \(type) { \(value) }")
      }
    }
  }
}
