import SwiftUI
import VitrineModel

/// Draws one preview or app in each of its variants, once its work has settled and its steps are taken.
@MainActor
struct ScreenShoot {
  private typealias Take = (order: ShotOrder, screen: Screen)

  let camera: Camera
  let steps: [Step]
  let options: ScreenOptions
  let make: @MainActor () -> any View

  private var runtime: Runtime { camera.runtime }
  /// The longest that a picture waits for the app's tasks, in seconds.
  private var patience: Double { min(3, runtime.timeout / 2) }

  func run(_ orders: [ShotOrder]) async {
    var (waiting, now) = ([Take](), runtime.start)
    for order in orders {
      let screen = camera.running(order, clock: now) {
        Screen(
          showing: make(), options: options, variant: order.variant,
          inspects: camera.audits || !steps.isEmpty)
      }
      guard let screen else { continue }
      if screen.hasActed || !steps.isEmpty {
        waiting.append((order, screen))
      } else {
        write((order, screen), at: now)
      }
    }
    // All variants wait together, so that a task that sleeps costs its time only once.
    await settle(waiting, at: now)
    for take in waiting {
      now = await takeSteps(in: take)
      write(take, at: now)
      take.screen.host.cancelTasks()
    }
  }

  /// Returns the time at which they end.
  private func takeSteps(in take: Take) async -> Date {
    let (order, screen) = take
    var (now, hasAnswered) = (runtime.start, false)
    for step in steps {
      if case .wait(let seconds) = step { now += seconds }
      do {
        runtime.begin(.drawing(id: order.id), at: now)
        try screen.take(step)
        hasAnswered = hasAnswered || step.isAimed
      } catch {
        runtime.send(
          .missed(
            Miss(
              subject: order.subject, order: order.id, reason: error.description,
              isFirstAim: !hasAnswered)))
        break
      }
      if case .wait(let seconds) = step, screen.hasActed {
        screen.host.startTasks()
        try? await Task.sleep(for: .seconds(min(seconds, patience)))
      }
      await settle([take], at: now)
    }
    if screen.variant != order.variant || now != runtime.start {
      screen.variant = order.variant
      camera.running(order, clock: now, screen.refresh)
      await settle([take], at: now)
    }
    return now
  }

  private func settle(_ takes: [Take], at now: Date) async {
    guard let subject = takes.first?.order.subject else { return }
    let step = WorkerStep.running(subject: subject, what: "a task")
    if let reason = runtime.skippedCalls[step] {
      return runtime.report(.note, subject: subject, "a task \(reason), so no task was run")
    }
    let deadline = ContinuousClock.now + .seconds(patience)
    for _ in 0..<8 {
      runtime.begin(step, at: now)
      for take in takes { take.screen.host.startTasks() }
      // The first pause is for work that an action has put on a queue.
      repeat {
        try? await Task.sleep(for: .milliseconds(2))
      } while takes.contains(where: \.screen.host.awaitsTasks) && .now < deadline
      runtime.reportNotes(subject: subject)
      let stale = takes.filter(\.screen.isStale)
      for take in stale { camera.running(take.order, clock: now, take.screen.refresh) }
      guard stale.contains(where: \.screen.rendering.ranActions), .now < deadline else { break }
    }
    for take in takes where take.screen.host.awaitsTasks {
      take.screen.host.stopAwaitingTasks()
      runtime.report(
        .note, subject: subject, Approximation.unfinishedTask.message(Deadline.words(patience)))
    }
  }

  private func write(_ take: Take, at now: Date) {
    runtime.reportNotes(subject: take.order.subject)
    camera.write(Drawing(scene: take.screen.scene), for: take.order, at: now)
  }
}
