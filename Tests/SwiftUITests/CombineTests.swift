import SwiftUI
import Testing

@Suite struct CombineTests {
  private struct Oops: Error {}

  private final class Model: ObservableObject {
    @Published var count: Int = 0
  }

  private func all<T>(_ publisher: some Publisher<T, Never>) -> [T] {
    var values: [T] = []
    publisher.sink { values.append($0) }.cancel()
    return values
  }

  @Test func operatorsChangeValues() {
    #expect(
      all([1, 1, 2, 3, 4].publisher.removeDuplicates().dropFirst().map { $0 * 2 }) == [4, 6, 8])
    #expect(all((1...).publisher.filter { $0 % 2 == 0 }.prefix(2).collect()) == [[2, 4]])
    #expect(
      all([1, 2].publisher.flatMap { (n: Int) in [n, -n].publisher }.prepend(0)) == [
        0, 1, -1, 2, -2,
      ])
    #expect(all([1, 2, 3].publisher.zip([10, 20].publisher, +)) == [11, 22])
    #expect(all(Just(1).combineLatest([10, 20].publisher, +)) == [11, 21])
    #expect(all(Just(Int?.none).map { $0 }.replaceNil(with: 5)) == [5])
  }

  @Test func failuresAreRetriedAndCaught() {
    var tries = 0
    let flaky = Deferred {
      Future<Data, any Error> { promise in
        tries += 1
        promise(tries < 3 ? .failure(Oops()) : .success(Data("[7]".utf8)))
      }
    }.decode(type: [Int].self, decoder: JSONDecoder())
    #expect(all(flaky.replaceError(with: [])) == [[]])
    #expect(all(flaky.retry(1).catch { _ in Just([0]) }) == [[7]])
  }

  @Test func publishedPropertiesAnnounceChangesUntilCancelled() {
    let model = Model()
    var (events, bag) = ([String](), Set<AnyCancellable>())
    model.objectWillChange.sink { events.append("will") }.store(in: &bag)
    model.$count.sink { events.append("\(model.count)>\($0)") }.store(in: &bag)
    Just(1).assign(to: &model.$count)
    bag.removeAll()
    model.count = 2
    #expect(events == ["0>0", "will", "0>1"])
  }

  @Test func onlyTheLatestInnerPublisherIsHeard() {
    let (first, second) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Int, Never>())
    var values: [Int] = []
    let running = [first, second].publisher.switchToLatest().sink { values.append($0) }
    first.send(1)
    second.send(2)
    running.cancel()
    #expect(values == [2])
  }

  @Test func aSubscriberGetsNoMoreThanItAsksFor() {
    var values: [Int] = []
    [1, 2, 3].publisher.subscribe(
      AnySubscriber<Int, Never> {
        $0.request(.max(2))
      } receiveValue: {
        values.append($0)
        return .none
      })
    #expect(values == [1, 2])
  }

  @Test func schedulersKeepOrder() async {
    let late = (1...50).publisher.delay(for: .milliseconds(1), scheduler: DispatchQueue.global())
    var values: [Int] = []
    for await value in late.receive(on: RunLoop.main).values { values.append(value) }
    #expect(values == Array(1...50))
  }

  @Test func timersTick() async {
    let ticks = Timer.publish(every: 0.001, on: .main, in: .common).autoconnect().prefix(2)
    var count = 0
    for await _ in ticks.values { count += 1 }
    #expect(count == 2)
  }

  @MainActor @Test func viewsReceiveWhatComesAtOnce() {
    struct Listener: View {
      @State var word: String = "before"

      var body: some View { Text(word).onReceive(Just("after")) { word = $0 } }
    }
    #expect(Laid { Listener() }.words == ["after"])
  }

  @Test func aPrefixStopsThoughItsSubscriberSendsMore() {
    let subject = PassthroughSubject<Int, Never>()
    var events: [String] = []
    let running = subject.prefix(2).sink { _ in
      events.append("end")
    } receiveValue: {
      events.append("\($0)")
      if $0 < 5 { subject.send($0 + 1) }
    }
    subject.send(1)
    running.cancel()
    #expect(events == ["1", "2", "end"])
  }

  @MainActor @Test func aTimerHasOneConnectionWhichLastsUntilCancelled() async throws {
    let timer = Timer.publish(every: 0.001, on: .main, in: .common)
    _ = timer.connect()
    var count = 0
    let running = timer.sink { _ in count += 1 }
    for _ in 0..<1000 where count == 0 { try await Task.sleep(for: .milliseconds(5)) }
    try #require(count > 0)
    timer.connect().cancel()
    count = 0
    try await Task.sleep(for: .milliseconds(50))
    running.cancel()
    #expect(count == 0)
  }

  @Test func aSharedPublisherStartsOnceAndStopsWithItsLastSubscriber() {
    let subject = PassthroughSubject<Int, Never>()
    var events: [String] = []
    let shared = subject.handleEvents(
      receiveSubscription: { _ in events.append("start") }, receiveCancel: { events.append("stop") }
    ).share()
    let sinks = ["a", "b"].map { name in shared.sink { events.append("\(name)\($0)") } }
    subject.send(1)
    sinks[0].cancel()
    subject.send(2)
    sinks[1].cancel()
    #expect(events == ["start", "a1", "b1", "b2", "stop"])
  }
}
