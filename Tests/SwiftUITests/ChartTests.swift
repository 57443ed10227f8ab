import Charts
import Testing

@MainActor @Suite struct ChartTests {
  private func bar(_ day: String, _ cups: Double, _ name: String) -> some ChartContent {
    BarMark(x: .value("Day", day), y: .value("Cups", cups)).accessibilityIdentifier(name)
  }

  /// A plot of 200 by 100 points, with nothing around it.
  private func bare(@ChartContentBuilder _ content: () -> some ChartContent) -> Laid {
    Laid(200, 100) {
      Chart(content: content).chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden)
    }
  }

  @Test func barsStackAwayFromZero() {
    let laid = bare {
      bar("Mon", 2, "first")
      bar("Mon", 6, "second")
      bar("Tue", -2, "negative")
      bar("Wed", .nan, "unknown")
    }
    laid.expect("first", [15, 60, 70, 20])
    laid.expect("second", [15, 0, 70, 60])
    laid.expect("negative", [115, 80, 70, 20])
    #expect(laid["unknown"].isNull)
    #expect(laid.notes == ["the proportions of charts are estimated, not measured"])
  }

  @Test func groupedBarsShareTheirBand() {
    let laid = bare {
      bar("Mon", 5, "tea").position(by: .value("Drink", "Tea"))
      bar("Mon", 10, "coffee").position(by: .value("Drink", "Coffee"))
    }
    laid.expect("tea", [25, 50, 70, 50])
    laid.expect("coffee", [105, 0, 70, 100])
  }

  @Test func horizontalBarsRunDownThePlot() {
    let laid = bare {
      ForEach(1..<3) {
        BarMark(x: .value("Cups", $0), y: .value("Day", "\($0)"), height: 10)
          .accessibilityIdentifier("\($0)")
      }
    }
    laid.expect("1", [0, 20, 100, 10])
    laid.expect("2", [0, 70, 200, 10])
  }

  @Test func sectorsRunClockwiseFromTheTop() throws {
    let laid = bare {
      SectorMark(angle: .value("Cups", 1), innerRadius: .ratio(0.5))
        .foregroundStyle(Color(red: 1, green: 0, blue: 0))
      SectorMark(angle: .value("Cups", 3), innerRadius: .ratio(0.5))
        .foregroundStyle(Color(red: 0, green: 0, blue: 1))
    }
    #expect(try laid.color(atX: 127, y: 23) == 0xFF0000)
    #expect(try laid.color(atX: 73, y: 23) == 0x0000FF)
    #expect(try laid.color(atX: 105, y: 45) == 0xFFFFFF)
  }

  @Test func standardAxesHaveRoundValuesAndALegend() {
    let laid = Laid {
      Chart { bar("Mon", 73, "bar").foregroundStyle(by: .value("Drink", "Tea")) }
    }
    #expect(laid.words == ["Mon", "0", "20", "40", "60", "80", "Tea"])
    #expect(laid.texts[1].frame.minX > laid["bar"].maxX)
  }

  @Test func aFixedDomainPlacesPoints() {
    let laid = Laid(200, 100) {
      Chart { PointMark(x: .value("X", 15), y: .value("Y", 1)).accessibilityIdentifier("point") }
        .chartXScale(domain: 10...30).chartYScale(domain: [4, 0])
        .chartXAxis(.hidden).chartYAxis(.hidden)
    }
    laid.expect("point", [46, 21, 8, 8])
  }

  @Test func cornersTakeTheirStyle() throws {
    func shadeBesideCorner(_ style: RoundedCornerStyle) throws -> Int {
      // Past the end of a circular corner, where a continuous one has yet to meet the edge.
      try bare {
        RectangleMark(xStart: 0, xEnd: 200, y: .value("Day", "Mon"), height: .ratio(1))
          .cornerRadius(30, style: style).foregroundStyle(.black)
      }.color(atX: 30, y: 0)
    }
    #expect(try shadeBesideCorner(.circular) == 0)
    #expect(try shadeBesideCorner(.continuous) > 0)
  }

  @Test func aTitleKeepsItsSpacing() {
    let laid = Laid(200, 100) {
      Chart { bar("Mon", 1, "bar") }.chartXAxis(.hidden).chartYAxis(.hidden)
        .chartXAxisLabel(spacing: 20) { box(10, 10) }
    }
    laid.expect("bar", [30, 0, 140, 70])
  }

  @Test func aStyleScaleHasItsType() throws {
    let laid = Laid(200, 100) {
      Chart { bar("Mon", 1, "bar").foregroundStyle(by: .value("Heat", 10)) }
        .chartForegroundStyleScale(
          domain: 1...100, range: Gradient(colors: [.white, .black, .white]), type: .log
        )
        .chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden)
    }
    #expect(try laid.color(atX: 100, y: 50) == 0)
  }

  @Test func whatIsNotAppliedIsNoted() {
    let laid = Laid {
      Chart { bar("Mon", 1, "bar").position(by: .value("Drink", "Tea"), axis: .vertical) }
        .chartXAxis {
          AxisMarks {
            AxisTick(length: .longestLabel)
            AxisValueLabel(collisionResolution: .truncate)
          }
        }
    }
    #expect(
      laid.notes.filter { $0.hasSuffix("ignored") }.sorted() == [
        "an AxisTick's named length is ignored",
        "grouping marks along the axis that they grow on is ignored",
        "the truncation of colliding axis labels is ignored",
      ])
  }
}
