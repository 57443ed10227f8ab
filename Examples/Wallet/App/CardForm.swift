import SwiftUI

/// Adds a card, or edits one.
struct CardForm: View {
  private let original: CardDraft
  @State private var draft: CardDraft
  @State private var failure: String?
  @State private var deleting: LoyaltyCard.ID?
  @Environment(CardLibrary.self) private var library
  @Environment(\.dismiss) private var dismiss

  init(original: CardDraft) {
    self.original = original
    _draft = State(initialValue: original)
  }

  private var isNew: Bool { library.cards[id: draft.id] == nil }

  var body: some View {
    NavigationStack {
      Form {
        identity
        balance
        Section { LookPicker(theme: $draft.theme, symbol: $draft.symbol) }
        if !isNew { deletion }
      }
      .pickerStyle(.menu)
      .navigationTitle(isNew ? "New card" : "Edit card")
      .navigationBarTitleDisplayMode(.inline)
      .toolbar {
        ToolbarItem(placement: .cancellationAction) {
          Button("Cancel") { dismiss() }.accessibilityIdentifier("cancel")
        }
        ToolbarItem(placement: .confirmationAction) {
          Button("Save", action: save).accessibilityIdentifier("save-card")
        }
      }
    }
    .interactiveDismissDisabled(draft != original)
    .failureAlert($failure)
    .deletionAlert(for: $deleting) { id in
      library.delete(id)
      dismiss()
    }
  }

  private var identity: some View {
    Section {
      LabeledField(title: "Shop", hint: "Name", text: $draft.shop, identifier: "shop")
        .textInputAutocapitalization(.words)
      LabeledField(title: "Number", hint: "As printed", text: $draft.number, identifier: "number")
        .keyboardType(.numbersAndPunctuation)
        .textInputAutocapitalization(.never)
        .autocorrectionDisabled()
      Picker("Barcode", selection: $draft.format) {
        Text("Automatic").tag(Barcode.Format?.none)
        ForEach(Barcode.Format.allCases, id: \.self) { Text($0.name).tag(Optional($0)) }
      }
      .accessibilityIdentifier("format")
      // To hold beside the plastic card.
      if let barcode = try? Barcode(draft.number, format: draft.format) {
        BarcodeView(barcode: barcode).frame(height: 88).listRowBackground(Color.white)
      }
    }
  }

  private var balance: some View {
    Section {
      LabeledField(title: "Balance", hint: "Optional", text: $draft.amount, identifier: "balance")
        .keyboardType(.decimalPad)
      Picker("Unit", selection: $draft.currency) {
        Text("Points").tag(String?.none)
        ForEach(currencies, id: \.self) { Text($0).tag(Optional($0)) }
      }
      .accessibilityIdentifier("unit")
      Toggle("Not active yet", isOn: $draft.awaitsActivation)
        .accessibilityIdentifier("awaits-activation")
    }
  }

  private var deletion: some View {
    Section {
      Button(role: .destructive) {
        deleting = draft.id
      } label: {
        Text("Delete card").foregroundStyle(.danger)
      }
      .accessibilityIdentifier("delete-card")
    }
  }

  private var currencies: [String] {
    Set([original.currency, Locale.current.currency?.identifier, "EUR", "USD"].compactMap { $0 })
      .sorted()
  }

  private func save() {
    do {
      try library.save(draft)
      dismiss()
    } catch {
      failure = error.localizedDescription
    }
  }
}

#Preview("Form") {
  CardForm(original: CardDraft(.sample)).environment(CardLibrary.preview)
}
