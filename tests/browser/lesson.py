"""Takes the lesson in a browser, by touch or by keyboard alone.

To look at scenes: `python -m tests.browser.lesson FOLDER phone,laptop bolsa …` writes a sheet of
screenshots for each, with every step before its move, after each mistake and once done.
"""

import io
import os
import sys
from importlib import import_module
from pathlib import Path

from PIL import Image

from corta_el_plano.lesson.engine.steps import Check, Choice, Guess, Move
from tests.app.lesson.playing import play_in, with_example
from tests.browser.layout import faults, faults_at_each_size
from tests.browser.visitor import Visitor
from tests.serving import Server, chromium

SIZES = {
    "small": (375, 553),
    "phone": (390, 664),
    "laptop": (1366, 768),
    "projector": (1024, 768),
    "side": (750, 340),
}
WALKS = {
    name: moves
    for file in (Path(__file__).parent.parent / "app" / "lesson" / "walks").glob("*.py")
    for name, moves in import_module(f"tests.app.lesson.walks.{file.stem}").WALKS.items()
}
_COMPUTED = "!!document.querySelector('#picture') && !document.querySelector('#progress')"


class Finger:
    """The `hand` of a walk. `tap` and `drag` are a finger's alone: check `by_keyboard` first."""

    by_keyboard = False

    def __init__(self, student):
        self.student, self.page = student, student.page
        self.tap, self.drag = student.tap, student.swipe

    @property
    def play(self):
        return play_in(self.student.address)

    @property
    def scene(self):
        """As Python has it now, with this student's exercises."""
        return self.play.scene

    def use(self, control):
        control.tap()
        self.student.settled()

    def press(self, name):
        self.use(self.student.button(name))

    def choose(self, name):
        self.use(self.student.radio(name))

    def slide(self, name, value):
        self.student.slide(name, value)

    def type(self, text):
        self.page.locator("#typed").fill(text)
        self.use(self.page.locator("#check"))


class Keyboard(Finger):
    by_keyboard = True

    def __init__(self, student):
        super().__init__(student)
        self.tap = self.drag = None

    def reach(self, control):
        side = """(goal) => goal === document.activeElement ? "" :
            goal.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
        goal = control.element_handle()  # finding it by its role at each key would take long
        for _ in range(80):
            if not (key := goal.evaluate(side)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {control}")

    def use(self, control):
        self.reach(control)
        self.student.keys("Enter")

    def choose(self, name):
        radio = self.student.radio(name)
        self.reach(self.page.locator(f"[name='{radio.get_attribute('name')}']:checked"))
        while not radio.is_checked():
            self.student.keys("ArrowRight")

    def slide(self, name, value):
        slider = self.student.slider(name)
        self.reach(slider)
        step = float(slider.get_attribute("step") or 1)
        steps = round((value - float(slider.input_value())) / step)
        self.student.keys(*["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps))

    def type(self, text):
        self.reach(self.page.locator("#typed"))
        self.page.keyboard.press("Control+A")
        self.page.keyboard.type(text)
        self.use(self.page.locator("#check"))


def reopen(hand, address):
    hand.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    hand.page.goto(address)
    hand.student.ready()


def by_example(hand):
    """For a move that has no walk: the scene's example moves arrive in a link."""
    reopen(hand, with_example(hand.student.address))


def take_scene(hand, look=lambda label: None, stumble=True):
    """Up to the press of «Siguiente» that leaves it. `look` is called at each thing to see.

    `stumble` makes each question's first mistake, or all of them if it is "always".
    """

    def answer(step, given):
        if isinstance(step, Choice | Guess):
            hand.use(hand.page.locator(f"[id='option-{given}']"))
        else:
            hand.type(given)

    def wait():
        hand.page.wait_for_function(_COMPUTED, timeout=60_000)
        hand.student.settled()

    def stumble_on(step):
        untried, mistakes = hand.student.address, list(step.wrong_answers.items())
        for count, (key, given) in enumerate(mistakes if stumble == "always" else mistakes[:1]):
            if count and count % 2 == 0:  # a third mistake would bring the answer
                reopen(hand, untried)
                wait()
            answer(step, given)
            look(f"{step.key}: wrong, {key}")

    while True:
        wait()
        play = hand.play
        step = play.current.step
        look(step.key)
        if not play.current.done:
            assert hand.page.locator("#next").get_attribute("aria-disabled") == "true"
            if isinstance(step, Move):
                WALKS.get(play.scene.name, {}).get(step.key, by_example)(hand)
            else:
                if stumble and isinstance(step, Check):
                    stumble_on(step)
                answer(step, step.accepted)
            assert hand.play.current.done, (play.scene.name, step.key)
            look(f"{step.key}: done")
        if hand.play.is_at_end:
            return
        hand.press("Siguiente")


def overflow(student):
    """How far the page scrolls: sideways, and down."""
    size, root = student.page.viewport_size, "document.documentElement"
    width, height = student.page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]")
    return max(0, width - size["width"]), max(0, height - size["height"])


def look(visitor, name, fits=True):
    """Set SCREENSHOTS to a folder to see each screen that is checked."""
    visitor.settled()
    if folder := os.environ.get("SCREENSHOTS"):
        visitor.page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
    sideways, down = overflow(visitor)
    if visitor.page.locator(".scene").count():  # on a phone it may scroll
        assert faults_at_each_size(visitor) == [], name
    else:
        assert (sideways, down * fits) == (0, 0), name


def _sheets(browser, url, sizes, name, folder):
    context = browser.new_context(locale="es-ES", has_touch=True, reduced_motion="reduce")
    if "projector" in sizes:
        context.add_init_script("localStorage.setItem('corta-el-plano/proyector', 'true')")
    student, shots = Visitor(context.new_page()), {size: [] for size in sizes}
    student.page.on("pageerror", lambda error: print("page error:", error.stack))
    student.page.goto(f"{url}?pagina=leccion&escena={name}")
    student.ready()

    def look(label):
        for size in sizes:
            student.resize(SIZES[size])
            for fault in faults(student.page):
                print(f"{name} at {size}, {label}: {fault}")
            shot = student.page.screenshot(full_page=True, animations="disabled", type="jpeg")
            shots[size].append(Image.open(io.BytesIO(shot)))

    try:
        take_scene(Finger(student), look, "always")
    finally:
        context.close()
        for size in sizes:
            _side_by_side(shots[size], *SIZES[size]).save(Path(folder) / f"{name}-{size}.png")


def _side_by_side(shots, width, height):
    """A red line marks where the window ends."""
    across, tallest = (8 if width < height else 4), max(shot.height for shot in shots) + 6
    sheet = Image.new("RGB", (across * (width + 6), -(-len(shots) // across) * tallest))
    for place, shot in enumerate(shots):
        shot.paste("red", (0, height, width, height + 1))
        sheet.paste(shot, (place % across * (width + 6), place // across * tallest))
    return sheet


if __name__ == "__main__":
    folder, sizes, *names = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    with Server() as server, chromium() as browser:
        try:
            for name in names:
                _sheets(browser, server.url, sizes.split(","), name, folder)
        finally:
            print(server.output)
