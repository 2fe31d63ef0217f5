"""The rules that every scene keeps. What each one claims is tested with its chapter."""

import html
import json
import re
from random import Random

import pytest

from corta_el_plano.language import sentences
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.polls import RIGHT, poll
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scoring import score
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.engine.steps import Check, Choice, Move
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.visit.render import encoded
from tests.app.lesson.playing import at_step, compute, finished, play_in
from tests.app.tabs import Tab, new_site

SEEDS = {"es": 200, "en": 10}  # a language changes only the words of an exercise
FOREIGN_DECIMAL = {"es": r"\d\.\d", "en": r"\d,\d"}
every_scene = pytest.mark.parametrize("name", SCENES)


def marked_texts_of(step):
    """Each text that may be on screen at one time."""
    texts = [sentences(step.words, getattr(step, "question", "")), sentences(step.then)]
    if isinstance(step, Check):
        wrong = (step.mistake_in(given) for given in (*step.wrong_answers.values(), "-999"))
        texts += [sentences(each.reason, step.hint) for each in wrong]
    return texts


def drawn(play):
    view = stage(play)
    marks = {name: encoded(picture.marks()) for name, picture in view.pictures.items()}
    return view.context["scene_picture"], marks


@every_scene
def test_a_scene_has_a_move_and_short_texts(name, language):
    steps = [each.step for each in finished(name).reached]
    assert any(isinstance(step, Move) for step in steps)
    assert sum(isinstance(step, Check) for step in steps) == SCENES[name].questions
    assert len({step.key for step in steps}) == len(steps)
    for text in (str(text) for step in steps for text in marked_texts_of(step)):
        assert len(text.split()) <= 75, text
        assert not re.search(FOREIGN_DECIMAL[language], text), text
        assert not re.search(r"\bnan\b|None|\*\*|\[|-0[,.]0", text), text


@every_scene
def test_nothing_is_done_before_the_student_does_it(name):
    play = SceneRun(SCENES[name], Answer(), 0, compute)
    assert [each.done for each in play.reached] == [False]
    assert score(play).status == "not started"


@every_scene
def test_every_exercise_has_one_right_answer_and_a_reason_for_each_mistake(name, language):
    for seed in range(SEEDS[language]):
        play = finished(name, seed)
        assert score(play).status == "right at first"
        for check in (each.step for each in play.reached if isinstance(each.step, Check)):
            wrong = check.wrong_answers
            assert wrong, check.key
            for key, given in wrong.items():
                mistake = check.mistake_in(given)
                assert mistake, (seed, check.key, key)
                assert (mistake.key, bool(mistake.reason)) == (key, True), (seed, check.key)
            if isinstance(check, Choice):
                assert (
                    len({str(check.option(key).label) for key in check.options}) == len(wrong) + 1
                )


@every_scene
def test_the_picture_answers_each_mistake(name):
    play = finished(name)
    for index, each in enumerate(play.reached):
        untried = drawn(at_step(play, index, 0))
        for key, given in each.step.wrong_answers.items() if isinstance(each.step, Check) else ():
            assert drawn(at_step(play, index, 0, given)) != untried, (each.step.key, key)


def test_the_right_option_is_not_told_by_its_length_or_its_place(language):
    plays = [finished(name) for name in SCENES]
    checks = [each.step for play in plays for each in play.reached if isinstance(each.step, Choice)]
    longest = 0
    for check in checks:
        others = max(len(str(check.option(key).label)) for key in check.wrong_answers)
        assert len(str(check.solution)) <= 1.2 * others + 3, check.question
        longest += len(str(check.solution)) > others
    assert longest <= 0.4 * len(checks) + 1


@every_scene
def test_a_class_can_be_summed_up(name, language):
    plays = [finished(name, seed) for seed in range(3)]
    absent = SceneRun(SCENES[name], Answer(), 9, compute)
    for index, each in enumerate(plays[0].reached):
        if isinstance(each.step, Check):
            rows = poll(at_step(plays[0], index, 0), [*plays, absent]).rows
            assert {row.key: row.votes for row in rows if any(row.votes)} == {RIGHT: [3, 0]}
    for group in ([absent], [*plays, absent]):
        if not (moves := SCENES[name].sum_up([play.scene for play in group])):
            continue
        marks = moves.picture.marks()
        assert encoded(marks)["frame"]
        # Bokeh draws nothing more once a layer's columns differ in length.
        sizes = {(key.split("/")[0], len(each)) for key, each in marks.items() if "/" in key}
        assert len(sizes) == len(dict(sizes)), sizes
        assert "nan" not in str(moves.remark).split()


def offered(tab, random):
    """A request for each control of the scene on screen."""
    scene = re.search(r'<div class="scene .*?<nav class="onward"', tab.html, re.DOTALL)[0]
    for tag in re.findall(r"<(?:button|input|div)\b[^>]*>", scene):
        found = re.findall(r"""([\w-]+)=(?:"([^"]*)"|'([^']*)')""", tag)
        has = {name: html.unescape(double or single) for name, double, single in found}
        args, value = json.loads(has.get("data-args", "{}")), has.get("value")
        if has.get("type") == "range" and "max" in has:
            low, high, step = (float(has[key]) for key in ("min", "max", "step"))
            value = f"{low + step * random.randint(0, round((high - low) / step)):g}"
        if "data-set" in has:
            value = json.loads(has["data-value"]) if "data-value" in has else value
            yield "set", {"option": has["data-set"], "value": value}
        elif "data-toggle" in has:
            yield "set", {"option": has["data-toggle"], "value": has["aria-pressed"] != "true"}
        elif has.get("data-action", "again") != "again":
            yield has["data-action"], args if value is None else args | {"value": value}
        elif frame := tab.data.get(f"plot/{has.get('data-plot')}/frame"):
            place = {axis: random.uniform(*frame[axis]) for axis in "xy"}
            yield (
                has.get("data-tap", "click"),
                place | {"axis": random.randint(0, 1), "touch": False},
            )
    if "data-respond" in scene:
        yield "respond", {"value": str(random.randint(0, 9))}


@pytest.fixture(scope="module")
def site():
    site = new_site()
    site.pool.sharing_results()
    return site


@every_scene
def test_random_play_never_fails_and_never_changes_an_answer_already_tried(name, site):
    random, solutions = Random(name), {}
    tab = Tab(address=f"?pagina=leccion&escena={name}", site=site)
    for _ in range(120):
        play = play_in(tab.address)
        for each in play.reached:
            if each.mistakes:
                assert solutions.setdefault(each.step.key, each.step.solution) == each.step.solution
        assert solutions.keys() <= {each.step.key for each in play.reached}
        requests = list(offered(tab, random))
        requests += (
            [("next", {})] * (len(requests) + 1) * (play.current.done and not play.is_at_end)
        )
        requests += [("back", {})] * bool((play.index and random.random() < 0.2) or not requests)
        action, args = random.choice(requests)
        assert not tab.do(action, **args).visit.state.alert, (action, args)
        assert not re.search(r"\bnan\b|\bNone\b", tab.html), (action, args)
