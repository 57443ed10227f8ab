"""Times the audit, snapshots, timelines and the phone. Start it with `make benchmark-commands`.

Names given as arguments choose among the tables: batch, phone.
"""

import itertools
import json
import os
import queue
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from pathlib import Path

from commands import ROOT, VITRINE, median, project, row, run

WALLET, PIZZA = ROOT / "Examples/Wallet", ROOT / "Examples/Pizza"
LIST = """
import SwiftUI
#Preview("100") { List(0..<100, id: \\.self) { Text("Row \\($0)") } }
#Preview("1000") { List(0..<1000, id: \\.self) { Text("Row \\($0)") } }
"""
PREVIEWS = """
import SwiftUI
struct Many: PreviewProvider {
  static var previews: some View { ForEach(0..<COUNT) { Text("Preview \\($0)") }.previewLayout(.sizeThatFits) }
}
"""


def batch():
    Path("List.swift").write_text(LIST)
    for count in ("30", "300"):
        Path(f"{count}.swift").write_text(PREVIEWS.replace("COUNT", count))
    hours = project(Path("hours"), files=1, rows_each=2, entries=1008)
    week = project(Path("week"), files=1, rows_each=2, entries=10_080)
    run("snapshot", "record", WALLET)
    print("\n| Already compiled | Clock | Processor |\n|---|---|---|")
    for title, *arguments in [
        ("`audit` of the Wallet's widgets", "audit", WALLET),
        ("`audit` of the Wallet's app", "audit", WALLET, "--target", "Wallet"),
        ("`audit` of the adapted Pizza menu", "audit", PIZZA, "--subject", "Adapted"),
        ("… after two taps", "audit", PIZZA, "--subject", "Adapted", "--steps", "tap add Margherita; tap Cart"),
        ("`audit` of a list of 100 rows", "audit", "List.swift", "--subject", "100"),
        ("… of 1,000 rows", "audit", "List.swift", "--subject", "1000"),
        ("`audit` of 30 small previews", "audit", "30.swift"),
        ("… of 300", "audit", "300.swift"),
        ("`render` of the Wallet's widgets", "render", WALLET),
        ("`snapshot verify` of the same", "snapshot", "verify", WALLET),
        ("`render` of the Pizza menu, 8 pictures blurred", "render", PIZZA, "--subject", "Adapted", "--vision", "blur"),
        ("`timeline` of 1,008 entries, no pictures", "timeline", hours, "--for", "7d", "--pictures", "0"),
        ("… of 10,080", "timeline", week, "--for", "7d", "--pictures", "0"),
    ]:
        run(*arguments)
        row(title, median(lambda: run(*arguments)))


class Page:
    """Stands in for the browser: it posts inputs, and waits for pictures."""

    def __init__(self, address):
        self.address, self.pictures = address, queue.Queue()
        self.open = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        for line in self.open(self.address + "events"):
            if line.startswith(b"data: ") and b'"png"' in line:
                self.pictures.put(json.loads(line[6:]))

    def send(self, **message):
        self.open(self.address + "input", json.dumps(message).encode()).read()

    def element(self, name):
        """Waits for a picture that has it."""
        while True:
            for element in self.pictures.get(timeout=120)["elements"]:
                if name in (element.get("text"), element.get("identifier")):
                    return element

    def tap(self, element):
        (x, y), (width, height) = element["frame"]
        self.send(touch={"with": {"tap": {"at": [x + width / 2, y + height / 2]}}})


def phone():
    wallet = shutil.copytree(WALLET, Path("Wallet"))
    server = subprocess.Popen([VITRINE, "serve", wallet, "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        page = Page(server.stdout.readline().split()[1])
        page.send(launch={"subject": "WalletApp"})
        page.tap(page.element("add-samples"))
        target, taps = page.element("add-card"), []
        for name in ["cancel", "add-card"] * 25:
            start = time.perf_counter()
            page.tap(target)
            target = page.element(name)
            taps.append(time.perf_counter() - start)
        file, saves = wallet / "App/CardGrid.swift", []
        for old, new in itertools.pairwise(["Others"] + [f"Others {draft}" for draft in range(5)]):
            start = time.perf_counter()
            file.write_text(file.read_text().replace(f'"{old}"', f'"{new}"'))
            page.element(new)
            saves.append(time.perf_counter() - start)
    finally:
        server.kill()
    print("\n| `serve` with the Wallet, until the picture has arrived | Median | Worst |\n|---|---|---|")
    for title, times in (("A tap that opens or closes the form", taps), ("Saving a view's file", saves)):
        print(f"| {title} | {1000 * statistics.median(times):.0f} ms | {1000 * max(times):.0f} ms |")


if __name__ == "__main__":
    tables = {table.__name__: table for table in (batch, phone)}
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["VITRINE_CACHE"] = f"{scratch}/cache"
        for name in sys.argv[1:] or tables:
            tables[name]()
