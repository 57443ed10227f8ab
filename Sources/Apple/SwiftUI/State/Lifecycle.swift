internal import VitrineModel

extension View {
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    watching {
      $0.whileShowing {
        action?()
        return nil
      }
    }
  }

  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    watching { $0.whileShowing { action } }
  }

  public func onChange<V: Equatable>(
    of value: V, initial: Bool = false, _ action: @escaping (_ oldValue: V, _ newValue: V) -> Void
  ) -> some View {
    watching { $0.report(value, initially: initial, to: action) }
  }

  public func onChange<V: Equatable>(
    of value: V, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  public func onChange<V: Equatable>(of value: V, perform action: @escaping (V) -> Void)
    -> some View
  {
    onChange(of: value) { _, new in action(new) }
  }

  public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void)
    -> some View where P.Failure == Never
  {
    watching { painting in
      let latest = painting.context.store.cell(for: painting.context.aside(0).identity) { action }
      latest.value = action
      painting.whileShowing(evenIfCovered: true) { publisher.sink { latest.value($0) }.cancel }
    }
  }

  public func task(
    priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    task(id: true, action)
  }

  public func task<T: Equatable>(
    id value: T, priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    watching { painting in
      guard !painting.context.environment.isWidget else {
        return Approximation.ignored.note("as on iOS, task(_:) in a widget")
      }
      painting.whileShowing(value) { [store = painting.context.store] in
        let task = ViewTask(action)
        store.tasks.append(task)
        return { task.cancel() }
      }
    }
  }

  public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
    watching { $0.painter.urlHandlers.append(action) }
  }

  /// Runs `watch` once the view is painted. It rides on the first node, so that a group fires once.
  func watching(_ watch: @escaping @MainActor (Painting) -> Void) -> Primitive {
    Primitive { context in
      var nodes = rootedNodes(in: context.branch(0))
      guard let first = nodes.first else { return nodes }
      let watched = first.view.painting { painting in
        painting.paintContent()
        watch(painting)
      }
      nodes.replaceSubrange(0...0, with: watched.nodes(in: context))
      return nodes
    }
  }
}

extension Painting {
  /// Queues `action` if `value` differs from what this view had at the last evaluation.
  func report<V: Equatable>(_ value: V, initially: Bool, to action: @escaping (V, V) -> Void) {
    let last = context.store.cell(for: context.identity) { initially ? nil : value }
    guard case let old = last.value, old != value else { return }
    painter.actions.append {
      last.value = value
      action(old ?? value, value)
    }
  }

  /// Queues `begin` when the view comes on screen, or `key` changes there. What it returns is run
  /// when the view leaves, or before the next beginning.
  func whileShowing<Key: Equatable>(
    _ key: Key = true, evenIfCovered: Bool = false, begin: @escaping () -> (() -> Void)?
  ) {
    let isInSight = painter.viewport.map { !frame.intersection($0).isNull } ?? true
    guard evenIfCovered || !painter.isOutOfSight, isInSight || !context.environment.isLazy else {
      return
    }
    let begun = context.store.cell(for: context.identity) { Key?.none }
    guard begun.value != key else { return }
    painter.actions.append {
      begun.value = key
      begun.onEnd?()
      begun.onEnd = begin()
    }
  }
}
