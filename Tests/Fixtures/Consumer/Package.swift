// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Steps",
  dependencies: [.package(url: Context.environment["VITRINE_URL"] ?? "", from: "1.0.0")],
  targets: [
    .target(name: "Steps", dependencies: [.product(name: "VitrineFrameworks", package: "vitrine")]),
    .testTarget(
      name: "StepsTests",
      dependencies: ["Steps", .product(name: "VitrineTesting", package: "vitrine")],
      exclude: ["__Snapshots__"]),
  ]
)
