public struct Just<Output>: Publisher {
  public typealias Failure = Never

  public let output: Output

  public init(_ output: Output) { self.output = output }

  public func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input {
    Result.success(output).publisher.receive(subscriber: subscriber)
  }
}

public struct Fail<Output, Failure: Error>: Publisher {
  public let error: Failure

  public init(error: Failure) { self.error = error }
  public init(outputType: Output.Type, failure: Failure) { error = failure }

  public func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input {
    Result.failure(error).publisher.receive(subscriber: subscriber)
  }
}

public struct Empty<Output, Failure: Error>: Publisher {
  public let completeImmediately: Bool

  public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

  public init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type)
  {
    self.completeImmediately = completeImmediately
  }

  public func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input {
    AnyPublisher { if completeImmediately { $0.finish(.finished) } }.receive(subscriber: subscriber)
  }
}

public struct Deferred<DeferredPublisher: Publisher>: Publisher {
  public typealias Output = DeferredPublisher.Output
  public typealias Failure = DeferredPublisher.Failure

  public let createPublisher: () -> DeferredPublisher

  public init(createPublisher: @escaping () -> DeferredPublisher) {
    self.createPublisher = createPublisher
  }

  public func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input {
    createPublisher().receive(subscriber: subscriber)
  }
}

public final class Future<Output, Failure: Error>: Publisher {
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let result: CurrentValueSubject<Result<Output, Failure>?, Never> = .init(nil)

  public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
    attemptToFulfill { [result] in if result.value == nil { result.send($0) } }
  }

  public func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input {
    AnyPublisher { [result] outlet in
      outlet.listen(to: result.compactMap { $0 }, value: outlet.finish(with:)) { _ in }
    }.receive(subscriber: subscriber)
  }
}

extension Result {
  public var publisher: AnyPublisher<Success, Failure> { AnyPublisher { $0.finish(with: self) } }
}

extension Optional {
  public var publisher: AnyPublisher<Wrapped, Never> { Just(self).compactMap { $0 } }
}

extension Sequence {
  public var publisher: AnyPublisher<Element, Never> {
    AnyPublisher { outlet in
      var elements = makeIterator()
      while outlet.isOpen, let element = elements.next() { outlet.send(element) }
      outlet.finish(.finished)
    }
  }
}
