/// The menu bar, which a phone does not have.
@MainActor @preconcurrency
public protocol Commands {}

@resultBuilder
@MainActor @preconcurrency
public struct CommandsBuilder {
  public static func buildBlock(_ commands: any Commands...) -> EmptyCommands { EmptyCommands() }
  public static func buildOptional(_ commands: EmptyCommands?) -> EmptyCommands { EmptyCommands() }
}

public struct EmptyCommands: Commands {
  public init() {}
}

public typealias SidebarCommands = EmptyCommands
public typealias ToolbarCommands = EmptyCommands
public typealias TextEditingCommands = EmptyCommands

public struct CommandMenu<Content: View>: Commands {
  public init(_ nameKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {}
}

public enum CommandGroupPlacement: Sendable {
  case appInfo, appSettings, newItem, saveItem, importExport, printItem, undoRedo, pasteboard,
    textEditing, toolbar, sidebar, help
}

public struct CommandGroup<Content: View>: Commands {
  public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
}

extension Scene {
  public func commands(@CommandsBuilder content: () -> some Commands) -> some Scene { self }
}
