"""The lesson around its scenes: moving through it, checks, and what is stored."""

import json
import re
from pathlib import Path

import pytest
from markupsafe import escape
from msgspec import Raw
from msgspec.structs import replace

from corta_el_plano.language import Catalog
from corta_el_plano.lesson.engine.answers import Answer, Lesson
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scoring import score
from corta_el_plano.lesson.engine.steps import read_number
from corta_el_plano.lesson.guide import FILES, guide
from corta_el_plano.lesson.scene_controls import reviews
from corta_el_plano.lesson.script import PLAYABLE, SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.own_data import saved
from tests.app.lesson.playing import AtOnce, at_step, compute, finished, lesson_in, play_in, step_of
from tests.app.tabs import Tab, new_site

SEED = 3
engine = Catalog("corta_el_plano.lesson.engine.")
page = Catalog("corta_el_plano.lesson.")
sheet = Catalog("corta_el_plano.lesson.shared.")

DOCS = Path(__file__).parents[3] / "docs"


def tab_with(at, seed=SEED, **answers):
    site = new_site()
    site.pool.sharing_results()
    return Tab(
        "leccion", links.SavedWork().holding("leccion", Lesson(at, seed, answers)), site=site
    )


def at_the_bags_check(*tries):
    play = finished("bolsa", SEED)
    return tab_with("bolsa", bolsa=at_step(play, len(play.reached) - 1, SEED, *tries).answer)


def feedback(tab):
    return re.search(r'id="feedback".*?</div>', tab.html, re.DOTALL)[0]


def can_go_on(tab):
    return "aria-disabled" not in re.search(r'<button[^>]*id="next"[^>]*>', tab.html)[0]


@pytest.mark.parametrize("text", ["0,375", "0.375", " ,375", "37,5 %", "37.5%", "3/8", "6 / 16"])
def test_a_number_may_be_typed_in_any_usual_way(text):
    assert read_number(text) == pytest.approx(0.375)


@pytest.mark.parametrize("text", ["", "mucho", "3/0", "3/", "%", "1/2/3", "nan", "1e999", "<b>1"])
def test_what_is_not_a_number_is_not_a_try(text):
    tab = at_the_bags_check().do("respond", value=text)
    assert tab.page.notice.id == "not-a-number"
    assert "calcula" not in tab.state.answers["bolsa"].tries


def test_next_waits_for_the_move_and_skip_does_not():
    tab = tab_with("bolsa")
    assert not can_go_on(tab.do("next"))
    assert play_in(tab.address).index == 0
    assert can_go_on(tab.do("draw"))
    assert play_in(tab.do("next").address).index == 1
    assert tab.do("skip").state.at != "bolsa"
    assert score(play_in(tab.do("back").address)).status == "skipped"


def test_a_step_takes_only_its_own_moves():
    tab = tab_with("bolsa").do("draw_many").do("set", option="drawn", value=100).do("nothing")
    assert not can_go_on(tab)


def test_a_mistake_gets_its_reason_then_a_hint_then_the_answer():
    check = step_of("bolsa", "calcula", SEED)
    tab = at_the_bags_check().do("respond", value=check.wrong_answers["escaso"])
    assert escape(check.text["why-escaso"]) in feedback(tab)
    assert escape(check.hint) not in feedback(tab)
    assert escape(check.hint) in feedback(tab.do("respond", value="0,01"))
    assert not can_go_on(tab)
    assert escape(engine("solution", solution=check.solution)) in feedback(tab.do("help"))
    assert can_go_on(tab)


@pytest.mark.parametrize("again", ["0,01", "0.010", "1 %"])
def test_the_same_wrong_number_is_answered_and_costs_no_try(again):
    tab = at_the_bags_check("0,01").do("respond", value=again)
    assert str(engine("same-number")) in feedback(tab)
    assert str(engine("ask-for-hint")) in feedback(tab)
    assert tab.state.answers["bolsa"].tries["calcula"] == ("0,01",)


def test_the_first_try_is_what_is_recorded_also_after_another_attempt():
    check = step_of("bolsa", "calcula", SEED)
    tab = at_the_bags_check(check.wrong_answers["iguales"]).do("respond", value=check.solution)
    result = score(play_in(tab.address))
    assert (result.status, result.right_at_first) == ("right later", 0)
    assert [each.mistake.key for each in result.stumbles] == ["iguales"]
    first = tab.do("again").do("draw").do("again").state.answers["bolsa"].others[0]
    assert score(SceneRun(SCENES["bolsa"], first, SEED, compute)) == result


def test_neighbours_and_second_attempts_get_other_exercises():
    scenes = [SceneRun(SCENES["bolsa"], Answer(attempt=n % 2), n // 2).scene for n in range(40)]
    assert len({scene.exercise() for scene in scenes[::2]}) > 4
    assert (
        sum(a.exercise() != b.exercise() for a, b in zip(scenes[::2], scenes[1::2], strict=True))
        > 12
    )


def test_a_mark_is_never_read_from_the_link():
    assert score(SceneRun(SCENES["bolsa"], Answer(finished=True), 0)).status == "not started"


def test_the_place_and_the_answers_travel_in_the_link_and_the_saved_file():
    tab = at_the_bags_check("0,01").go("bosque").go("leccion")
    assert Tab(address=tab.address).html == tab.html
    slug, link, _ = saved.read(tab.do("save_work").data["file"]["text"].encode())
    assert Tab(slug, link).state == tab.state


def test_a_scene_that_is_unknown_or_damaged_costs_no_other():
    kept = Answer(Raw(b'{"from":"a later release"}'))
    tab = tab_with("futura", futura=kept, bolsa=Answer(Raw(b'{"drawn":-1}')))
    assert tab.state.at == next(iter(SCENES))
    assert str(page("damaged-scene")) in tab.do("go", address="?pagina=leccion&escena=bolsa").html
    assert str(page("unknown-scene")) in tab.do("go", address="?pagina=leccion&escena=otra").html
    assert (tab.state.at, tab.state.answers["futura"]) == ("bolsa", kept)


def whole_lesson():
    """Every scene finished, each check at the second try."""
    answers = {}
    for name in SCENES:
        play = finished(name, SEED)
        tries = {
            each.step.key: (next(iter(each.step.wrong_answers.values())), *each.tries)
            for each in play.reached
            if each.mistakes
        }
        last = len(play.reached) - 1
        answers[name] = replace(
            play.answer, tries=play.answer.tries | tries, step=last, finished=True
        )
    return answers


def test_the_whole_lesson_fits_a_link_and_is_the_last_work_that_it_gives_up():
    link = links.SavedWork().holding("leccion", Lesson("resumen", SEED, whole_lesson()))
    assert len(links.encode(link)) < links.LONGEST / 2
    noise = [Raw(json.dumps([hash((n, m)) for m in range(200)]).encode()) for n in range(4)]
    crowded = replace(link, sections=link.sections | dict(zip("abcd", noise, strict=True)))
    assert list(crowded.trimmed().sections) == ["leccion", "d"]


def test_the_summary_counts_every_miss_and_leads_back_to_a_fresh_attempt():
    answers = whole_lesson()
    answers["resumen"] = replace(
        answers["resumen"], tries={"diferencia": ("<img src=x> **[a|b]**",)}
    )
    tab = tab_with("resumen", **answers)
    all_done = str(sheet("scenes-done", done=len(SCENES) - 1, scenes=len(SCENES) - 1))
    assert all_done in tab.html
    assert "&lt;img src=x&gt; **[a|b]**" in tab.html
    misses = [len(each.first.stumbles) for each in reviews(answers, SEED, AtOnce)]
    assert sum(misses) == sum(scene.questions for scene in SCENES.values())
    assert str(sheet("right-at-first", right=0, questions=sum(misses))) in tab.html
    for count in set(misses):
        ending = str(sheet("scene-missed", scene="|", misses=count)).partition("|")[2]
        assert tab.html.count(ending) == misses.count(count)
    play = play_in(tab.do("again", scene="bolsa").address)
    assert (play.scene.name, play.answer.attempt, play.index) == ("bolsa", 1, 0)
    tab.do("go", address="?pagina=leccion&escena=resumen")
    assert all_done in tab.html


def test_a_lesson_stored_in_version_1_keeps_its_marks():
    sample = json.loads((Path(__file__).parent / "lesson-v1.json").read_text(encoding="utf-8"))
    lesson = links.decode(sample["estado"]).read("leccion", Lesson)
    for name, mistakes in sample["first mistakes"].items():
        play = SceneRun(PLAYABLE[name], lesson.answers[name], lesson.seed, compute)
        assert play.finished, name
        assert {each.check.key: each.mistake.key for each in score(play).stumbles} == mistakes


def test_the_scene_that_was_split_keeps_its_answers_in_its_two_parts():
    sample = json.loads((Path(__file__).parent / "lesson-v1.json").read_text(encoding="utf-8"))
    tab = Tab(address=f"?pagina=leccion&escena=softmax&estado={sample['estado']}")
    lesson, found = tab.state, {}
    for name in ("probabilidades", "histogramas"):
        play = SceneRun(SCENES[name], lesson.answers[name], lesson.seed, compute)
        assert play.finished
        found |= {each.check.key: each.mistake.key for each in score(play).stumbles}
    assert (lesson.at, found) == ("probabilidades", sample["first mistakes"]["softmax"])


def test_a_retry_stored_by_7fa2244_keeps_both_its_marks():
    sample = json.loads((Path(__file__).parent / "kept-7fa2244.json").read_text(encoding="utf-8"))
    [kept] = map(json.loads, sample["localStorage"].values())
    lesson = lesson_in(kept["lessons"][1]["address"])
    found = {
        one.scene.name: ", ".join(f"{r.right_at_first}/{r.checks}" for r in (one.first, one.best))
        for one in reviews(lesson.answers, lesson.seed, AtOnce)
    }
    assert found == sample["first and last attempts"]


def test_the_teachers_guide_is_what_the_scenes_say(language):
    notes = (DOCS / FILES[language][0]).read_text(encoding="utf-8")
    assert notes == guide(), "run python -m corta_el_plano.lesson.guide docs"
