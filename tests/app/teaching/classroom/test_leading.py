"""A class on the lesson's scenes: the pace, the votes, the chain, and what each screen may show."""

import html
import json
import re

import msgspec
import numpy as np
import pytest
from markupsafe import escape
from msgspec.structs import replace

from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.steps import Check, Move
from corta_el_plano.lesson.scene_controls import conflict
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.pages.boosting.wave import wave
from corta_el_plano.teaching.classroom.model.plan import PLANS, STOPS
from ensembles import DecisionTreeRegressor
from tests.app.lesson.playing import compute
from tests.app.tabs import Tab
from tests.app.teaching.classroom.school import (
    attendance,
    main_of,
    seat_of,
    statuses,
    table,
)
from tests.app.teaching.words import REST, said, written


def play_of(pupil):
    return pupil.wait().page._player.play()


def with_moves_made(pupil, room, name):
    """The scene's example moves, as if the student had made them."""
    seat = seat_of(pupil)
    answer = room.answer_of(seat, name)
    moves = msgspec.json.encode(SceneRun(SCENES[name], answer, None, compute).scene.example())
    pupil.wait().page._keep(replace(answer, moves=msgspec.Raw(moves)))
    return pupil.do("nothing")


def go_on(pupil):
    """Through guesses and moves already made, up to whatever has to be waited for or answered."""
    while True:
        play = play_of(pupil)
        step = play.current.step
        if play.can_go_on:
            pupil.do("next")
        elif not (play.current.done or isinstance(step, Check | Move)):
            pupil.do("respond", value=step.accepted)
        else:
            return step


def press(board, button):
    tag = re.search(rf'<button id="{button}"[^>]*>', board.wait().html)[0]
    assert "aria-disabled" not in tag, button
    args = json.loads(html.unescape(re.search(r"data-args='([^']*)'", tag)[1]))
    return board.do(re.search(r'data-action="(\w+)"', tag)[1], **args)


def votes(screen):
    return [int(each) for each in re.findall(r"""class="votes.*?<b>(\d+)""", main_of(screen))]


def at_the_bags_question(school, size):
    board = school.teacher(["bolsa", "ganancia"], at="bolsa")
    pupils = [school.student(board.room.code) for _ in range(size)]
    checks = [go_on(with_moves_made(pupil, board.room, "bolsa")) for pupil in pupils]
    assert len({str(check.words) for check in checks}) == 1
    return press(board, "following"), pupils, checks[0]


def test_the_plans_take_the_time_that_they_say():
    assert 40 <= PLANS["50"].minutes <= 47
    assert 75 <= PLANS["90"].minutes <= 87
    assert set(PLANS["entera"].stops) >= SCENES.keys()


def test_a_question_is_voted_twice_and_answered_only_at_the_reveal(school):
    board, pupils, check = at_the_bags_question(school, 3)
    wrong = check.wrong_answers["escaso"]
    pupils[0].do("respond", value="0,99")
    for pupil, given in zip(pupils, [check.solution, wrong, wrong], strict=True):
        assert "voto está guardado" in pupil.do("respond", value=given).do("help").do("next").html
    assert attendance(3, 3, "answered") in main_of(board)
    private = school.private(board)
    reason = str(check.mistake_in(wrong).reason)
    assert (
        said("classroom/teacher/private/commonest-mistake", votes=2, total=3, answer=REST)
        in private.html
    )
    assert reason in private.html

    press(board, "vote-again")
    assert (
        "Segundo voto" in main_of(pupils[1]),
        attendance(0, 3, "answered") in main_of(board),
    ) == (True, True)
    for pupil, given in zip(pupils, [check.solution, check.solution, wrong], strict=True):
        pupil.do("respond", value=given)
    hidden = main_of(board) + str(pupils[2].replies)
    assert (
        check.solution in hidden,
        escape(check.mistake_in(wrong).reason) in hidden or reason in hidden,
        votes(board),
    ) == (False, False, [])

    assert votes(press(board, "reveal")) == [1, 2, 2, 1]
    assert ["Eso es" in main_of(pupil) for pupil in pupils] == [True, True, False]
    assert escape(check.mistake_in(wrong).reason) in pupils[2].html
    assert statuses(board, "bolsa") == ["right at first", "right later", "working"]
    pupils[2].do("respond", value=check.solution)
    assert votes(board) == [1, 2, 2, 1]


def test_the_class_is_held_on_a_scene_or_moves_within_a_range(school):
    board = school.teacher(["a-ojo", "ronda-1", "bolsa", "ganancia"], at="a-ojo")
    pupil = school.student(board.room.code)
    assert play_of(pupil.do("skip").do("back")).scene.name == "a-ojo"
    board.do("open_range", value="bolsa")
    assert play_of(pupil.do("skip").do("skip")).scene.name == "bolsa"
    check = go_on(with_moves_made(pupil, board.room, "bolsa"))
    assert "Eso es" in pupil.do("respond", value=check.solution).html
    board.do("show", stop="bolsa", slide=check.key)
    assert "Eso es" in main_of(pupil)
    press(board.do("show", stop="a-ojo").do("open_range", value="bolsa"), "following")
    assert play_of(pupil).scene.name == "ganancia"


@pytest.mark.parametrize("name", SCENES)
def test_a_clicker_takes_the_class_through_every_scene(school, name):
    board = school.teacher([name, "ronda-1"], at=name)
    room, surprises = board.room, 0
    pupils = [with_moves_made(school.student(room.code), room, name) for _ in range(2)]
    school.student(room.code)
    while not (room.direction.slide == "." and room.direction.is_revealed):
        for pupil in pupils:
            step, play = go_on(pupil), play_of(pupil)
            surprises += play.awaits_surprise
            if isinstance(step, Check) and not play.current.done:
                pupil.do("respond", value=step.accepted)
                assert str(step.then)[:40] not in re.sub("<.*?>", "", html.unescape(pupil.html))
        has_plot = any(key.startswith("plot/") for key in board.data)
        assert has_plot or re.search("<figure|data-hand", main_of(board))
        assert 'id="alert"' not in board.html + pupil.html
        press(board, re.search(r'<button id="([\w-]+)"[^>]*ArrowRight', board.wait().html)[1])
    for pupil in pupils:
        go_on(pupil)
    assert attendance(2, 3, "finished") in main_of(board)
    assert bool(surprises) == (name in ("puntos-nuevos", "bagging", "tabla"))
    assert statuses(board, name) == ["right at first", "right at first", "not started"]
    private = school.private(board)
    assert private.html.count('<td class="right-at-first"') == 2


def test_the_board_shows_the_class_forest_while_students_count_different_votes(school, same_draws):
    same_draws.seed(10)
    board = school.teacher(["bagging"], at="bagging")
    pupils = [school.student(board.room.code) for _ in range(9)]
    checks = [go_on(with_moves_made(pupil, board.room, "bagging")) for pupil in pupils]
    assert len({check.right for check in checks}) > 1
    board.do("show", stop="bagging", slide="empate")
    assert 'id="class-picture"' in main_of(board)
    assert "%" not in re.sub("<.*?>", "", main_of(board))


def test_the_class_boosts(school):
    board = school.teacher(["cadena"], at="cadena")
    pupils = [school.student(board.room.code) for _ in range(3)]
    x, y = wave().x, wave().y
    predictions = np.full(len(y), y.mean())

    def stump(cut):
        side = (x > 6 * cut / 120).astype(float)[:, None]
        return DecisionTreeRegressor(max_depth=1).fit(side, y - predictions).predict(side)

    def error(heights):
        return np.mean((y - heights) ** 2)

    for cuts in ((20, 62, 100), (10, 62, 110)):
        for pupil, cut in zip(pupils, cuts, strict=True):
            pupil.wait().do("propose", cut=cut)
        assert 'class="proposals"' not in main_of(board)
        gaps = [(wave().gaps[wave().gap_near(6 * cut / 120)]) * 20 for cut in cuts]
        predictions = min((predictions + stump(gap) for gap in gaps), key=error)
        press(press(board, "reveal"), "add-best")
        figure = f"<strong>{error(predictions):.3f}</strong>".replace(".", ",")
        assert figure in board.html
        assert all(figure in main_of(pupil) for pupil in pupils)
    assert len(board.do("add_stump", gap=3, after=1).room.direction.chain) == 2
    assert len(press(board, "drop-stump").room.direction.chain) == 1
    assert said("classroom/student/chain/proposed", condition=REST) in main_of(pupils[0])


def test_a_students_answers_become_their_own_lesson_when_the_room_ends(school):
    board, [pupil], check = at_the_bags_question(school, 1)
    pupil.do("respond", value=check.wrong_answers["escaso"])
    board.do("reveal", value=True)
    pupil.do("respond", value=check.solution)
    board.do("end")
    assert "fallaste 1 pregunta" in main_of(pupil)
    at_home = Tab(address="?pagina=leccion&escena=bolsa&" + pupil.address.partition("&")[2])
    assert escape(check.words) in at_home.html
    assert "Eso es" in at_home.html


def test_students_share_their_exercises_but_not_their_samples(school):
    board = school.teacher(["bagging"], at="bagging")
    scenes = [play_of(school.student(board.room.code)).scene for _ in range(6)]
    assert len({scene.points.X.tobytes() for scene in scenes}) > 3
    assert len({scene.random("any").randint(10**6) for scene in scenes}) == 1


def test_a_first_try_cannot_be_copied_from_the_board_or_rewritten(school):
    board, (voter, late), check = at_the_bags_question(school, 2)
    voter.do("respond", value=check.wrong_answers["escaso"])
    board.do("reveal", value=True)
    late.do("respond", value=check.solution)
    assert votes(board) == [0, 1]
    board.do("reveal", value=False)
    voter.do("respond", value=check.solution)
    header = written("classroom/model/column-right", stop=STOPS["bolsa"].title)
    assert [row[header] for row in table(board)] == ["0", "0"]


def test_the_private_view_opens_covered_and_a_reconnection_leaves_it_as_it_was(school):
    board, _, check = at_the_bags_question(school, 1)
    address = html.unescape(re.search(r'href="(\?pagina=docente[^"]*)', board.html)[1])

    def opened(memo=""):
        tab = Tab(address=address, site=school.site, memo=memo)
        return tab.do("arrive", secrets=[board.secret])

    private = opened()
    assert check.solution not in str(private.replies)
    assert check.solution in main_of(press(private, "uncover"))
    assert check.solution in main_of(opened(private.data["memo"]))
    assert check.solution not in main_of(Tab(address=private.address, site=school.site))
    assert (check.solution in main_of(press(private, "cover")), "memo" in private.data) == (
        False,
    ) * 2


def test_whoever_only_saw_the_answer_is_not_said_to_be_right(school):
    board, pupils, check = at_the_bags_question(school, 3)
    board.do("open_range", value="bolsa")
    for pupil in pupils:
        pupil.wait().do("respond", value="0,99")
    pupils[0].do("help").do("help")
    pupils[1].do("respond", value="0,98").do("respond", value="0,97")
    pupils[2].do("help").do("respond", value=check.solution)
    assert statuses(board, "bolsa") == ["shown", "shown", "right later"]
    assert attendance(3, 3, "finished") in board.html
    assert school.private(board).html.count('<td class="shown"') == 2
    board.do("end")
    assert "1 de 2 escenas hechas" in main_of(pupils[0])


def test_each_vote_calls_back_a_student_who_is_on_another_page(school):
    board = school.teacher(["bolsa", "cadena"], at="bolsa")
    pupil = with_moves_made(school.student(board.room.code), board.room, "bolsa")
    go_on(pupil)
    for button, says in (("following", "Vota:"), ("vote-again", "Segundo voto")):
        pupil.go("plano")
        press(board, button)
        assert says in main_of(pupil)
    board.do("show", stop="cadena")
    pupil.wait().go("plano")
    board.do("add_stump", gap=3, after=0)
    assert said("classroom/student/chain/stump", number=2) in main_of(pupil)


def test_hiding_the_stumps_lets_nobody_copy_the_best(school):
    board = school.teacher(["cadena"], at="cadena")
    pupil = school.student(board.room.code).do("propose", cut=20)
    proposed = seat_of(pupil).record.stumps
    board.do("reveal", value=True).do("reveal", value=False)
    assert seat_of(pupil.wait().do("propose", cut=62)).record.stumps == proposed
    board.do("add_stump", gap=3, after=0).do("drop_stump", keep=0)
    assert seat_of(pupil.wait().do("propose", cut=62)).record.stumps != proposed


def test_a_vote_whose_answer_was_in_the_summary_stays_cast(school):
    board, [pupil], check = at_the_bags_question(school, 1)
    pupil.do("respond", value=check.wrong_answers["escaso"])
    board.do("end").do("end", code=board.room.code, value=False)
    pupil.wait().do("respond", value=check.solution)
    assert statuses(board, "bolsa") == ["right later"]


def test_a_teacher_picks_scenes_by_their_topic_too(school):
    screens = school.lobby(), school.lobby().set(plan="elegir"), school.teacher("90"), Tab("tarea")
    for screen in screens:
        words = re.sub(r"<.*?>|·", "", main_of(screen)).split()
        assert f"{STOPS['bolsa'].title} {STOPS['bolsa'].topic}" in " ".join(words)


def test_a_vote_that_was_answered_in_a_range_stays_answered(school):
    board, [pupil], check = at_the_bags_question(school, 1)
    pupil.do("respond", value=check.wrong_answers["escaso"])
    board.do("open_range", value="bolsa").do("open_range", value="")
    assert escape(check.mistake_in(check.wrong_answers["escaso"]).reason) in main_of(pupil)


def test_a_press_on_a_screen_that_lags_does_nothing(school):
    board, _, check = at_the_bags_question(school, 1)
    at = ["bolsa", check.key]
    before = board.do("show", stop="ganancia").room.direction
    board.do("reveal", value=True, at=at).do("vote_again", at=at)
    assert board.do("go_on", stop="bolsa", slide=".", at=at).room.direction == before


def test_a_student_is_told_of_a_vote_that_came_after_the_class_moved_on(school):
    board, [pupil], check = at_the_bags_question(school, 1)
    seen = pupil.wait().replies[-1]["screen"]
    board.do("show", stop="ganancia")
    assert "no se ha guardado" in pupil.do("respond", screen=seen, value=check.solution).html
    assert check.key not in seat_of(pupil).record.answers["bolsa"].tries


def test_the_clicker_waits_for_a_scene_that_is_being_computed(school):
    board = school.teacher(["bagging", "cadena"])
    board.patient = False
    school.site.pool._cache = {}
    board.do("show", stop="bagging").visit.state.unsaved = 0
    assert re.search(r'id="following"[^>]*aria-disabled', board.visit.screen().html)


def test_in_a_range_the_new_points_wait_for_either_of_the_teachers_screens(school):
    board = school.teacher(["puntos-nuevos"], at="puntos-nuevos")
    board.do("open_range", value="puntos-nuevos")
    pupil = with_moves_made(school.student(board.room.code), board.room, "puntos-nuevos")
    go_on(pupil)
    assert (
        "84,5" in str(pupil.replies),
        said("classroom/teacher/reveal-new-points", waiting=1) in main_of(board),
    ) == (False, True)
    press(school.private(board), "reveal-puntos-nuevos")
    assert "84,5" in pupil.wait().do("next").html


def test_a_room_that_goes_on_another_day_brings_the_students_lesson_up_to_date(school):
    board, [pupil], check = at_the_bags_question(school, 1)
    board.do("end").do("end", code=board.room.code, value=False)
    pupil.wait().do("respond", value=check.solution)
    board.do("end")
    assert pupil.wait().link.read("leccion", Lesson).answers["bolsa"].finished


def test_a_guess_called_the_other_keeps_its_words(school):
    board = school.teacher(["a-ojo"], at="a-ojo")
    rows = board.page.controls.work_on("a-ojo").poll("duelo").rows
    assert [row.label for row in rows].count("El otro") == 1


def test_the_board_shows_no_example_for_a_question_on_own_work(school):
    board = school.teacher(["bagging"], at="bagging")
    work = board.page.controls.work_on("bagging")
    steps = (each.step for each in work.example.reached)
    step = next(each for each in steps if getattr(each, "about_own_work", False))
    board.do("show", stop="bagging", slide=step.key)
    assert said("classroom/teacher/board/answer-your-own") in board.html
    assert said("classroom/teacher/board/nobody-answered") in board.do("reveal", value=True).html


@pytest.mark.parametrize("name", SCENES)
def test_the_board_draws_each_known_mistake_only_once_revealed(school, name):
    board = school.teacher([name], at=name)
    work = board.page.controls.work_on(name)
    checks = [each.step for each in work.example.reached if isinstance(each.step, Check)]
    for check in (each for each in checks if not each.about_own_work):
        board.do("show", stop=name, slide=check.key)
        for key in check.wrong_answers:
            assert work.example_with(check.key, check.wrong_answers[key]).moment.mistake == key
            assert "said wrong" not in board.set(mistake=f"{name}/{check.key}/{key}").html


def test_a_mistakes_reason_comes_with_its_picture(school):
    board = school.teacher(["a-ojo"], at="a-ojo")
    board.do("show", stop="a-ojo", slide="lee").do("reveal", value=True)
    solved = dict(board.data)
    assert "said wrong" in board.set(mistake="a-ojo/lee/otro-eje").html
    assert any(board.data[key] != solved.get(key) for key in board.data if key.startswith("plot/"))


def test_going_back_returns_to_the_end_of_the_scene_just_left(school):
    board = school.teacher(["a-ojo", "bolsa"], at="a-ojo").do("show", stop="a-ojo", slide=".")
    board.do("go_on", stop="bolsa", slide="", at=["a-ojo", "."])
    assert board.page.view().context["previous"] == ("a-ojo", ".")


@pytest.mark.parametrize(
    ("name", "label"),
    {
        "bolsa": "Unas 40",
        "ganancia": "El B",
        "umbral": "Vertical",
        "profundidad": "3",
        "varianza": "Completo",
        "bootstrap": "Unos 15",
        "bosque": "Todos",
        "tasa": "30",
        "pasajero": "Igual",
    }.items(),
)
def test_the_closing_board_marks_the_guess_that_came_true(school, name, label):
    board = school.teacher([name], at=name).do("show", stop=name, slide=".")
    assert "✓" not in main_of(board)
    assert re.findall(r"<p>([^<]*) ✓", main_of(board.do("reveal", value=True))) == [label]


def answered_in_two_ways(school):
    """A room's question, and a link in which its student has answered it otherwise at home."""
    board, [pupil], check = at_the_bags_question(school, 1)
    code = board.room.code
    board.do("open_range", value="bolsa").do("end")
    address = "?pagina=leccion&escena=bolsa&estado="
    link = Tab(address=address + links.encode(pupil.wait().link)).do("back").do("next").link

    def at_home(given):
        tab = Tab(address=address + links.encode(link))
        return links.encode(tab.do("respond", value=given).link)

    board.do("end", code=code, value=False)
    pupil.wait().do("respond", value=check.solution)
    return board, pupil, at_home


def test_a_student_is_told_when_the_rooms_answer_and_their_own_disagree(school):
    board, pupil, at_home = answered_in_two_ways(school)
    told = str(conflict(["bolsa"]))
    address = f"?aula={board.room.code}&estado="
    other_tab = school.student(board.room.code, pupil.kept, address + at_home("0,99"))
    assert told not in other_tab.html
    board.do("end")
    assert (told in other_tab.wait().html, told in pupil.wait().html) == (True, False)
    assert len(other_tab.link.read("leccion", Lesson).answers["bolsa"].attempts) == 2


def test_a_student_is_told_when_the_two_links_that_they_enter_with_disagree(school):
    board, pupil, at_home = answered_in_two_ways(school)
    code, told = board.room.code, str(conflict(["bolsa"]))
    address = f"?aula={code}&estado={at_home('0,99')}"
    assert told in school.student(code, pupil.kept, address, work=at_home("0,98")).html
    assert told not in school.student(code, pupil.kept, address, work=at_home("0,99")).html
