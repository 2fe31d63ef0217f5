"""The three rounds, and what the board says of them."""

import re

import pytest

from corta_el_plano.language import shared
from corta_el_plano.teaching.classroom.model import results
from corta_el_plano.teaching.classroom.model.seat import BURST, UPDATES_A_SECOND
from tests.app.teaching.classroom.school import (
    CLICK,
    TWO_REGIONS,
    main_of,
    seat_of,
    table,
)
from tests.app.teaching.words import REST, message, said, written


def test_the_first_round_sends_no_numbers_and_ends_with_the_reveal(school):
    board = school.teacher(at="ronda-1")
    pupil = school.student(board.room.code).do("click", **CLICK | {"x": 7}).do("click", **CLICK)
    assert "0,066" not in str(pupil.replies)
    board.do("reveal", value=True)
    assert "0,066" in main_of(pupil)
    assert said("classroom/student/not-now") in pupil.do("click", **CLICK | {"x": 3.6}).html


@pytest.mark.parametrize("stop", ["ronda-1", "ronda-2", "ronda-3"])
@pytest.mark.parametrize("seen_by", ["reveal", "end"])
def test_a_round_whose_scores_were_seen_stays_closed(school, stop, seen_by):
    board = school.teacher(at=stop)
    pupil = school.student(board.room.code).do("click", **CLICK)
    before = table(board)
    which = {"code": board.room.code} if seen_by == "end" else {}
    board.do(seen_by, value=True).do(seen_by, value=False, **which)
    assert said("classroom/student/not-now") in pupil.wait().do("click", **CLICK | {"x": 3.6}).html
    assert table(board) == before


def test_a_stray_press_of_the_clicker_closes_no_round(school):
    board = school.teacher(at="ronda-2")
    pupil = school.student(board.room.code)
    assert re.search(r'id="following"[^>]*ArrowRight', board.wait().html)
    board.do("go_on", stop="ronda-3", slide="", at=["ronda-2", ""]).do("show", stop="ronda-2")
    assert TWO_REGIONS in pupil.wait().do("click", **CLICK).html
    assert re.search(r'id="reveal"[^>]*ArrowRight', board.wait().html)


@pytest.mark.parametrize("x", [3.5, 3.6])
def test_the_phone_and_the_board_credit_the_same_cuts(school, x):
    board = school.teacher(at="ronda-1")
    pupil = school.student(board.room.code).do("click", **CLICK | {"x": x})
    remark = board.do("reveal", value=True).page.view().context["remark"]
    assert (remark.values["found"], remark.values["total"]) == (1, 1)
    assert said("classroom/model/best-cut-found", best=REST, gain=0) in main_of(pupil)


@pytest.mark.parametrize("stop", ["ronda-2", "ronda-3"])
def test_no_screen_has_the_score_on_new_points_before_the_reveal(school, stop):
    board = school.teacher(at=stop)
    pupil = school.student(board.room.code).do("click", **CLICK)
    seat = seat_of(pupil)
    score = f"{100 * seat.entry(board.room.direction.round).scores.validation:.1f}".replace(
        ".", ","
    )
    board.wait().set(shown=seat.number)
    assert str(shared("validation")) not in str(board.replies[-3:])
    assert f"{score}\xa0%" not in board.html + pupil.html
    board.do("reveal", value=True)
    assert f"{score}\xa0%" in main_of(board)
    assert f"{score}\xa0%" in main_of(pupil)
    assert len(pupil.do("undo").state.done) == 1


def test_a_flood_is_refused_and_a_pause_loses_no_cut(school):
    board = school.teacher(at="ronda-2")
    pupil = school.student(board.room.code)
    for _ in range(BURST):
        pupil.do("undo")
    assert (
        said("classroom/model/too-fast", rate=UPDATES_A_SECOND) in pupil.do("click", **CLICK).html
    )
    school.now += 1
    screen = pupil.replies[-1]["screen"]
    board.do("pause", value=True)
    assert 'id="on-hold"' in pupil.do("click", screen=screen, **CLICK).html
    assert (
        said("classroom/teacher/board/paused") in board.wait().set(shown=seat_of(pupil).number).html
    )
    board.do("pause", value=False)
    assert said("classroom/student/paused") not in pupil.wait().html
    assert table(board)[0][
        str(message("classroom/model/column-regions", round=2)["training"])
    ] == f"{30 / 44:.4f}".replace(".", ",")


def test_a_move_sent_again_after_a_lost_reply_counts_once_even_after_a_restart(school):
    code = school.teacher(at="ronda-2").room.code
    pupil = school.student(code).do("click", **CLICK)
    pupil.do("click", move="second", **CLICK | {"x": 2}).do("undo", move="third")
    school.restart()
    again = school.student(code, pupil.kept)
    again.do("click", move="second", **CLICK | {"x": 2}).do("undo", move="third")
    assert (len(again.state.moves), again.state.undone) == (2, 1)


def test_a_move_stays_in_its_round(school):
    board = school.teacher(at="ronda-2")
    pupil = school.student(board.room.code)
    seen = pupil.replies[-1]["screen"]
    board.do("show", stop="ronda-3")
    assert not seat_of(pupil.do("click", screen=seen, **CLICK)).has_work


def test_a_student_is_told_of_a_cut_that_came_too_late_but_not_of_one_that_counted(school):
    board = school.teacher(at="ronda-2")
    pupil = school.student(board.room.code).do("click", move="stored", **CLICK)
    seen = pupil.replies[-1]["screen"]
    board.do("show", stop="ronda-3")
    pupil.do("click", screen=seen, move="stored", **CLICK).do("aim", screen=seen)
    assert said("classroom/student/too-late") not in pupil.html
    assert said("classroom/student/too-late") in pupil.do("click", screen=seen, **CLICK).html
    assert said("classroom/student/too-late") not in pupil.do("click", **CLICK).html


def test_a_removed_students_tree_leaves_the_vote(school):
    board = school.teacher(at="ronda-3")
    one, other = (school.student(board.room.code).do("click", **CLICK | {"x": x}) for x in (3, 7))
    number = seat_of(other).number
    kept, forest = table(board.do("remove", number=number))
    assert kept[written("classroom/model/column-alias")] == seat_of(one).alias
    validation = str(message("classroom/model/column-regions", round=3)["validation"])
    assert forest[validation] == kept[validation]
    assert said("classroom/student/removed") in main_of(other)
    assert said("classroom/student/removed") in school.student(board.room.code, other.kept).html
    board.do("remove", number=number, value=False)
    assert TWO_REGIONS in other.do("enter", code=board.room.code, kept=other.kept).html


@pytest.mark.parametrize(
    ("forest", "id", "values"),
    [
        (0.95, "forest-wins", {}),
        (0.9, "forest-ties", {"beaten": 1, "total": 2, "best": "b"}),
        (0.7, "forest-loses", {"beaten": 0, "total": 2, "best": "b", "top": 0.9}),
    ],
)
def test_the_board_says_what_really_happened(forest, id, values):
    standing = results.forest_remark(forest, [("a", 0.8), ("b", 0.9)], True).items[1]
    assert (standing.id, standing.values) == (id, values)


def test_a_forest_that_beats_no_tree_says_so_in_words():
    for forest in (0.8, 0.7):
        standing = results.forest_remark(forest, [("a", 0.8), ("b", 0.8)], True).items[1]
        assert standing.values["beaten"] == 0
        assert "2" not in str(standing)


def test_of_the_trees_that_validate_best_the_board_names_the_smallest():
    trees = [("a", 9, 1.0, 0.9), ("b", 4, 0.9, 0.9), ("c", 2, 0.7, 0.8)]
    best, worse = results.own_trees_remark(trees).items
    assert (best.values["best"], best.values["tied"]) == ("b", 1)
    assert worse.values == {"worse": 1, "total": 3}
