"""Makes the README's animation by playing the activity in Chromium.

python -m tests.browser.animation docs/activity.gif
"""

import io
import sys

import numpy as np
from PIL import Image

from tests.browser.activity import FOREST
from tests.browser.visitor import LAPTOP, Visitor
from tests.serving import Server, chromium

WIDTH = 900
COLOURS = 255
# Milliseconds that a frame stays on show.
GLANCE, LOOK, LAST = 180, 1100, 2200


def play(student):
    """Stops at each frame, and yields how long it stays."""
    for direction, start, end in ("Vertical", (1.5, 5), (3.6, 5)), ("Horizontal", (7, 1), (7, 4.4)):
        student.choose(direction)
        for place in np.linspace(start, end, 5):
            student.hover(*place)
            yield GLANCE
        student.click(*end)
        student.page.mouse.move(0, 0)
        yield LOOK
    student.press("Árbol automático")
    yield LOOK
    student.press("Bosque")
    student.slide(FOREST, student.slider(FOREST).get_attribute("max"))
    yield LAST


def screen(page):
    page.wait_for_function("!document.getAnimations().some((each) => each.playState == 'running')")
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    return image.resize((WIDTH, WIDTH * image.height // image.width), Image.Resampling.LANCZOS)


def with_one_palette(frames):
    """Then a GIF stores only what changes from one frame to the next."""
    palette = Image.fromarray(np.vstack(frames)).quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main(path):
    with Server() as server, chromium() as browser:
        student = Visitor(browser.new_page(reduced_motion="reduce"))
        student.resize(LAPTOP)
        student.page.goto(server.url)
        student.ready()
        shots = [(screen(student.page), duration) for duration in play(student)]
    frames, durations = zip(*shots, strict=True)
    first, *rest = with_one_palette(frames)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main(sys.argv[1])
