// Operators that change, drop or gather the values of one publisher.

extension Publisher {
  /// Gives each subscriber its own `state`, and lets `step` decide what each value leads to.
  private func stepping<State, T>(
    from state: State, _ step: @escaping (inout State, Output) -> T?,
    last: @escaping (State) -> T? = { _ in nil }
  ) -> AnyPublisher<T, Failure> {
    AnyPublisher { outlet in
      var state = state
      outlet.listen(to: self) { value in
        if let result = step(&state, value) { outlet.send(result) }
      } completion: { completion in
        if case .finished = completion, let result = last(state) { outlet.send(result) }
        outlet.finish(completion)
      }
    }
  }

  public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
    AnyPublisher { outlet in
      outlet.listen(to: self, value: { transform($0).map(outlet.send) }, completion: outlet.finish)
    }
  }

  public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
    compactMap { .some(transform($0)) }
  }

  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    compactMap { isIncluded($0) ? .some($0) : nil }
  }

  public func replaceNil<T>(with output: T) -> AnyPublisher<T, Failure> where Output == T? {
    map { $0 ?? output }
  }

  public func replaceEmpty(with output: Output) -> AnyPublisher<Output, Failure> {
    stepping(from: true) { isEmpty, value in
      isEmpty = false
      return .some(value)
    } last: {
      $0 ? .some(output) : nil
    }
  }

  public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
    -> AnyPublisher<T, Failure>
  {
    stepping(from: initialResult) { result, value in
      result = nextPartialResult(result, value)
      return .some(result)
    }
  }

  public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
    -> AnyPublisher<T, Failure>
  {
    scan(initialResult, nextPartialResult).last().replaceEmpty(with: initialResult)
  }

  public func collect() -> AnyPublisher<[Output], Failure> {
    stepping(from: [Output]()) { values, value in
      values.append(value)
      return nil
    } last: {
      $0
    }
  }

  public func last() -> AnyPublisher<Output, Failure> {
    stepping(from: Output?.none) { latest, value in
      latest = .some(value)
      return nil
    } last: {
      $0
    }
  }

  public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool)
    -> AnyPublisher<Output, Failure>
  {
    stepping(from: Output?.none) { previous, value in
      if let previous, predicate(previous, value) { return nil }
      previous = .some(value)
      return previous
    }
  }

  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
    removeDuplicates(by: ==)
  }

  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    stepping(from: 0) { seen, value in
      seen += 1
      return seen > count ? .some(value) : nil
    }
  }

  public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
    guard maxLength > 0 else { return Empty().eraseToAnyPublisher() }
    return AnyPublisher { outlet in
      var seen = 0
      outlet.listen(
        to: self,
        value: { value in
          // A subscriber may send more upstream before the last value's delivery returns.
          guard seen < maxLength else { return }
          seen += 1
          if seen < maxLength { outlet.send(value) } else { outlet.finish(with: .success(value)) }
        }, completion: outlet.finish)
    }
  }

  public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

  public func first(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    filter(predicate).first()
  }

  public func handleEvents(
    receiveSubscription: ((any Subscription) -> Void)? = nil,
    receiveOutput: ((Output) -> Void)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
    receiveCancel: (() -> Void)? = nil, receiveRequest: ((Subscribers.Demand) -> Void)? = nil
  ) -> AnyPublisher<Output, Failure> {
    AnyPublisher { outlet in
      var hasEnded = false
      subscribe(
        AnySubscriber { subscription in
          receiveSubscription?(subscription)
          outlet.onClose {
            if !hasEnded { receiveCancel?() }
            subscription.cancel()
          }
          receiveRequest?(.unlimited)
          subscription.request(.unlimited)
        } receiveValue: { value in
          receiveOutput?(value)
          outlet.send(value)
          return .none
        } receiveCompletion: { completion in
          hasEnded = true
          receiveCompletion?(completion)
          outlet.finish(completion)
        })
    }
  }
}
