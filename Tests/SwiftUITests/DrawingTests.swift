import SwiftUI
import Testing

@MainActor @Suite struct DrawingTests {
  private let pureBlue: Color = Color(red: 0, green: 0, blue: 1)

  private func centre(@ViewBuilder of view: () -> some View) throws -> Int {
    try Laid(41, 41, scale: 1, view).color(atX: 20, y: 20)
  }

  @Test func systemColoursFollowTheAppearance() throws {
    #expect(try centre { Color.blue } == 0x0088FF)
    #expect(try centre { Color.blue.colorScheme(.dark) } == 0x0091FF)
    #expect(
      try centre {
        Color(uiColor: UIColor { $0.userInterfaceStyle == .dark ? .green : .red }).colorScheme(
          .dark)
      } == 0x00FF00)
  }

  @Test func opacityFadesEachPartUnlessTheyAreGrouped() throws {
    let pair = ZStack {
      Color.black
      Color.black
    }
    #expect(try centre { pair.opacity(0.5) } == 0x3F3F3F)
    #expect(try centre { pair.compositingGroup().opacity(0.5) } == 0x7F7F7F)
  }

  @Test func aGradientToClearKeepsItsHue() throws {
    #expect(
      try centre {
        LinearGradient(colors: [pureBlue, .clear], startPoint: .top, endPoint: .bottom)
      } & 0xFF == 0xFF)
  }

  @Test func zIndexClipsAndMasks() throws {
    #expect(
      try centre {
        ZStack {
          pureBlue.zIndex(1)
          Color.red
        }
      } == 0x0000FF)
    let clipped = Laid(40, 40, scale: 1) { pureBlue.clipShape(.circle) }
    #expect(
      try [clipped.color(atX: 2, y: 2), clipped.color(atX: 20, y: 2)] == [0xFFFFFF, 0x0000FF])
    let masked = Laid(40, 40, scale: 1) { pureBlue.mask(alignment: .leading) { box(10, 40) } }
    #expect(try [masked.color(atX: 9, y: 2), masked.color(atX: 10, y: 2)] == [0x0000FF, 0xFFFFFF])
  }

  @Test func aShadowFallsWhereItIsCastAndFades() throws {
    let laid = Laid(100, 100, scale: 1) { box(40, 40).shadow(color: .black, radius: 3, x: 25) }
    #expect(try [laid.color(atX: 80, y: 50), laid.color(atX: 25, y: 50)] == [0, 0xFFFFFF])
    #expect((0x60...0xA0).contains(try laid.color(atX: 95, y: 50) & 0xFF))
  }

  @Test func aMaterialBlursWhatIsBehindItAndNothingElse() throws {
    let laid = Laid(200, 100, scale: 1) {
      HStack(spacing: 0) {
        Color.black
        Color.white
      }.overlay { Rectangle().fill(.ultraThinMaterial).frame(height: 40) }
    }
    let greys = try [2, 95, 105, 198].map { try laid.color(atX: $0, y: 50) & 0xFF }
    #expect(
      greys == greys.sorted() && abs(greys[0] - 88) <= 1 && abs(greys[3] - 245) <= 1
        && greys[2] - greys[1] < 40, "\(greys)")
    #expect(try [laid.color(atX: 99, y: 29), laid.color(atX: 100, y: 29)] == [0, 0xFFFFFF])
  }

  @Test func forwardPointsTheWayThatTextReads() throws {
    func pixels(_ name: String, _ direction: LayoutDirection) throws -> [Int] {
      let laid = Laid(20, 20, scale: 1) {
        Image(systemName: name).resizable().environment(\.layoutDirection, direction)
      }
      return try [1, 18].map { try laid.color(atX: $0, y: 10) & 0x80 }
    }
    #expect(try pixels("chevron.forward", .rightToLeft) == pixels("chevron.left", .leftToRight))
    #expect(try pixels("chevron.forward", .leftToRight) != pixels("chevron.left", .rightToLeft))
  }

  @Test func containerRelativeCornersAreConcentric() throws {
    func picture(_ shape: some Shape) throws -> [Int] {
      let laid = Laid(100, 100, scale: 1) {
        shape.padding(10).containerShape(RoundedRectangle(cornerRadius: 30))
      }
      return try (10..<25).map { try laid.color(atX: CGFloat($0), y: 14) }
    }
    #expect(try picture(ContainerRelativeShape()) == picture(RoundedRectangle(cornerRadius: 20)))
  }

  @Test func aCanvasDrawsThroughItsTransform() throws {
    let laid = Laid(40, 40, scale: 1) {
      Canvas { context, _ in
        context.translateBy(x: 20, y: 0)
        context.fill(Path(CGRect(x: 0, y: 0, width: 10, height: 10)), with: .color(pureBlue))
      }
    }
    #expect(try [laid.color(atX: 5, y: 5), laid.color(atX: 25, y: 5)] == [0xFFFFFF, 0x0000FF])
  }

  @Test func aFadedAccentColourFollowsItsModifier() throws {
    #expect(
      try centre { Color.accentColor.opacity(0.5).accentColor(pureBlue) }
        == centre { pureBlue.opacity(0.5) })
  }

  @Test func dashesGrowWithTheirPath() throws {
    let line = Path { $0.addLines([CGPoint(x: 0, y: 2), CGPoint(x: 20, y: 2)]) }
      .strokedPath(StrokeStyle(lineWidth: 2, dash: [5]))
    let laid = Laid(40, 8, scale: 1) { line.applying(CGAffineTransform(scaleX: 2, y: 2)) }
    #expect(try [7, 12].map { try laid.color(atX: $0, y: 4) } == [0, 0xFFFFFF])
  }

  @Test func looksThatAreNotAppliedAreNoted() {
    let laid = Laid {
      ProgressView().controlSize(.large)
      Button("Go") {}.buttonStyle(.glassProminent)
      Color.red.rotation3DEffect(.degrees(30), axis: (0, 1, 0), anchorZ: 9, perspective: 0)
    }
    #expect(
      laid.notes == [
        "a spinner's controlSize is ignored", "a prominent glass button is drawn in another style",
        "a rotation's anchorZ is ignored",
      ])
    let alert = Laid {
      Color.red.alert("Sure?", isPresented: .constant(true)) {
        Button("Yes") {}.keyboardShortcut(.defaultAction)
      }
    }
    #expect(alert.notes.contains("the emphasis on a dialog's default action is ignored"))
  }
}
