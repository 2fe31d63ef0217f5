"""Each visit has a locale of its own, which it can change without losing anything."""

import pytest

from corta_el_plano.hosts.server.request_locale import locale_of
from corta_el_plano.language import locale
from tests.app.tabs import Tab, new_site
from tests.app.teaching.classroom.school import CLICK, School, seat_of

ENGLISH = {"asked": "en", "preferred": ["en-US"]}


@pytest.mark.parametrize(
    ("argument", "cookie", "header", "initial", "tag"),
    [
        ("", "", "", "", "es"),
        ("", "", "en-GB,en;q=0.9,es-MX;q=0.8", "", "es-MX"),
        ("", "en", "es-MX,en-GB;q=0.9", "", "en-GB"),
        ("es-BO", "en", "en-US", "", "es-BO"),
        ("xx", "en", "*", "", "en"),
        ("", "", "en-GB", "en", "en-GB"),
        ("es", "", "es-AR", "en", "es-AR"),
    ],
)
def test_the_first_paints_locale(argument, cookie, header, initial, tag, monkeypatch):
    monkeypatch.setenv(locale.SETTING, initial)
    assert locale_of(argument, cookie, header) == tag


@pytest.mark.parametrize("slug", ["leccion", "plano", "tablas"])
def test_a_change_leaves_nothing_in_the_old_language(slug):
    english = Tab(slug, locale="en-US").do("glossary").data
    site = new_site()
    spanish = Tab(slug, site=site).do("glossary").data
    changed = Tab(slug, site=site).do("set_language", choice=ENGLISH).do("glossary")
    assert changed.data["glossary"] == english["glossary"]
    assert changed.data["page"] == english["page"] != spanish["page"]
    assert changed.html == Tab(address=changed.address, locale="en-US").html
    assert Tab(address=changed.address, site=site).html == Tab(address=changed.address).html


def test_the_shell_is_sent_only_to_a_document_in_another_language():
    tab = Tab()
    tab.site.shell = locale.language
    assert "shell" not in tab.do("hello", address=tab.address, choice=ENGLISH, shown="en").data
    assert tab.do("hello", address=tab.address, choice=ENGLISH, shown="es-ES").data["shell"] == "en"


def test_each_student_in_a_room_has_their_own_whatever_the_board_shows(tmp_path):
    school = School(tmp_path)
    board = school.teacher()
    students = {tag: school.student(board.room.code) for tag in ("es-MX", "es-BO", "en-US")}
    seats = [seat_of(student) for student in students.values()]
    for tag, student in students.items():
        student.do("set_language", choice={"asked": tag})
    board.do("set_language", choice={"asked": "en-GB"}).do("show", stop="ronda-1")

    for (tag, student), seat in zip(students.items(), seats, strict=True):
        pushed = student.wait().html  # by the teacher's move, made in the teacher's locale
        assert (">Menu<" in pushed, ">Menú<" in pushed) == (tag == "en-US", tag != "en-US")
        assert pushed == student.do("retry").html
        assert (student.data["locale"], seat_of(student.do("click", **CLICK))) == (tag, seat)
    assert locale.current.get() == locale.DEFAULT
