"""States of every page and of every scene, each with its program and the words on its screen."""

import html
import re
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from corta_el_plano.code.program import Program
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.engine.steps import Check, Move
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link.link import Drawing, SavedWork
from corta_el_plano.plane.activity import on_plane
from corta_el_plano.plane.trials import gain_of
from tests.app.code.labels import (
    ERRORS,
    OF_NOISE,
    OUT_OF_BAG,
    SCORES,
    TRAINING,
    VALIDATION,
    of_code,
    of_page,
)
from tests.app.tabs import Tab, new_site


class Screen(NamedTuple):
    name: str
    program: Program
    words: str
    labels: list | tuple = ()  # figures that the program must print, by how their labels begin


def words_of(markup):
    """What is read, or read aloud."""
    spoken = re.sub(r'<[^>]*?aria-label="([^"]*)"[^>]*>', r" \1 ", markup)
    return html.unescape(re.sub(r"<[^>]*>", " ", spoken))


def of_pages():
    for name, tab, labels in _tabs():
        words = words_of(tab.html)
        if name == "plano aiming":  # a script writes the trial cut's gain
            words += decimal(gain_of(*on_plane(tab.page.points, tab.state), 0, 6.0, "gini"))
        yield Screen(name, tab.page.program(), words, labels)


def _tabs():
    """Each page before its guess too: then it hides figures."""
    site = new_site()
    tab = Tab(site=site).do("cut", node=0, axis=0, position=3.6)
    yield "plano", tab, ERRORS
    yield "plano voting", tab.set(trees=3), ERRORS
    tab.set(trees=0, new_points=True).do("cut", node=2, axis=1, position=4.0)
    yield "plano by hand", tab, SCORES
    yield "plano aiming", tab.do("aim", node=4, axis=0, position=6.0), SCORES + of_code("gain")
    yield "plano grown", tab.do("restart").set(criterion="entropy").do("grow"), SCORES
    yield "plano replayed", tab.do("replay", value=3), SCORES
    yield "plano forest", tab.set(trees=25).do("resample"), SCORES

    yield "sobreajuste", tab.go("sobreajuste"), TRAINING
    yield "sobreajuste limited", tab.set(guess="more", depth=6, leaf=3), SCORES
    yield "sobreajuste pruned", tab.set(leaf=1, prune=20), SCORES
    yield (
        "sobreajuste resampled",
        tab.do("resample"),
        SCORES + of_page("overfitting", "disagreement"),
    )

    yield "bosque", tab.go("bosque").set(trees=12), OUT_OF_BAG
    yield "bosque guessed", tab.set(guess="more", depth=4), VALIDATION + OUT_OF_BAG
    yield "bosque member", tab.set(voting="hard", member=2), OUT_OF_BAG

    on_new, with_trial = of_page("boosting", "new-error"), of_page("boosting", "trial-error")
    yield "wave", tab.go("boosting").set(rounds=12), of_code("mse")
    yield "wave with new points", tab.set(new_points=True), on_new
    yield "wave by hand", tab.set(by_hand=True), with_trial
    yield "wave with no trees", tab.set(rounds=0), on_new + with_trial
    yield "boosting plane", tab.set(view="plane", plane_rounds=7, leaves="mean"), TRAINING
    yield "boosting plane guessed", tab.set(plane_new_points=True), SCORES

    alone = of_page("tables", "five-trees.alone")
    importances = of_page("tables", "importances.gain", "importances.shuffled")
    yield "tablas 1", tab.go("tablas"), TRAINING
    tab.do("hand_cut", path="", question=[1, 0, False]).do(
        "hand_cut", path="s", question=[2, 13, True]
    )
    yield "tablas 1 tested", tab.do("hand_test"), TRAINING
    yield "tablas 2", tab.set(step=2, guess_class=0, depth=3), TRAINING
    yield "tablas 3", tab.set(step=3), ()
    yield "tablas 3 guessed", tab.set(guess_depth=0, depth_stop=4), SCORES
    yield "tablas 4", tab.set(step=4), alone
    yield (
        "tablas 4 guessed",
        tab.set(guess_dispute=0),
        alone + of_page("tables", "five-trees.together"),
    )
    yield "tablas 4 roots", tab.set(part="roots", guess_roots=0), of_page("tables", "roots")
    yield "tablas 7", tab.set(step=7), ()
    yield "tablas 7 guessed", tab.set(guess_column=0), importances
    yield "tablas 7 noise", tab.set(guess_noise=0), OF_NOISE
    yield "bench", tab.set(step=0).do("bench_run"), VALIDATION
    yield (
        "numbers 1",
        tab.do("choose_points", key="hormigon").do("hand_cut", path="", question=[7, 20, False]),
        TRAINING,
    )
    yield "numbers bench", tab.set(step=0).do("bench_run"), VALIDATION
    tab.do("bench_set", field="part", value="predict").do("fill", column=0, value="500")
    yield "numbers predicted", tab, of_page("tables", "prediction")

    # One fold trains on a single class.
    lone = Drawing(tuple((n, 31 * n % 89, int(n == 7)) for n in range(40)))
    tab = Tab("tablas", SavedWork(data="dibujo", drawing=lone), site=site).set(step=0)
    tab.do("bench_pick", value="boosting").do("bench_tune", field="trees", value="5")
    yield "lone bench", tab.do("bench_run"), VALIDATION

    # A small table of one's own, on which the ensembles are quick.
    dots = tuple((7 * n % 97, 31 * n % 89, int(7 * n % 97 + n % 30 > 60)) for n in range(40))
    tab = Tab("tablas", SavedWork(data="dibujo", drawing=Drawing(dots)), site=site, patient=False)
    tab.set(step=4, part="draw").wait().patient = True
    seeds = of_page("tables", "draws.worst", "draws.mean", "draws.best")
    models = of_page("tables", "models.forest", "models.boosting")
    yield "own 4 draws", tab, ()
    yield "own 4 draws guessed", tab.set(guess_draw=0, voting="hard"), seeds
    yield "own 5", tab.set(step=5), ()
    yield "own 5 guessed", tab.set(guess_decline=0, trees_stop=3, seed=2), models
    yield "own 6", tab.set(step=6), ()
    tab.set(guess_gap=0).do("pick", value="histogram").set(threshold=30).do("open_test")
    yield "own 6 tested", tab, VALIDATION + of_code("test")
    yield "own 6 moved since", tab.set(threshold=90), VALIDATION + of_code("test")


def of_scenes():
    for name in SCENES:
        for play in way_through(SCENES[name]):
            if program := play.scene.program(play.moment):
                step, moment = play.current.step, play.moment
                drawn = stage(play).context
                words = [words_of(drawn["scene_picture"] + drawn["scene_controls"]), step.words]
                words += [step.then] * moment.done
                yield Screen(f"{name} {moment}", program, " ".join(map(str, words)))


def way_through(kind):
    """Each step as it is first met, after each known mistake, and once the scene is finished.

    A state's fields are in the order of the steps, so the example's are taken one by one.
    """
    example = SceneRun(kind, Answer(), 0).scene.example()
    fields, tries = msgspec.structs.asdict(example), {}
    for taken in range(len(fields) + 1):
        state = kind.state_type(**dict(list(fields.items())[:taken]))
        moves = msgspec.Raw(msgspec.json.encode(state))
        while not (play := SceneRun(kind, Answer(moves, tries=tries, step=99), 0)).finished:
            yield play
            if isinstance(step := play.current.step, Move):
                break
            for wrong in step.wrong_answers.values() if isinstance(step, Check) else ():
                yield SceneRun(kind, replace(play.answer, tries=tries | {step.key: (wrong,)}), 0)
            tries = tries | {step.key: (step.accepted,)}
    assert play.finished
    for index in range(len(play.reached)):
        yield SceneRun(kind, replace(play.answer, step=index), 0)
