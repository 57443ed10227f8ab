internal import Synchronization
internal import VitrineHost
internal import VitrineModel
internal import VitrineSurroundings
internal import WidgetKit

/// A worker on this process's main actor, for code that is linked into a test.
final class ResidentWorker: WorkerLink {
  private final class Mailbox: Sendable {
    let events: Mutex<ArraySlice<WorkerEvent>> = Mutex([])
    let arrivals: DispatchSemaphore = DispatchSemaphore(value: 0)
  }

  private let requests: AsyncStream<WorkerRequest>.Continuation
  private let mailbox: Mailbox = Mailbox()

  init(showing exhibit: Exhibit, setup: WorkerSetup) {
    let (stream, requests) = AsyncStream<WorkerRequest>.makeStream()
    self.requests = requests
    let surroundings = Surroundings(setup.world)
    Task { @MainActor [mailbox] in
      await surroundings.apply {
        let runtime = Runtime(
          start: setup.world.now, timeout: setup.timeout, setClock: surroundings.setClock,
          seedRandomness: { _ in },
          send: { event in
            mailbox.events.withLock { $0.append(event) }
            mailbox.arrivals.signal()
          })
        // The last test's resources may have had the same names.
        try? FileManager.default.removeItem(at: ScratchHome.bundles)
        var setup = setup
        setup.app.index.mainTypes = ["\(Showcase.self)"]
        Showcase.content = exhibit.content
        let library = AppLibrary(types: [exhibit.isView ? ViewCase.self : Showcase.self])
        let worker = await Worker(library: library, setup: setup, runtime: runtime)
        for await request in stream { await worker.serve(request) }
      }
    }
  }

  deinit { requests.finish() }

  func send(_ request: WorkerRequest) { requests.yield(request) }

  func nextEvent() -> WorkerEvent {
    mailbox.arrivals.wait()
    return mailbox.events.withLock { $0.removeFirst() }
  }
}

// A worker finds its subjects among an app's types, so these two play the app.

private struct Showcase: WidgetBundle {
  @MainActor static var content: Exhibit.Content?

  var body: _WidgetList {
    guard case .widget(let widget) = Self.content else { return _WidgetList() }
    return _WidgetList([widget])
  }
}

private enum ViewCase: _PreviewRegistry {
  static let path: String = ""
  static let line: Int = 0

  static var preview: _Preview {
    guard case .view(let make, let layout) = Showcase.content else {
      return _Preview { EmptyView() }
    }
    return _Preview(name: "view", layout: layout, content: .view(make))
  }
}

extension Exhibit {
  fileprivate var isView: Bool { if case .view = content { true } else { false } }
}
