import SwiftUI

/// A text field that still says what it is for once it is filled, and wraps at large sizes.
struct LabeledField: View {
  let title: LocalizedStringKey
  let hint: LocalizedStringKey
  @Binding var text: String
  let identifier: String

  var body: some View {
    VStack(alignment: .leading, spacing: 2) {
      Text(title).font(.footnote).foregroundStyle(.quiet).accessibilityHidden(true)
      TextField(title, text: $text, prompt: Text(hint).foregroundStyle(.quiet), axis: .vertical)
        .accessibilityLabel(title)
        .accessibilityIdentifier(identifier)
    }
  }
}
