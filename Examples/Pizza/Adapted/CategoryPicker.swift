import SwiftUI

/// A way to show the categories, mark the chosen one, and report a choice. To update the list, make
/// it again with the new one.
protocol CategoryChooser: View {
  init(categories: [Category], chosen: Category, choose: @escaping (Category) -> Void)
}

/// Uses whichever chooser suits the text size.
struct CategoryPicker: View {
  let categories: [Category]
  let chosen: Category
  let choose: (Category) -> Void
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    if textSize.isAccessibilitySize {
      chooser(CategoryButton.self)
    } else {
      chooser(CategoryStrip.self)
    }
  }

  private func chooser<Chooser: CategoryChooser>(_ kind: Chooser.Type) -> Chooser {
    Chooser(categories: categories, chosen: chosen, choose: choose)
  }
}

struct CategoryStrip: CategoryChooser {
  let categories: [Category]
  let chosen: Category
  let choose: (Category) -> Void

  var body: some View {
    ScrollViewReader { strip in
      ScrollView(.horizontal, showsIndicators: false) {
        HStack {
          ForEach(categories, content: chip)
        }
        .padding(.horizontal)
      }
      .onChange(of: chosen, initial: true) { strip.scrollTo(chosen, anchor: .center) }
    }
  }

  private func chip(for category: Category) -> some View {
    Button {
      choose(category)
    } label: {
      Text(category.name)
        .font(.subheadline.weight(.semibold))
        .foregroundStyle(category == chosen ? Color(.systemBackground) : .primary)
        .padding(.horizontal, 14).padding(.vertical, 8)
        .background(category == chosen ? Color.tomato : .crust, in: .capsule)
        .frame(minHeight: 44)
    }
    .accessibilityValue(category == chosen ? Text("Chosen") : Text(verbatim: ""))
  }
}

/// A strip would show one and a half categories, with no hint of the rest.
struct CategoryButton: CategoryChooser {
  let categories: [Category]
  let chosen: Category
  let choose: (Category) -> Void
  @State private var isOpen: Bool = false

  init(categories: [Category], chosen: Category, choose: @escaping (Category) -> Void) {
    (self.categories, self.chosen, self.choose) = (categories, chosen, choose)
  }

  var body: some View {
    Button {
      isOpen = true
    } label: {
      HStack(spacing: 4) {
        Text(chosen.name).font(.subheadline.weight(.semibold))
        Spacer(minLength: 0)
        Image(systemName: "chevron.up.chevron.down").font(.caption2.bold())
      }
      .foregroundStyle(Color(.systemBackground))
      .padding(.horizontal, 12).padding(.vertical, 6)
      .frame(minHeight: 44)
      .background(.tomato, in: .rect(cornerRadius: 16))
    }
    .accessibilityIdentifier("category")
    .confirmationDialog("Category", isPresented: $isOpen) {
      ForEach(categories) { category in
        Button(String(localized: category.name)) { choose(category) }
      }
    }
    .padding(.horizontal).padding(.bottom, 4)
  }
}
