/// Where in the hierarchy a view is being evaluated.
package struct ViewContext {
  /// Holds the environment by reference, since most views pass it down unchanged.
  final class Scope {
    let environment: EnvironmentValues

    init(_ environment: EnvironmentValues) {
      self.environment = environment
    }
  }

  private(set) var scope: Scope
  /// A hash of the path from the root, which is what state is stored under.
  private(set) var identity: Int = 0
  let store: StateStore
  /// The direction of the nearest stack, for spacers and dividers.
  var stackAxis: Axis?
  var members: MemberChoice = .all
  /// Whether no container has been met yet. There several views form one column before any
  /// modifier is applied, as iOS's pictures show.
  var isRoot: Bool = false
  private var nesting: Nesting = Nesting()

  init(environment: EnvironmentValues, store: StateStore) {
    scope = Scope(environment)
    self.store = store
  }

  package var environment: EnvironmentValues { _read { yield scope.environment } }

  /// The ways down the hierarchy, whose keys must not be taken for each other's.
  enum Step: Int { case member, modified, aside, property }

  /// The context one step further down.
  func branch(_ key: Int, as step: Step = .member) -> ViewContext {
    var context = self
    for part in [step.rawValue + 1, key] {
      let mixed = (context.identity &+ part) &* 0x2545_F491_4F6C_DD1D
      context.identity = mixed ^ (mixed >> 29)
    }
    return context
  }

  /// The context of something attached to one of a view's nodes, such as its overlay.
  func aside(_ index: Int) -> ViewContext {
    var context = branch(index, as: .aside)
    context.members = .all
    context.isRoot = false
    return context
  }

  func changingEnvironment(_ change: (inout EnvironmentValues) -> Void) -> ViewContext {
    var environment = scope.environment
    change(&environment)
    var context = self
    context.scope = Scope(environment)
    return context
  }

  /// Connects the dynamic properties of a view, modifier or style, and makes its body's nodes.
  @MainActor
  func evaluate<Owner, Body: View>(_ owner: Owner, body: (Owner) -> Body) -> [Node] {
    var context = branch(Int(bitPattern: ObjectIdentifier(Owner.self)))
    var owner = owner
    DynamicProperties.connect(&owner, in: context)
    context.nesting.enter(Owner.self)
    let content = body(owner)
    Nesting.stopIfEndless()
    return content.nodes(in: context)
  }
}
