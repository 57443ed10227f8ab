import SwiftUI
import VitrineTesting
import XCTest

@testable import Steps

final class StepsCase: XCTestCase {
  func testView() async {
    await Exhibit(StepsView(steps: 12), layout: .sizeThatFits).assertSnapshot()
  }
}
