"""Times whole commands on generated projects. Start it with `make benchmark-commands`.

Names given as arguments choose among the tables: edit, large, memory, scaling.
"""

import itertools
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VITRINE = ROOT / ".build/release/vitrine"
ONE_PICTURE = ["--text-size", "large", "--appearance", "light"]
ROUNDS = 5

ROW = """
struct Row{n}: View {{
  let count: Int
  private var share: Double {{ Double(count % 100) / 100 }}

  var body: some View {{
    HStack(spacing: 8) {{
      Image(systemName: "star.fill")
        .foregroundStyle(.orange)
      VStack(alignment: .leading, spacing: 2) {{
        Text("Row {n}, draft 0")
          .font(.headline)
          .lineLimit(1)
        Text("\\(count) steps")
          .font(.caption)
          .foregroundStyle(.secondary)
      }}
      Spacer()
      ProgressView(value: share)
        .frame(width: 40)
    }}
    .padding(4)
    .background(.quaternary, in: .rect(cornerRadius: 8))
  }}
}}
"""

WIDGET = """
import SwiftUI
import WidgetKit
struct Entry: TimelineEntry { let date: Date; let count: Int }
struct Provider: TimelineProvider {
  func placeholder(in context: Context) -> Entry { Entry(date: .now, count: 0) }
  func getSnapshot(in context: Context, completion: @escaping (Entry) -> Void) { completion(placeholder(in: context)) }
  func getTimeline(in context: Context, completion: @escaping (Timeline<Entry>) -> Void) {
    completion(Timeline(entries: (0..<ENTRIES).map { Entry(date: .now + 60 * Double($0), count: $0) }, policy: .never))
  }
}
struct Steps: Widget {
  var body: some WidgetConfiguration {
    StaticConfiguration(kind: "steps", provider: Provider()) { entry in
      VStack { Row0(count: entry.count); Row1(count: entry.count) }.containerBackground(.teal.gradient, for: .widget)
    }.supportedFamilies([.systemMedium])
  }
}
"""


def project(folder, files, rows_each, entries=1):
    """A widget among views of 25 lines each. The first file holds the widget too."""
    folder.mkdir()
    for file in range(files):
        rows = "".join(ROW.format(n=file * rows_each + n) for n in range(rows_each))
        head = "import SwiftUI\n" if file else WIDGET.replace("ENTRIES", str(entries))
        (folder / f"File{file}.swift").write_text(head + rows)
    return folder


def run(*arguments):
    """Seconds on the clock, and seconds of processor time with the children's."""
    def processor():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    start, used = time.perf_counter(), processor()
    subprocess.run([VITRINE, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start, processor() - used


def median(measure):
    return [statistics.median(column) for column in zip(*(measure() for _ in range(ROUNDS)))]


def row(title, seconds):
    print(f"| {title} | {seconds[0]:.2f} s | {seconds[1]:.2f} s |", flush=True)


def editing(folder, title):
    drafts, file = itertools.count(), folder / "File0.swift"

    def render():
        return run("render", folder, *ONE_PICTURE)

    def edited(old, new):
        draft = next(drafts)
        file.write_text(file.read_text().replace(old, new.format(draft), 1))
        return render()

    print(f"\n| {title} | Clock | Processor |\n|---|---|---|")
    row("First run (once)", render())
    row("After an edit to a view's body", median(lambda: edited(", draft ", ", draft {}")))
    row("After adding a property to a view",
        median(lambda: edited("  let count: Int\n", "  let count: Int\n  var extra{} = 0\n")))
    row("Nothing changed", median(render))


def edit():
    editing(project(Path("small"), files=1, rows_each=12), "A widget of 300 lines")


def large():
    editing(project(Path("large"), files=200, rows_each=4), "A target of 20,000 lines")


def memory():
    folder = project(Path("film"), files=1, rows_each=2, entries=10_000)
    command = subprocess.Popen(
        [VITRINE, "timeline", folder, *ONE_PICTURE, "--for", "7d", "--every", "7d", "--pictures", "10000", "--out", "frames"],
        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    samples = []
    while command.poll() is None:
        time.sleep(0.25)
        children = subprocess.run(["ps", "--ppid", str(command.pid), "-o", "comm=,rss="], capture_output=True, text=True)
        samples += [(len(list(Path("frames/steps").glob("*.png"))), int(line.split()[1]) / 1024)
                    for line in children.stdout.splitlines() if line.startswith("vitrine-worker")]
    print("\n| Frames drawn | The worker's resident memory |\n|---|---|")
    for mark in (1000, 5000, 9000):
        frames, megabytes = min(samples, key=lambda sample: abs(sample[0] - mark))
        print(f"| {frames:,} | {megabytes:.0f} MB |")
    print(f"| Highest | {max(megabytes for _, megabytes in samples):.0f} MB |")


def scaling():
    cases = ROOT / "Benchmarks/Scaling"
    names = [line.split('"')[1] for line in (cases / "Cases.swift").read_text().splitlines() if "sizes(\"" in line]
    run("list", cases)
    print("\n| Processor time of one picture | Usual size | Ten times |\n|---|---|---|")
    for name in names:
        times = [median(lambda: run("render", cases, "--subject", f"{name} x{factor}", *ONE_PICTURE))[1]
                 for factor in (1, 10)]
        print(f"| {name} | {times[0]:.2f} s | {times[1]:.2f} s |", flush=True)


if __name__ == "__main__":
    tables = {table.__name__: table for table in (edit, large, memory, scaling)}
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["VITRINE_CACHE"] = f"{scratch}/cache"
        run("doctor")  # Fills the caches of fonts and system modules.
        for name in sys.argv[1:] or tables:
            tables[name]()
