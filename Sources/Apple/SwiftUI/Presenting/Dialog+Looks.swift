/// A dialog as iOS 26 draws it. Widths, corners and gaps were measured by others at the default size.
struct GlassDialog: View {
  let dialog: Dialog
  let parts: DialogParts
  @Environment(\.dynamicTypeSize.isAccessibilitySize) private var isWide

  var body: some View {
    // A confirmation dialog is a popover, which a tap outside cancels.
    let cancel = dialog.isAlert ? parts.cancel : nil
    VStack(spacing: dialog.isAlert ? 8.5 : 10.5) {
      if dialog.title != nil || dialog.isAlert { heading.padding(.vertical, 8) } else { heading }
      parts.fields.views
      if let cancel, parts.buttons.count == 1, !isWide {
        HStack(spacing: 8.5) { ([cancel] + parts.buttons).views }
      } else {
        parts.buttons.views
        cancel?.view
      }
    }
    .padding(14)
    .scrollingIfTall()
    .frame(maxWidth: isWide ? 370 : dialog.isAlert ? 299 : 238)
    .systemPanel(in: RoundedRectangle(cornerRadius: dialog.isAlert ? 34 : 32.5))
  }

  private var heading: some View {
    Group {
      dialog.title?.font(.headline)
      dialog.message.font(.subheadline).foregroundStyle(Color.secondary)
    }
    .frame(maxWidth: .infinity, alignment: .leading)
    .padding(.horizontal, 14.5)
  }
}

/// A dialog as iOS 18 draws it.
struct FlatDialog: View {
  let dialog: Dialog
  let parts: DialogParts
  @Environment(\.dynamicTypeSize.isAccessibilitySize) private var isWide

  var body: some View {
    if dialog.isAlert { alert.frame(maxWidth: isWide ? 343 : 270) } else { actionSheet }
  }

  private var alert: some View {
    card {
      VStack(spacing: 3) {
        dialog.title?.font(.headline)
        dialog.message.font(.footnote)
        parts.fields.views.padding(.top, 8)
      }
      .padding(.horizontal, 16).padding(.vertical, 19)
      let cancel = parts.cancel.map { [$0] } ?? []
      if case let pair = cancel + parts.buttons, pair.count == 2, !isWide {
        Divider()
        HStack(spacing: 0) {
          pair[0].view
          Divider()
          pair[1].view
        }
        .fixedSize(horizontal: false, vertical: true)
      } else {
        column(parts.buttons + cancel)
      }
    }
  }

  private var actionSheet: some View {
    VStack(spacing: 8) {
      card {
        VStack(spacing: 0) {
          dialog.title?.fontWeight(.semibold).padding(.vertical, 14)
          dialog.message.padding(.top, dialog.title == nil ? 14 : -10).padding(.bottom, 14)
        }
        .font(.footnote).foregroundStyle(Color.secondary).padding(.horizontal, 16)
        column(parts.buttons)
      }
      card { parts.cancel?.view }.layoutPriority(1)
    }
  }

  private func column(_ buttons: [Node]) -> some View {
    ForEach(buttons.indices, id: \.self) {
      Divider()
      buttons[$0].view
    }
  }

  private func card(@ViewBuilder _ content: () -> some View) -> some View {
    VStack(spacing: 0, content: content).multilineTextAlignment(.center).scrollingIfTall()
      .systemPanel(in: RoundedRectangle(cornerRadius: 14))
  }
}
