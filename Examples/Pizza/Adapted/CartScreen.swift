import SwiftUI

struct CartScreen: View {
  @Environment(Order.self) private var order

  var body: some View {
    NavigationStack {
      List {
        ForEach(order.products) { product in
          Stepper(
            value: Binding {
              order[product]
            } set: {
              order[product] = $0
            }, in: 0...20
          ) {
            Text(product.name)
            Text("\(order[product]) × \(product.price.euros)").foregroundStyle(.ash)
          }
        }
        if order.products.isEmpty {
          Text("Nothing here yet")
        } else {
          LabeledContent("Total") {
            Text(order.total.euros).foregroundStyle(.tomato)
          }
          .font(.headline)
        }
      }
      .listStyle(.plain)
      .navigationTitle("Cart")
    }
  }
}
