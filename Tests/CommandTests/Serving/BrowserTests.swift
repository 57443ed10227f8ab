import Foundation
import Testing
import VitrineModel

@Suite struct BrowserTests {
  private func button(_ words: String) -> String {
    "//button[.='\(words)' or @aria-label='\(words)' or @name='\(words)']"
  }

  @Test func aCardGoesFromTheAppToAWidgetAndBackToTheTill() throws {
    let shop = try Workshop()
    let server = try Server(in: shop, [Workshop.repository.appending(path: "Examples/Wallet").path])
    let page = try Browser(at: server.address)

    try page.click(button("Open WalletApp"))
    try page.click(button("add-card"))
    for (field, text) in [("shop", "Corner <b>Bakery"), ("number", "4006381333931")] {
      // One field is reached with the pointer, and the other with the keyboard.
      if field == "shop" {
        try page.click(button(field))
      } else {
        try page.type("\u{E007}", in: button(field))
      }
      try page.wait(
        for: "document.activeElement.id === 'keyboard' && !document.activeElement.value")
      try page.type(text, in: "//*[@id='keyboard']")
      try page.find("//button[@name='\(field)' and contains(@aria-label, '\(text)')]")
    }
    try page.click(button("save-card"))

    try page.click(button("Home Screen"))
    try page.click(button("Add Widget"))
    try page.click("//button[b='Cards']")
    try page.click("//dialog" + button("Add Widget"))
    try page.type("\u{E007}", in: button("Options for Cards"))
    try page.click(button("Edit Widget"))
    try page.choose("//select[@name='mode']/option[.='By hand']")
    try page.choose("//select[starts-with(@name, 'cards')]/option[.='Corner <b>Bakery']")
    try server.wait { $0.state?.log.count { $0.words.contains("settings") } == 2 }
    try page.click(button("Done"))

    try page.click(
      "//*[@id='home']//*[@class='surface'][.//*[contains(@aria-label, 'Corner <b>Bakery') or contains(text(), 'Corner <b>Bakery')]]"
    )
    try page.find("//*[@id='app']" + button("edit-card"))
    try page.wait(for: "document.querySelector('#app img').complete")
    try shop.write("till.png", page.screenshot(of: "//*[@id='phone']"))
    let scan = try ChildProcess.run(
      "ZXingReader", ["-noscale", shop.folder.appending(path: "till.png").path])
    #expect(String(decoding: scan.output, as: UTF8.self).contains("\"4006381333931\""))

    // The menu key, while the focus is on the whole screen and not on an element.
    try page.type("\u{E015}", in: "//*[@id='app']/*[@class='surface']")
    try page.wait(
      for: """
        (screen => {
          screen.oncontextmenu({ target: screen, clientX: 0, clientY: 0, preventDefault() {} });
          return true;
        })(document.querySelector('#app .surface:focus-visible'))
        """)
  }
}
