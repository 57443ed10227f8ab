import Charts
import SwiftUI
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

/// Makes view hierarchies at random, from the given lengths.
@MainActor
private struct ViewMaker {
  var random: SeededGenerator
  let lengths: [CGFloat]
  /// Whether to use modifiers that draw outside the frame, and views that only paint.
  let usesEffects: Bool

  mutating func view(depth: Int) -> AnyView {
    let (a, b) = (pick(lengths), pick(lengths))
    guard depth > 0 else { return AnyView(leaf(a, b)) }
    let (first, second) = (view(depth: depth - 1), view(depth: pick(Array(0..<depth))))
    let alignment = pick([
      Alignment.center, .topLeading, .bottomTrailing, .leadingFirstTextBaseline,
    ])
    let layouts: [any View] = [
      HStack(alignment: alignment.vertical, spacing: a) {
        first
        second
      },
      VStack(alignment: alignment.horizontal, spacing: a) {
        first
        Spacer(minLength: b)
        second
      },
      ZStack(alignment: alignment) {
        first
        second
      },
      Grid(horizontalSpacing: a) {
        GridRow {
          first
          second
        }
      },
      LazyVGrid(columns: [GridItem(.adaptive(minimum: a))], spacing: b) {
        first
        second
      },
      ViewThatFits {
        first
        second
      },
      first.frame(width: a, height: b, alignment: alignment),
      first.frame(minWidth: a, maxHeight: b).layoutPriority(a), first.padding(a), first.fixedSize(),
      first.aspectRatio(a, contentMode: .fit), first.overlay(second, alignment: alignment),
    ]
    let effects: [any View] = [
      first.shadow(radius: a, x: b), first.blur(radius: a), first.offset(x: a, y: b),
      first.scaleEffect(x: a, y: b), first.rotationEffect(.degrees(a)), first.cornerRadius(a),
      first.mask(second), first.opacity(a), first.saturation(a), first.position(x: a, y: b),
      first.background(.thinMaterial), first.border(.red.gradient, width: a),
    ]
    let chosen = pick(usesEffects ? layouts + effects : layouts)
    return AnyView(chosen)
  }

  private mutating func leaf(_ a: CGFloat, _ b: CGFloat) -> any View {
    let plain: [any View] = [Color.red, Text("Some words to wrap"), box(a, b), Divider()]
    let painted: [any View] = [
      text("Größe مرحبا", a).tracking(b).minimumScaleFactor(b).underline(),
      Image(systemName: "star.circle").font(.system(size: a)),
      Circle().trim(from: a, to: b).stroke(style: StrokeStyle(lineWidth: a, dash: [b])),
      RadialGradient(colors: [.red, .clear], center: .center, startRadius: a, endRadius: b),
      AngularGradient(colors: [.red, .blue], center: UnitPoint(x: a, y: 0), angle: .degrees(b)),
      LinearGradient(
        stops: [.init(color: .red, location: a), .init(color: .blue, location: b)],
        startPoint: UnitPoint(x: a, y: b), endPoint: .bottom),
      Chart { BarMark(x: .value("x", Double(a)), y: .value("y", Double(b))) },
    ]
    return pick(usesEffects ? plain + painted : plain)
  }

  private mutating func pick<Choice>(_ choices: [Choice]) -> Choice {
    choices[.random(in: choices.indices, using: &random)]
  }
}

@MainActor @Suite struct LayoutPropertyTests {
  private func view(seed: UInt64) -> AnyView {
    var maker = ViewMaker(
      random: SeededGenerator(seed: seed), lengths: [0, 1, 7.5, 20, 90, 400], usesEffects: false)
    return maker.view(depth: 4)
  }

  @Test func rightToLeftIsAMirrorImage() {
    for seed in Seeds.first(60) {
      let forward = Laid { view(seed: seed) }.texts.map(\.frame)
      let backward = Laid { view(seed: seed).environment(\.layoutDirection, .rightToLeft) }.texts
      #expect(forward.count == backward.count, "seed \(seed)")
      for (frame, mirrored) in zip(forward, backward.map(\.frame)) {
        let error = abs(320 - frame.maxX - mirrored.minX) + abs(frame.minY - mirrored.minY)
        #expect(error < 0.01, "seed \(seed): \(frame) and \(mirrored)")
      }
    }
  }

  @Test func paddingOnlyMovesItsContent() {
    for seed in Seeds.first(60) {
      let bare = Laid { view(seed: seed) }.texts.map(\.frame)
      let padded = Laid(340, 260) { view(seed: seed).padding(10) }.texts.map(\.frame)
      #expect(bare.count == padded.count, "seed \(seed)")
      for (frame, moved) in zip(bare, padded) {
        let error = abs(frame.minX + 10 - moved.minX) + abs(frame.maxY + 10 - moved.maxY)
        #expect(error < 0.01, "seed \(seed): \(frame) and \(moved)")
      }
    }
  }

  @Test func aStackPlacesItsViewsEndToEnd() {
    for seed in Seeds.first(40) {
      let laid = Laid {
        HStack(spacing: 5) {
          ForEach(0..<3) { view(seed: 3 * seed + UInt64($0)).padding(0).named("\($0)") }
        }
      }
      for index in 0..<2 {
        let gap = laid["\(index + 1)"].minX - laid["\(index)"].maxX
        #expect(abs(gap - 5) < 0.01, "seed \(seed)")
      }
    }
  }

  @Test func absurdNumbersAreDrawnOrRefusedAndSpoilNothing() throws {
    let plain = Laid(60, 40) { Text("Größe") }.scene
    let before = try Rasterizer.draw(plain).pixels
    let absurd: [CGFloat] = [.nan, .infinity, -.infinity, -50, 0, 1e-7, 0.5, 3, 20, 5000, 1e30]
    for seed in Seeds.first(150) {
      var maker = ViewMaker(random: SeededGenerator(seed: seed), lengths: absurd, usesEffects: true)
      let view = maker.view(depth: 3)
      do {
        _ = try Rasterizer.draw(Laid(60, 40, scale: 1) { view }.scene)
      } catch {
        #expect(error.description.contains("the limit of"), "seed \(seed)")
      }
    }
    #expect(try Rasterizer.draw(plain).pixels == before)
  }

  private final class Tally: @unchecked Sendable { var count: Int = 0 }

  private struct Counting: Layout {
    let tally: Tally
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
      tally.count += 1
      return proposal.replacingUnspecifiedDimensions()
    }
    func placeSubviews(
      in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
    ) {}
  }

  @Test func thirtyNestedStacksMeasureTheirLeafFewTimes() {
    let tally = Tally()
    let nest = (0..<30).reduce(AnyView(Counting(tally: tally) { EmptyView() })) { inner, level in
      level.isMultiple(of: 2)
        ? AnyView(
          HStack {
            Text("a b")
            inner
            Spacer()
          })
        : AnyView(
          VStack {
            Text("c d")
            inner
            Color.red
          })
    }
    #expect(Laid { nest }.texts.count == 30 && (1...900).contains(tally.count))
  }

  @Test(arguments: [1, 2])
  func thirtyNestedGridsMeasureTheirLeafFewTimes(rows: Int) {
    let tally = Tally()
    let nest = (0..<30).reduce(AnyView(Counting(tally: tally) { EmptyView() })) { inner, _ in
      AnyView(
        Grid {
          GridRow {
            Text("a b")
            inner
          }
          if rows == 2 {
            GridRow {
              Text("c d")
              Text("e")
            }
          }
        })
    }
    #expect(Laid { nest }.texts.count == 60 * rows - 30)
    #expect((1...900 * rows).contains(tally.count))
  }
}
