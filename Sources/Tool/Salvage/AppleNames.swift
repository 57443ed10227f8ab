import VitrineModel

/// Names that iOS has, by which something that Vitrine lacks is told from a slip in the user's code.
enum AppleNames {
  /// Importing these needs nothing: what Vitrine has of them comes with every file.
  static let builtInModules: Set<String> = words(
    "Foundation CoreFoundation Darwin ObjectiveC DeveloperToolsSupport SwiftUICore Symbols")

  static func isFramework(_ name: String, on system: SystemVersion) -> Bool {
    frameworks.contains(name)
      || system >= .iOS26 && ["AlarmKit", "FoundationModels"].contains(name)
  }

  /// Whether a name that stands alone looks like one of Apple's types, constants or C functions.
  static func isGlobal(_ name: String) -> Bool {
    let capitals = name.prefix(while: \.isUppercase)
    return globals.contains(name)
      || capitals.count > 2 && prefixes.contains { capitals.hasPrefix($0) }
      || ["kC", "kSec", "Sec", "objc_", "os_", "mach_", "sysctl"].contains {
        name.hasPrefix($0) && name.dropFirst($0.count).first?.isLowercase != ($0.last != "_")
      }
  }

  /// Whether one of Apple's types has a member of this name.
  static func isMember(_ name: String) -> Bool {
    members.contains(name)
      || memberPrefixes.contains {
        name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true
      }
  }

  private static let prefixes: Set<String> = words("UI NS CG CA CI CF CT CL CM CV AV MK IN UT UN")

  private static let frameworks: Set<String> = words(
    """
    AVFoundation AVKit Accelerate Accessibility AdSupport AppTrackingTransparency AudioToolbox
    AuthenticationServices BackgroundTasks CallKit CarPlay CloudKit CommonCrypto Compression Contacts
    ContactsUI CoreBluetooth CoreData CoreHaptics CoreLocation CoreML CoreMedia CoreMotion CoreNFC
    CoreServices CoreSpotlight CoreTelephony CoreText CoreTransferable CoreVideo CryptoKit
    DeviceActivity DeviceCheck EventKit EventKitUI FamilyControls GameKit GroupActivities HealthKit
    HomeKit ImageIO IntentsUI JavaScriptCore LinkPresentation LocalAuthentication ManagedSettings
    MapKit MediaPlayer MessageUI Metal MetalKit MetricKit MobileCoreServices MusicKit NaturalLanguage
    Network NetworkExtension PDFKit PassKit PencilKit Photos PhotosUI QuartzCore QuickLook SQLite3
    SafariServices SceneKit Security Speech SpriteKit StoreKit SwiftData SystemConfiguration TipKit
    Translation UniformTypeIdentifiers UserNotifications Vision VisionKit WatchConnectivity WeatherKit
    WebKit simd zlib
    """)

  /// Those of SwiftUI and Foundation that have no prefix.
  private static let globals: Set<String> = words(
    """
    AnyGesture ControlGroup DocumentGroup SiriTipView
    EquatableView FetchRequest FetchedResults FileDocument FocusedValue GeometryEffect
    ImagePaint ImageRenderer KeyframeAnimator
    MagnificationGesture MagnifyGesture MenuStyle MeshGradient OutlineGroup PasteButton
    PhaseAnimator ProjectionTransform RotationGesture Settings Shader
    ShaderLibrary Table TextRenderer TimeDataSource Transferable
    Transition TransitionPhase VisualEffect Selector FileWrapper NetService NetServiceBrowser NetServiceBrowserDelegate NetServiceDelegate
    Predicate
    RelevantContext
    """)

  private static let memberPrefixes: Set<String> = words(
    "accessibility navigation list scroll toolbar presentation search dialog keyboard textInput menu glass tabView symbolEffect"
  )

  private static let members: Set<String> = words(
    """
    colorEffect distortionEffect draggable dropDestination fileExporter fileImporter
    keyframeAnimator layerEffect managedObjectContext modelContainer modelContext
    onDrag onDrop phaseAnimator
    projectionEffect sensoryFeedback statusBar symbolEffect
    requestReview tableStyle textRenderer textScale typesettingLanguage undoManager userActivity visualEffect
    """)

  private static func words(_ text: String) -> Set<String> {
    Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
