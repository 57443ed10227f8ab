// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

/// SwiftSyntax ships with the compiler, in a folder beside the library that reads this manifest.
let hostLibraries: String = {
  let memoryMap = FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data()
  let library = String(decoding: memoryMap, as: UTF8.self).split(separator: "\n")
    .first { $0.hasSuffix("/pm/ManifestAPI/libPackageDescription.so") }?.drop { $0 != "/" }
  return (library ?? "").split(separator: "/").dropLast(3).map { "/\($0)" }.joined() + "/host"
}()

let syntaxSettings: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]
let syntaxLinking: [LinkerSetting] = [
  .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]

/// A module that apps import. Library evolution keeps its own imports out of their sight.
func appleModule(
  _ name: String, imports dependencies: [Target.Dependency], flags: [String] = [],
  libraries: [String] = []
) -> Target {
  .target(
    name: name, dependencies: dependencies, path: "Sources/Apple/\(name)",
    swiftSettings: [.unsafeFlags(["-enable-library-evolution"] + flags)],
    linkerSettings: libraries.map { .linkedLibrary($0) })
}

/// The module map names the libraries. pkg-config only finds GLib's folder for this processor,
/// because SwiftPM warns about the `-pthread` in the other libraries' files.
func systemLibrary(_ name: String, apt: String) -> Target {
  .systemLibrary(
    name: name, path: "Sources/System/\(name)", pkgConfig: "glib-2.0", providers: [.apt([apt])])
}

/// Swift Testing expects to find these beside modules of Apple's names.
let testingOverlays: [Target] = ["CoreGraphics", "CoreImage", "UIKit"].map {
  .target(
    name: "_Testing_\($0)", path: "Sources/Testing/Overlays/\($0)",
    swiftSettings: [.unsafeFlags(["-enable-library-evolution"])])
}

let package = Package(
  name: "Vitrine",
  products: [
    .executable(name: "vitrine", targets: ["vitrine"]),
    .executable(name: "vitrine-worker", targets: ["vitrine-worker"]),
    .library(name: "VitrineFrameworks", targets: ["Charts", "CoreLocation", "OSLog", "WidgetKit"]),
    .library(name: "VitrineTesting", targets: ["VitrineTesting"]),
  ],
  targets: testingOverlays + [
    .systemLibrary(name: "CLibc", path: "Sources/System/CLibc"),
    systemLibrary("CGdkPixbuf", apt: "libgdk-pixbuf-2.0-dev"),
    systemLibrary("CGLib", apt: "libglib2.0-dev"),
    systemLibrary("CISAL", apt: "libisal-dev"),
    systemLibrary("CPango", apt: "libpango1.0-dev"),
    .systemLibrary(name: "CCivetweb", path: "Sources/System/CCivetweb"),
    .systemLibrary(name: "CZint", path: "Sources/System/CZint"),

    .target(name: "VitrineModel", dependencies: ["CLibc", "CGLib"], path: "Sources/Model"),
    .target(
      name: "VitrineEngine", dependencies: ["VitrineModel", "CGdkPixbuf", "CISAL", "CPango"],
      path: "Sources/Engine"),
    .target(name: "VitrineSnapshots", dependencies: ["VitrineEngine"], path: "Sources/Snapshots"),

    .target(name: "VitrineAudit", dependencies: ["VitrineEngine"], path: "Sources/Audit"),

    appleModule("VitrineFoundationBase", imports: [], flags: ["-Xfrontend", "-suppress-warnings"]),
    appleModule(
      "VitrineFoundation", imports: ["Combine", "VitrineFoundationBase", "VitrineModel"],
      libraries: ["_FoundationICU"]),
    appleModule("CoreGraphics", imports: ["VitrineEngine", "VitrineFoundation"]),
    appleModule("CoreLocation", imports: ["VitrineFoundation"]),
    appleModule("Combine", imports: []),
    appleModule("os", imports: ["VitrineFoundation"]),
    // The module has the name of one of its classes.
    appleModule(
      "OSLog", imports: ["os"], flags: ["-Xfrontend", "-alias-module-names-in-module-interface"]),
    appleModule("CoreImage", imports: ["CZint", "CoreGraphics", "VitrineEngine"]),
    appleModule("UIKit", imports: ["CoreImage", "VitrineEngine"]),
    appleModule("SwiftUI", imports: ["Combine", "UIKit", "VitrineMacros"]),
    .macro(
      name: "VitrineMacros", path: "Sources/Apple/Macros", swiftSettings: syntaxSettings,
      linkerSettings: syntaxLinking),
    appleModule("AppIntents", imports: ["VitrineFoundation"]),
    appleModule("Intents", imports: ["VitrineFoundation"]),
    appleModule("ActivityKit", imports: ["VitrineFoundation", "VitrineModel"]),
    appleModule("Charts", imports: ["SwiftUI"]),
    appleModule("WidgetKit", imports: ["ActivityKit", "AppIntents", "Intents", "SwiftUI"]),

    .target(
      name: "VitrineHost", dependencies: ["CLibc", "VitrineAudit", "WidgetKit"],
      path: "Sources/Host"),
    .target(name: "ClockHook", cSettings: []),
    .target(
      name: "VitrineSurroundings", dependencies: ["ClockHook", "VitrineModel"],
      path: "Sources/Surroundings"),
    .target(
      name: "WorkerHooks", path: "Sources/WorkerHooks", cSettings: [],
      linkerSettings: [.linkedLibrary("seccomp")]),
    // The app's library is linked against nothing, and finds Apple's modules in this executable.
    .executableTarget(
      name: "vitrine-worker",
      dependencies: [
        "Charts", "CoreImage", "CoreLocation", "OSLog", "VitrineHost", "VitrineSurroundings",
        "WorkerHooks",
      ],
      path: "Sources/Worker",
      linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),

    .target(
      name: "VitrineTool", dependencies: ["CCivetweb", "VitrineAudit", "VitrineSnapshots"],
      path: "Sources/Tool",
      resources: [
        "index.html", "phone.css", "link.js", "surface.js", "home.js", "sheets.js", "panels.js",
      ].map { .embedInCode("Serving/Page/\($0)") },
      swiftSettings: syntaxSettings, linkerSettings: syntaxLinking),
    .executableTarget(
      name: "vitrine", dependencies: ["VitrineTool"], path: "Sources/Command",
      swiftSettings: syntaxSettings),

    .target(
      name: "VitrineTesting",
      dependencies: ["VitrineHost", "VitrineSurroundings", "VitrineTool"]
        + testingOverlays.map { .target(name: $0.name) }, path: "Sources/Testing/Library",
      swiftSettings: syntaxSettings + [.unsafeFlags(["-enable-library-evolution"])]),

    .target(name: "TestSupport", path: "Tests/Support"),
    .testTarget(name: "EngineTests", dependencies: ["TestSupport", "VitrineEngine"]),
    // Testing expects overlays for modules named CoreGraphics and UIKit, which Linux lacks.
    .testTarget(
      name: "SwiftUITests", dependencies: ["Charts", "TestSupport", "VitrineHost", "os"],
      swiftSettings: [.unsafeFlags(["-Xfrontend", "-disable-cross-import-overlays"])]),
    .testTarget(name: "SnapshotTests", dependencies: ["TestSupport", "VitrineSnapshots"]),
    .testTarget(
      name: "TestingTests", dependencies: ["VitrineTesting"], swiftSettings: syntaxSettings),
    .testTarget(
      name: "AuditTests", dependencies: ["VitrineHost"],
      swiftSettings: [.unsafeFlags(["-Xfrontend", "-disable-cross-import-overlays"])]),
    .testTarget(name: "HostTests", dependencies: ["TestSupport", "VitrineHost"]),
    .testTarget(
      name: "ToolTests", dependencies: ["TestSupport", "VitrineTool"], swiftSettings: syntaxSettings
    ),
    // The example's model needs `String(localized:)`, which Foundation has only on iOS.
    .testTarget(
      name: "WalletTests", dependencies: ["TestSupport", "VitrineFoundation"],
      path: "Examples/Wallet",
      exclude: ["App", "Configuration", "README.md", "Shared", "Wallet.xcodeproj", "Widget"],
      swiftSettings: [
        .unsafeFlags(["-Xfrontend", "-import-module", "-Xfrontend", "VitrineFoundation"])
      ]),
    .testTarget(
      name: "CommandTests",
      dependencies: ["TestSupport", "VitrineEngine", "vitrine", "vitrine-worker"]),
  ]
)

let headerFolders: [String] = ["cairo", "freetype2", "gdk-pixbuf-2.0", "harfbuzz", "pango-1.0"]
for target in package.targets where target.type != .system && target.cSettings == nil {
  target.swiftSettings =
    (target.swiftSettings ?? [])
    + [.unsafeFlags(headerFolders.flatMap { ["-Xcc", "-I/usr/include/\($0)"] })]
}

// Tests are built for debugging, and the loops over pixels in these are far too slow that way.
let pixelModules: Set<String> = [
  "VitrineAudit", "VitrineEngine", "VitrineModel", "VitrineSnapshots",
]
for target in package.targets where pixelModules.contains(target.name) {
  target.swiftSettings?.append(.unsafeFlags(["-O"], .when(configuration: .debug)))
}
