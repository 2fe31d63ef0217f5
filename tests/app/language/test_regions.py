"""Each visitor reads and types numbers as their region does, and is marked like any other."""

import csv
import re

import pytest
from msgspec.structs import replace

from corta_el_plano.language import locale, numbers
from corta_el_plano.lesson.engine.run import SceneRun, solved
from corta_el_plano.lesson.engine.steps import Number, WithOptions, read_number
from corta_el_plano.lesson.scene_controls import long_work
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.own_data.reading import read_sheet
from corta_el_plano.own_data.reading.choice import Choice, to_points, to_table
from tests.app.language import foreign_marks, walk
from tests.app.lesson.playing import at_step
from tests.app.pages import test_tables_second_file as second_file
from tests.app.tabs import Tab
from tests.app.teaching.classroom.school import School, main_of, seat_of
from tests.app.teaching.classroom.test_leading import go_on, press, votes, with_moves_made
from tests.app.teaching.homework.doing import SMALL, file_of, work_of
from tests.app.teaching.homework.test_marking import marked

TAGS = ("es-MX", "es-BO", "en-US")


def rows_of(tab, separator):
    text = tab.data["file"]["text"].removeprefix("\ufeff")
    return list(csv.reader(text.splitlines(), delimiter=separator))


def field_of(tab, name):
    return re.search(rf'id="{name}"[^>]* value="([^"]*)"', tab.wait().html)[1]


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("es-ES", ["−0,313", "84,5\u00a0%", "5373", "−12.346", "3,60"]),
        ("es-BO", ["−0,313", "84,5%", "5373", "−12.346", "3,60"]),
        ("es-CR", ["−0,313", "84,5%", "5373", "−12\u00a0346", "3,60"]),
        ("es-MX", ["−0.313", "84.5%", "5373", "−12,346", "3.60"]),
        ("en-US", ["−0.313", "84.5%", "5373", "−12,346", "3.60"]),
        ("tr", ["−0,313", "%84,5", "5373", "−12.346", "3,60"]),
    ],
)
def test_a_region_gives_the_marks_and_changes_no_digit(tag, written):
    with locale.using(tag):
        figures = [numbers.decimal(-0.3125), numbers.accuracy(0.845), numbers.integer(5373)]
        assert [*figures, numbers.whole(-12345.5), numbers.in_full(3.6, 2)] == written
        assert read_number(numbers.accuracy(0.845)) == pytest.approx(0.845)


@pytest.mark.parametrize(
    ("typed", "answer", "in_mexico", "in_bolivia"),
    [
        *((text, 0.375, 0.375, 0.375) for text in ("0.375", "0,375", "37.500 %", "37,500%", "3/8")),
        *((text, 1.25, 1.25, 1.25) for text in ("1.250", "1,250")),
        *((text, 1250, 1250, 1250) for text in ("1.250", "1,250", "1'250", "1 250", "1.250e3")),
        ("1,250", 0, 1250, 1.25),
        ("1.250", 0, 1.25, 1250),
        ("1,000/4", 250, 250, 0.25),
        ("3.000/8.000", 0.375, 0.375, 0.375),
    ],
)
def test_a_typed_number_is_stored_with_its_meaning(typed, answer, in_mexico, in_bolivia):
    step = Number(key="n", text=SCENES["bolsa"].title, answer=answer)
    for tag, meant in (("es-MX", in_mexico), ("es-BO", in_bolivia)):
        stored = locale.within(tag, step.as_stored, typed)
        assert [locale.within(each, read_number, stored) for each in TAGS] == [meant] * 3
        assert step.as_typed(stored) == typed


@pytest.mark.parametrize("tag", TAGS)
def test_an_answer_stored_by_a_release_always_has_decimals(tag):
    with locale.using(tag):
        assert [read_number(each) for each in ("5.373", "5,373", "5373")] == [5.373, 5.373, 5373]


def test_three_students_type_one_number_in_their_own_ways(tmp_path):
    school = School(tmp_path)
    board = school.teacher(["bolsa"], at="bolsa")
    pupils = [school.student(board.room.code, locale=tag) for tag in TAGS]
    [check, *_] = [go_on(with_moves_made(pupil, board.room, "bolsa")) for pupil in pupils]
    press(board, "following")
    for value in (check.mistakes["escaso"], check.answer):
        point = f"{value:.3f}"
        typed = [point, point.replace(".", ","), point.removeprefix("0")]
        for pupil, text in zip(pupils, typed, strict=True):
            assert field_of(pupil.wait().do("respond", value=text), "typed") == text
        [row] = [
            row for row in board.page.controls.work_on("bolsa").poll(check.key).rows if row.votes[0]
        ]
        assert (row.votes[0], row.label) == (3, check.written(value))
    board.do("reveal", value=True)
    assert (votes(board), check.solution in main_of(board)) == ([3], True)
    assert [field_of(pupil, "typed") for pupil in pupils] == typed
    assert [seat_of(pupil).mark("bolsa").right_at_first for pupil in pupils] == [1, 1, 1]


def test_a_task_done_in_english_is_marked_the_same_in_spanish():
    task = replace(SMALL, scenes=("bolsa", "ganancia"), challenges=())
    tables = []
    for student in ("en-US", "es-BO"):
        files = [
            ("ana.txt", file_of(locale.within(student, work_of, "Ana", task, ["bolsa"]), task))
        ]
        for teacher, separator, point in (("es-BO", ";", ","), ("es-MX", ",", ".")):
            tab = marked(files, locale=teacher)
            assert foreign_marks.on_screen(tab.do("show", row=0)) == set()
            [_, row] = rows_of(tab.do("download_marks"), separator)
            assert row.pop(2) == f"5{point}0"
            tables.append(row)
    assert tables == tables[:1] * 4


@pytest.mark.parametrize("name", [name for name in SCENES if not long_work(name)])
def test_a_scene_played_in_one_locale_replays_in_another(name):
    def shown(play):
        steps = [each.step for each in play.reached]
        choices = (at_step(play, at, 0) for at, s in enumerate(steps) if isinstance(s, WithOptions))
        orders = [[option.key for option in each.options] for each in choices]
        texts = [step.text[part] for step in steps for part in ("", *step.text.parts)]
        return [each.solved for each in play.reached], orders, texts

    with locale.using("en-US"):
        solved_there = solved(SCENES[name], 0)
        marks, orders, texts = shown(solved_there)
    with locale.using("es-BO"):
        *same, own_texts = shown(SceneRun(SCENES[name], solved_there.answer, 0))
        assert same == [marks, orders]
        # Steps are kept across a change of language, and come back from workers.
        assert list(map(str, texts)) == list(map(str, own_texts))


@pytest.mark.parametrize(("tag", "own", "other"), [("es-MX", *".,"), ("es-BO", *",.")])
def test_a_typed_row_is_read_and_shown_with_the_typists_mark(tag, own, other):
    tab = Tab("tablas", SavedWork(data="titanic"), locale=tag).set(step=0)
    tab.do("bench_run").do("bench_set", field="part", value="predict")
    fare = max(enumerate(tab.page.table.columns), key=lambda each: max(each[1].values))[0]
    for typed, meant in ((f"7{other}25", 7.25), (f"7{own}125", 7.125), (f"8{other}125", 7.125)):
        assert tab.do("fill", column=fare, value=typed).state.cells == {fare: meant}
    assert tab.page.notice.id == "doubtful-number"
    assert field_of(tab, f"cell-{fare}") == f"7{own}125"


@pytest.mark.parametrize(("tag", "separator", "point"), [("es-MX", ",", "."), ("es-BO", ";", ",")])
def test_a_planes_points_open_in_the_regions_spreadsheet(tag, separator, point):
    rows = rows_of(Tab(locale=tag).do("export", kind="predictions"), separator)
    assert {len(row) for row in rows} == {5}
    assert set(re.sub(r"\d", "", "".join(row[0] for row in rows[1:]))) == {point}


@pytest.mark.parametrize(
    ("content", "separator", "point"),
    [
        ("dato;n\n4,5;a\n", ";", ","),
        ("dato;n\n4.5;a\n", ";", "."),
        ("dato\tn\n4.5\ta\n", ",", "."),
        ("dato\tn\n4,5\ta\n", ";", ","),
        ('dato,n\n"4,5",a\n', ",", ","),
    ],
)
def test_predictions_follow_the_users_own_file(content, separator, point):
    tab = second_file.sizes()
    second_file.upload(tab, content.encode())
    [_, row] = second_file.downloaded(tab, separator)
    assert set(re.sub(r"\d", "", row[0] + row[-1])) == {point}


def test_classes_that_are_decimals_take_each_readers_mark():
    sheet = read_sheet("".join(f"{n};{n * 7 % 9};{n % 2},5\n" for n in range(30)).encode())
    points, table = (make(sheet, Choice(2, 0, 1), "own")[0] for make in (to_points, to_table))
    for tag, names in (("es-MX", ("0.5", "1.5")), ("es-BO", ("0,5", "1,5"))):
        with locale.using(tag):
            assert points.classes == tuple(map(str, table.class_labels)) == names


def test_a_change_of_region_leaves_no_figure_behind():
    tab = Tab(locale="es-BO").do("cut", node=0, axis=0, position=3.6)
    assert "3,6" in tab.html
    tab.visit.locale = "en-US"  # with the screen as it was
    assert foreign_marks.on_screen(tab)
    tab.visit.locale = "es-BO"
    tab.do("set_language", choice={"asked": "en", "preferred": ["en-US"]}, shown="en")
    assert ("3.6" in tab.html, foreign_marks.on_screen(tab)) == (True, set())


@pytest.mark.parametrize("tag", ["es-MX", "es-BO"])
def test_no_screen_has_the_other_decimal_mark(tag):
    assert foreign_marks.in_walk(walk.page_screens, "plano", tag) == set()
    assert foreign_marks.in_walk(walk.scene_screens, "ganancia", tag) == set()
