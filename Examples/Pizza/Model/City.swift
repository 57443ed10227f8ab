import Foundation

enum City: CaseIterable, Identifiable {
  case santaCruz, cairo, lisbon

  var id: City { self }

  var name: LocalizedStringResource {
    switch self {
    case .santaCruz: "Santa Cruz de Tenerife"
    case .cairo: "Cairo"
    case .lisbon: "Lisbon"
    }
  }

  /// Not every kitchen makes everything.
  var categories: [Category] { Category.allCases.filter { self != .lisbon || $0 != .snacks } }
}
