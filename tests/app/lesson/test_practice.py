"""«Otro ejercicio», «Practicar» and «La fórmula»."""

import json
import re
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from corta_el_plano.code import course
from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.answers import Answer, Lesson, Practice
from corta_el_plano.lesson.engine.practice import Drill, mastered
from corta_el_plano.lesson.engine.scoring import score
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.engine.steps import Check
from corta_el_plano.lesson.script import CHAPTERS, PLAYABLE, SCENES
from corta_el_plano.live.link import link as links
from tests.app.lesson.playing import finished
from tests.app.tabs import Tab


def missing(name):
    """Finished, with every check right at the second try."""
    play = finished(name)
    checks = [each.step for each in play.reached if isinstance(each.step, Check)]
    slow = {each.key: (next(iter(each.wrong_answers.values())), each.accepted) for each in checks}
    return play.given(replace(play.answer, tries=play.answer.tries | slow, finished=True, step=99))


def lesson_with(*names, at="", locale="es"):
    lesson = Lesson(names[0], 0, {name: missing(name).answer for name in names})
    saved = links.encode(links.SavedWork().holding("leccion", lesson))
    return Tab(address=f"?pagina=leccion&escena={at or names[0]}&estado={saved}", locale=locale)


def reply(tab, right=True):
    step = tab.page._controls._drill().rounds[-1].current.step
    if not right:
        tab.do("respond", value=next(iter(step.wrong_answers.values())))
    return tab.do("respond", value=step.accepted)


@pytest.mark.parametrize("name", PLAYABLE)
def test_every_missed_check_can_be_mastered_and_new_numbers_are_new(name):
    play = missing(name)
    assert mastered(play, score(play)) == 0
    for key in play.answer.missed:
        solutions = [str(each.step.solution) for each in play.reached if each.step.key == key]
        for _ in range(2 if key in play.scene.varied else 1):
            play = play.given(Drill(play, key).opened())
            drill = Drill(play, key)
            round = drill.rounds[-1]
            assert (round.current.step.key, round.current.done) == (key, False)
            assert stage(round).context["scene_picture"]
            assert not drill.is_mastered
            solutions.append(str(round.current.step.solution))
            play = play.given(drill.answered(round.respond(round.current.step.accepted)))
        assert key not in play.scene.varied or solutions[0] != solutions[1] != solutions[2]
    assert (mastered(play, score(play)), score(play).right_at_first) == (play.scene.questions, 0)
    assert play.answer.was_mastered


def test_it_takes_two_in_a_row_and_leaving_does_not_pass_one_over():
    tab = lesson_with("bolsa")
    assert ('class="done"' in tab.html, "mastered" in tab.html) == (True, False)
    reply(tab.do("another")).do("next")
    before = tab.state.answers["bolsa"].practice
    assert tab.do("next").do("back").do("another").state.answers["bolsa"].practice == before
    reply(reply(tab, right=False).do("next"))
    assert 'id="mastered"' not in tab.html
    assert 'id="mastered"' in reply(Tab(address=tab.address).do("next")).html
    reply(tab.do("next")).do("next")
    assert ('class="mastered done"' in tab.html, 'id="another"' in tab.html) == (True, False)
    assert tab.state.at == "bolsa"


def test_practice_mixes_what_was_missed_until_nothing_is_left():
    tab, asked = lesson_with("bolsa", "ganancia", at="resumen").do("practise"), []
    while step := tab.state.answers[tab.state.at].practising:
        asked.append(f"{tab.state.at}/{step}")
        reply(tab).do("next")
    assert asked[:3] == ["bolsa/calcula", "ganancia/calcula", "ganancia/porque"]
    assert sorted(asked[3:]) == ["bolsa/calcula", "ganancia/calcula"]
    assert 'id="practise"' not in tab.html


def test_a_claim_of_mastery_earns_nothing_and_joining_copies_loses_none():
    play = missing("bolsa")
    claimed = replace(play.answer, practice={"calcula": Practice(((1, ("7",)),), True)})
    assert mastered(play.given(claimed), score(play)) == 0
    later = replace(play.answer, edits=50)
    for copies in ((claimed, later), (later, claimed)):
        assert record.gathered(copies).practice == claimed.practice
    assert not Answer().was_mastered


@pytest.mark.parametrize("name", SCENES)
def test_a_formula_is_mathml_with_the_scenes_figures(name, language):
    steps = [(each.step.key, each.step.text.values) for each in finished(name).reached]
    formula = SCENES[name].formula
    assert formula.worked.keys() <= dict(steps).keys()
    for done in range(len(steps) + 1):
        for line in (line for _, lines in formula.shown(steps[:done]) for line in lines):
            assert not re.search(r"[\\@]", "".join(ElementTree.fromstring(line).itertext())), line


def test_a_formula_is_folded_and_gives_no_answer_away():
    tab = lesson_with("bolsa")
    assert "<math" not in tab.html
    figure = f">{finished('bolsa').reached[-1].step.text.values['total']}</mtext>"
    assert figure in tab.do("fold", is_open=True).html
    tab.do("another")
    total = tab.page._controls._drill().rounds[-1].current.step.text.values["total"]
    figure = f"<mtext>{total}</mtext>"
    assert "Cuando avances" in tab.html  # and not an earlier step's figures, of another bag
    assert (figure in tab.html, figure in reply(tab).html) == (False, True)


def test_a_chapters_notebook_is_solved_up_to_its_part(language):
    def first_gap(start):
        cells = [
            "".join(each["source"]) for each in json.loads(course.file(False, start)[1])["cells"]
        ]
        gap = next(
            (at for at, each in enumerate(cells) if "raise NotImplementedError(" in each), None
        )
        return len(re.findall(r"(?m)^## ", "\n".join(cells[:gap])))

    assert [first_gap(each.notebook_part) for each in CHAPTERS] == [1, 3, 4, 6, 7]
