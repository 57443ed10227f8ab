import VitrineModel

extension [Miss] {
  /// Steps are given to every subject, and may be meant for only some. So a subject that lacks their
  /// very first target, in all its variants, gets a note, provided that one of the `takers` had it.
  func problems(among orders: [ShotOrder], takers: Set<String>) -> [Problem] {
    let bySubject = Dictionary(grouping: orders, by: \.subject)
    let groups = grouped(by: \.subject).map { subject, misses in
      let isEverywhere =
        misses[0].order == nil || misses.count >= subject.flatMap { bySubject[$0]?.count } ?? 0
      return (
        miss: misses[0], isEverywhere: isEverywhere,
        isStranger: isEverywhere && misses.allSatisfy(\.isFirstAim)
      )
    }
    let isTaken = !takers.intersection(bySubject.keys).subtracting(
      groups.filter(\.isStranger).compactMap(\.miss.subject)
    ).isEmpty
    return groups.map { miss, isEverywhere, isStranger in
      let place = isEverywhere ? nil : miss.order.map { " (\(orders[$0].variant.words))" }
      return isStranger && isTaken
        ? Problem(
          .note, subject: miss.subject,
          message: "the steps were not taken, since their first target is not here")
        : Problem(.error, subject: miss.subject, message: miss.reason + (place ?? ""))
    }
  }
}
