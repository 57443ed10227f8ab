"""Draws the audit's pictures in docs/images. `make illustrations` runs it."""

import json
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from selenium import webdriver

IMAGES = Path("docs/images")
EXAMPLES = {
    "text-truncated": "LostHeadline", "text-clipped": "Shaved", "broken-word": "SplitWord",
    "overlap": "CollidingCovers", "off-screen": "PushedOut", "fixed-font": "Unscaled",
    "tiny-text": "Shrunken", "low-contrast": "BlackInTheDark", "small-target": "Speck",
    "missing-label": "Speck", "mirrored-text": "MirrorImage",
    "missing-container-background": "BareState", "lost-when-tinted": "FilledShape",
    "image-too-large": "HugeArtwork", "unsupported-view": "Scroller", "dead-link": "DeafButton",
    "name-truncated": "LongName", "reload-budget": "Spendthrift", "dense-timeline": "EveryMinute",
    "stale-timeline": "YesterdaysAgenda", "slow-provider": "Sluggish", "memory-limit": "Hungry",
}


def run(out, *arguments):
    subprocess.run([".build/release/vitrine", *arguments, "--out", out], check=False)
    return json.loads(Path(out, "report.json").read_text())


def save(image, name):
    image.convert("RGB").quantize(255, kmeans=2).save(IMAGES / name, optimize=True)


def rules(out):
    """Each is the card that the gallery shows for the finding."""
    (IMAGES / "rules").mkdir(exist_ok=True)
    run(out, "audit", "Tests/Fixtures/ShippedBugs", "Scripts/Illustrations/Faults.swift",
        "--text-size", "large,accessibility3", "--locale", "en_US,he_IL", "--timeout", "60")
    options = webdriver.ChromeOptions()
    for flag in ("--headless", "--no-sandbox", "--window-size=620,30000"):
        options.add_argument(flag)
    with webdriver.Chrome(options=options) as browser:
        browser.get(Path(out, "index.html").as_uri())
        cards = [(card.text, card) for card in browser.find_elements("css selector", ".card")]
        for rule, subject in EXAMPLES.items():
            card = next(card for text, card in cards if text.startswith(rule) and subject in text)
            card.screenshot(f"{out}/card.png")
            save(Image.open(f"{out}/card.png"), f"rules/{rule}.png")


def pizza(out):
    report = run(out, "render", "Examples/Pizza", "--subject", "Fixed fonts,Scaling fonts,Adapted",
                 "--text-size", "accessibility3", "--appearance", "light", "--vision", "normal,blur")
    shots = sorted(report["shots"], key=lambda shot: shot["vision"] is not None)
    width, height, gap = 262, 568, 14
    sheet = Image.new("RGB", (len(shots) * (width + gap) + gap, height), "white")
    for place, shot in enumerate(shots):
        picture = Image.open(Path(out, shot["image"])).resize((width, height), Image.LANCZOS)
        ImageDraw.Draw(picture).rectangle((0, 0, width - 1, height - 1), outline="#aaa")
        sheet.paste(picture, (place * (width + gap) + (2 * gap if shot["vision"] else 0), 0))
    save(sheet, "pizza.png")


with tempfile.TemporaryDirectory() as folder:
    rules(folder)
    pizza(folder)
