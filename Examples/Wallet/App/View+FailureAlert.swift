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
}

extension Optional {
  fileprivate var isPresent: Bool {
    get { self != nil }
    set { if !newValue { self = nil } }
  }
}
