import SwiftUI
import TestSupport
import Testing

@MainActor @Suite struct LayoutTests {
  private struct Diagonal: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
      subviews.map { $0.sizeThatFits(.unspecified) }.reduce(.zero) {
        CGSize(width: $0.width + $1.width, height: $0.height + $1.height)
      }
    }

    func placeSubviews(
      in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
    ) {
      var corner = bounds.origin
      for subview in subviews {
        let size = subview.sizeThatFits(.unspecified)
        corner = CGPoint(x: corner.x + size.width, y: corner.y + size.height)
        subview.place(at: corner, anchor: .bottomTrailing, proposal: .unspecified)
      }
    }
  }

  @Test func aUsersLayoutAndAnyLayout() {
    Laid(100, 100) {
      Diagonal {
        box(10, 20)
        box(30, 40).named("b")
      }
    }.expect("b", [40, 40, 30, 40])
    let row = AnyLayout(HStackLayout(spacing: 0))
    Laid(100, 100) {
      row {
        box(10, 10)
        Spacer()
        box(10, 10).named("b")
      }
    }.expect("b", [90, 45, 10, 10])
  }

  @Test(arguments: [(100, "wide"), (99, "narrow"), (5, "narrow")])
  func viewThatFits(width: Double, expected: String) {
    let laid = Laid(width, 50) {
      ViewThatFits(in: .horizontal) {
        box(100, 99).named("wide")
        box(20, 10).named("narrow")
      }
    }
    #expect(laid.scene.elements.map(\.identifier) == [expected])
  }

  @Test func modifiersReachEachMemberOfAGroupAndEmptyViewsTakeNoRoom() {
    let laid = Laid(100, 100) {
      VStack(spacing: 1) {
        Group {
          box(10, 10)
          EmptyView()
          box(10, 10)
        }.padding(5)
        EmptyView().frame(height: 40)
      }.named("column")
    }
    laid.expect("column", [40, 29.5, 20, 41])
  }

  @Test func atTheRootSeveralViewsFormOneColumnBeforeModifiersApply() {
    let laid = Laid(100, 100) {
      Group {
        box(10, 10).named("a")
        box(10, 10)
      }.padding(5).named("all")
    }
    laid.expect("all", [40, 31, 20, 38])
    laid.expect("a", [45, 36, 10, 10])
  }

  @Test func containerRelativeFrames() {
    Laid(100, 50) {
      Color.red.containerRelativeFrame(.horizontal, count: 3, span: 2, spacing: 5).named("a")
        .padding(20)
    }.expect("a", [17.5, 20, 65, 10])
  }

  @Test func rightToLeftMirrorsRowsPaddingAndOffsets() {
    let laid = Laid(100, 10) {
      HStack(spacing: 0) {
        box(10, 10).named("a").padding(.leading, 5)
        box(20, 10).named("b").offset(x: 3)
        Spacer()
      }
      .environment(\.layoutDirection, .rightToLeft)
    }
    laid.expect("a", [85, 0, 10, 10])
    laid.expect("b", [62, 0, 20, 10])
  }

  @Test func onlyViewsThatTouchTheSafeAreasEdgeGrowPastIt() {
    let insets = EdgeInsets(top: 50, leading: 0, bottom: 30, trailing: 0)
    let laid = Laid(100, 280, safeArea: insets) {
      VStack(spacing: 0) {
        Color.red.named("top").ignoresSafeArea()
        Color.red.named("bottom")
      }
    }
    laid.expect("top", [0, 0, 100, 150])
    laid.expect("bottom", [0, 150, 100, 100])
  }

  @Test func edgesMoveToPixelsOnlyWhenDrawn() throws {
    let laid = Laid(10, 10, scale: 1) {
      Color(red: 0, green: 0, blue: 1).frame(width: 3, height: 3).named("a")
    }
    laid.expect("a", [3.5, 3.5, 3, 3])
    #expect(
      try [3, 4, 6, 7].map { try laid.color(atX: $0, y: 5) } == [
        0xFFFFFF, 0x0000FF, 0x0000FF, 0xFFFFFF,
      ])
  }

  @Test func deepNestingIsNotExponential() {
    let view = (0..<40).reduce(AnyView(box(10, 10).named("core"))) { inner, depth in
      depth.isMultiple(of: 2)
        ? AnyView(
          HStack(spacing: 0) {
            inner
            box(1, 1)
          })
        : AnyView(
          VStack(spacing: 0) {
            inner
            box(1, 1)
          })
    }
    #expect(Laid { view.named("all") }["all"].size == CGSize(width: 30, height: 30))
  }

  @Test(arguments: 0..<50 as Range<UInt64>)
  func aRowIsItsViewsEndToEnd(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let gap = CGFloat.random(in: 0...10, using: &random)
    let limits = (0..<Int.random(in: 1...6, using: &random)).map { _ in
      let least = CGFloat.random(in: 0...60, using: &random)
      return (
        least, least + .random(in: 0...200, using: &random),
        Double(Int.random(in: 0...2, using: &random))
      )
    }
    let laid = Laid {
      HStack(spacing: gap) {
        ForEach(limits.indices, id: \.self) {
          Color.red.frame(minWidth: limits[$0].0, maxWidth: limits[$0].1).layoutPriority(
            limits[$0].2
          ).named("\($0)")
        }
      }.named("row")
    }
    var edge = laid["row"].minX
    for (index, limit) in limits.enumerated() {
      #expect(
        abs(laid["\(index)"].minX - edge) < 1e-6
          && (limit.0...limit.1).contains(laid["\(index)"].width))
      edge = laid["\(index)"].maxX + gap
    }
    #expect(abs(edge - gap - laid["row"].maxX) < 1e-6 && abs(laid["row"].midX - 160) < 1e-6)
  }

  @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -5, 0, 1e30])
  func absurdNumbersLeaveTheRestOfThePicture(value: CGFloat) throws {
    let laid = Laid(60, 60, scale: 1) {
      ZStack {
        Group {
          Color.red.frame(width: value, height: value)
          Color.red.frame(minWidth: value, maxHeight: value).padding(value)
          Text("Word").font(.system(size: value)).lineSpacing(value).kerning(value)
            .minimumScaleFactor(value)
          Image(systemName: "star").font(.system(size: value)).blur(radius: value).opacity(value)
          Circle().trim(to: value).stroke(
            .red, style: StrokeStyle(lineWidth: value, dash: [value], dashPhase: value))
          RoundedRectangle(cornerRadius: value).shadow(radius: value, x: value)
          Text("Word").scaleEffect(value).rotationEffect(.degrees(value)).offset(x: value)
          Color(hue: value, saturation: value, brightness: value).aspectRatio(
            value, contentMode: .fill
          ).saturation(value)
          AngularGradient(
            colors: [.red, .blue], center: UnitPoint(x: value, y: 0), angle: .degrees(value))
          RadialGradient(
            stops: [.init(color: .red, location: value)], center: .center, startRadius: value,
            endRadius: value)
          LazyVGrid(columns: [GridItem(.adaptive(minimum: value), spacing: value)], spacing: value)
          { Text("a") }
          HStack(spacing: value) {
            ProgressView(value: value)
            Spacer(minLength: value)
          }
        }
        .frame(width: 60, height: 60)
        Color(red: 0, green: 0, blue: 1).frame(width: 10, height: 10)
      }
    }
    #expect(try laid.color(atX: 30, y: 30) == 0x0000FF)
  }

  @Test func theLeadingSafeAreaIsOnTheRightInArabic() {
    Laid(100, 50, safeArea: EdgeInsets(top: 0, leading: 10, bottom: 0, trailing: 10)) {
      Color.red.named("a").ignoresSafeArea(edges: .leading)
        .environment(\.layoutDirection, .rightToLeft)
    }.expect("a", [10, 0, 90, 50])
  }
}
