import SwiftUI

extension View {
  /// Says why a change was not saved, and clears the reason once it has been read.
  func failureAlert(_ reason: Binding<String?>) -> some View {
    alert("Not saved", isPresented: reason.isPresent) {
      Button("OK") {}
    } message: {
      Text(reason.wrappedValue ?? "")
    }
  }

  /// Asks before deleting the card, whenever there is one.
  func deletionAlert(for id: Binding<LoyaltyCard.ID?>, delete: @escaping (LoyaltyCard.ID) -> Void)
    -> some View
  {
    alert("Delete this card?", isPresented: id.isPresent, presenting: id.wrappedValue) { id in
      Button("Delete", role: .destructive) { delete(id) }
      Button("Keep", role: .cancel) {}
    } message: { _ in
      Text("Its number and messages will be lost.")
    }
  }
}

extension Optional {
  fileprivate var isPresent: Bool {
    get { self != nil }
    set { if !newValue { self = nil } }
  }
}
