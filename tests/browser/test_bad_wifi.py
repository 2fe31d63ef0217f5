"""Through a faulty link, the work ends as it does on a good one."""

import json
import threading
from pathlib import Path
from time import sleep
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import Error, expect

from tests.browser.activity import boxes
from tests.browser.visitor import Visitor
from tests.faulty import DOWN, FaultyLink
from tests.serving import Server

# Chromium itself logs each request that fails; no script can silence that.
OUTAGE = r"net::ERR_|WebSocket|\[bokeh"
PLACES = (3, 7, 5)
STRIPES = [(0, 3, 0, 10), (3, 5, 0, 10), (5, 7, 0, 10), (7, 10, 0, 10)]
SOCKET = r"/ws$"


@pytest.fixture
def link(server):
    with FaultyLink(server.port) as faulty:
        yield faulty


@pytest.fixture
def student(link, visit):
    visitor = visit(url=link.url, tolerate=OUTAGE)
    yield visitor
    visitor.page.close()


def until(visitor, condition):
    for _ in range(600):
        if condition():
            return
        visitor.page.wait_for_timeout(50)
    pytest.fail("it never happened")


def cut_without_waiting(visitor, places=PLACES):
    for x in places:
        visitor.page.mouse.click(*visitor.pixel(x, 5))


def assert_each_cut_was_made_once(visitor):
    visitor.ready()
    assert boxes(visitor) == STRIPES
    expect(visitor.page.locator("#offline")).to_be_hidden()
    expect(visitor.page.locator("#waiting")).to_be_hidden()
    for regions in (3, 2, 1):
        visitor.press("Deshacer")
        assert len(boxes(visitor)) == regions


def outcome(visitor):
    visitor.ready()
    state = urlsplit(visitor.address).query
    return state, boxes(visitor), visitor.region("Corte de prueba").inner_text()


@pytest.mark.parametrize("keys", ["c d Shift+ArrowLeft c", "c c z c"])
def test_quick_keys_on_a_slow_link(link, student, visit, keys):
    patient = visit()
    link.delay = 0.25
    for key in keys.split():
        student.page.keyboard.press(key)
    for key in keys.split():
        patient.keys(key)
    assert len(boxes(patient)) == 3
    assert outcome(student) == outcome(patient)


def test_cuts_and_then_another_page_on_a_slow_link(link, student):
    link.delay = 0.25
    cut_without_waiting(student)
    student.button("Explorar").click()
    student.page.get_by_role("link", name="Sobreajuste").click()
    expect(student.page).to_have_title("Corta el plano · Sobreajuste")
    student.ready()
    link.mend()
    student.page.go_back()
    student.sees("Cortar aquí")
    assert_each_cut_was_made_once(student)


def test_waiting_shows_within_a_second_and_a_short_silence_loses_nothing(link, student):
    link.silence()
    cut_without_waiting(student)
    # Timers fire in order, so a busy machine delays this one as much as the page's own.
    shown = """async (sign) => {
        await new Promise((done) => setTimeout(done, 1000))
        return sign.checkVisibility({opacityProperty: true, visibilityProperty: true})
    }"""
    assert student.page.locator("#waiting").evaluate(shown)
    expect(student.page.locator("#waiting")).to_be_in_viewport()
    link.mend()
    assert_each_cut_was_made_once(student)


def test_a_long_silence_is_noticed_and_what_arrives_late_is_not_applied_twice(link, student):
    cut_without_waiting(student, PLACES[:1])
    student.settled()
    link.silence()
    cut_without_waiting(student, PLACES[1:2])
    expect(student.page.locator("#offline")).to_be_visible()
    cut_without_waiting(student, PLACES[2:])
    link.mend()
    assert_each_cut_was_made_once(student)


def test_cuts_made_offline_are_drawn_where_they_will_be(link, student):
    def drawn():
        lines = student.layers("Segment")[2]
        return sorted(zip(*(lines[end] for end in ("x0", "y0", "x1", "y1")), strict=True))

    link.failing = "."
    link.drop()
    cut_without_waiting(student, (3, 8))
    student.page.keyboard.press("z")
    student.radio("Horizontal").click()
    cut_without_waiting(student, (6,))
    expected = [(3, 0, 3, 10), (3, 5, 10, 5)]
    until(student, lambda: drawn() == expected)
    link.mend()
    student.ready()
    assert (len(boxes(student)), drawn()) == (3, expected)


def test_cuts_in_silence_and_then_a_drop(link, student):
    link.silence()
    cut_without_waiting(student)
    link.drop()
    link.mend()
    assert_each_cut_was_made_once(student)


def test_cuts_in_silence_and_then_a_reload(link, student):
    link.silence()
    cut_without_waiting(student)
    link.failing = SOCKET
    link.drop()
    link.end_silence()
    student.page.reload()
    student.page.reload()  # before a single move has been delivered
    link.mend()
    assert_each_cut_was_made_once(student)


def test_a_reload_that_began_several_cuts_ago(student):
    student.click(2, 5)
    began_at = student.address
    for x in (4, 6, 8):
        student.click(x, 5)
    # Such a reload comes back to its own address, and has lost the entry's state.
    student.page.evaluate("(address) => history.replaceState(null, '', address)", began_at)
    student.reload()
    student.sees("regiones: 5,")


@pytest.mark.parametrize("again", ["reload", "goto"])
def test_a_reload_that_ends_on_the_browsers_error_page(link, student, again):
    page = student.page
    student.go("Bosque")
    student.go("Plano")
    cut_without_waiting(student, PLACES[:1])
    student.settled()
    link.failing = "."
    link.drop()
    cut_without_waiting(student, PLACES[1:])
    address = student.address
    with page.expect_event("load"), pytest.raises(Error):
        page.reload()
    link.mend()
    page.reload() if again == "reload" else page.goto(address)
    student.ready()
    assert boxes(student) == STRIPES
    page.evaluate("history.go(-2)")
    page.wait_for_event("load")
    assert_each_cut_was_made_once(student)


def test_a_journal_of_version_1_delivers_its_moves(visit):
    """Made by 7fa2244: one cut answered, and two waiting."""
    sample = Path(__file__).parent.parent / "app" / "formats" / "journal-v1.json"
    student = visit()
    student.page.evaluate(
        """({storage, state}) => {
            Object.assign(sessionStorage, storage)
            history.replaceState(state, "")
        }""",
        json.loads(sample.read_text(encoding="utf-8")),
    )
    student.reload()
    assert_each_cut_was_made_once(student)


def test_cuts_in_silence_and_then_a_restart(visit):
    with Server() as server, FaultyLink(server.port) as link:
        student = visit(url=link.url, tolerate=OUTAGE)
        link.silence()
        cut_without_waiting(student)
        server.stop()
        link.mend()
        server.start()
        assert_each_cut_was_made_once(student)
        student.page.close()


def lose_the_reply(link, visitor, move):
    link.silence(DOWN)
    move()
    until(visitor, lambda: link.held_bytes[DOWN] > 100)  # more than a ping or a receipt
    link.drop()
    link.mend()


def test_a_move_whose_reply_is_lost_is_applied_once(link, student):
    lose_the_reply(link, student, lambda: cut_without_waiting(student))
    student.ready()
    # A second cut in the same place would be refused, but a second undo would show.
    lose_the_reply(link, student, student.button("Deshacer").click)
    student.ready()
    assert len(boxes(student)) == 3
    student.press("Rehacer")
    assert_each_cut_was_made_once(student)


@pytest.mark.parametrize("reloads", [False, True], ids=["reconnecting", "reloading"])
def test_in_a_room_a_move_whose_reply_is_lost_is_applied_once(link, visit, reloads):
    teacher = visit("?pagina=aula")
    teacher.page.get_by_label("Las tres rondas").check()
    teacher.press("Crear aula")
    code = teacher.page.locator("#code").inner_text()
    student = visit(f"?aula={code}", url=link.url, tolerate=OUTAGE)
    student.sees("Ya estás dentro")
    teacher.press("Empezar", "Siguiente")
    student.sees("Construye el árbol")
    for move in (lambda: cut_without_waiting(student), student.button("Deshacer").click):
        lose_the_reply(link, student, move)
        if reloads:
            student.page.reload()
        student.ready()
    assert boxes(student) == [(0, 3, 0, 10), (3, 7, 0, 10), (7, 10, 0, 10)]
    teacher.page.get_by_role("button", name=student.page.locator("#alias").inner_text()).click()
    teacher.sees("¿x ≤ 7,0?")
    assert boxes(teacher) == boxes(student)
    student.page.close()


@pytest.mark.parametrize("step", [r"^/(\?|$)", SOCKET], ids=["the page", "the socket"])
def test_a_second_drop_during_recovery(link, student, step):
    link.silence()
    cut_without_waiting(student)
    link.slow = step
    link.drop()
    link.requests.clear()
    link.end_silence()
    until(student, lambda: link.asked_for(step))
    link.drop()
    link.mend()
    assert_each_cut_was_made_once(student)


def test_a_second_drop_while_the_kept_moves_are_delivered(link, student):
    link.silence()
    cut_without_waiting(student)
    link.drop()
    link.mend()
    link.delay = 0.25
    student.sees("regiones: 2,")
    link.drop()
    link.mend()
    assert_each_cut_was_made_once(student)


def test_retries_come_at_scattered_times_and_never_stop(link, student):
    page = student.page
    page.clock.install()
    page.evaluate("""() => {
        window.attempts = []
        window.fetch = async () => { attempts.push(Date.now()); throw new TypeError("no network") }
    }""")
    link.drop()
    expect(page.locator("#offline")).to_be_visible()
    page.clock.run_for(300_000)
    pauses = np.diff(page.evaluate("attempts")) / 1000
    assert pauses.sum() > 280
    assert pauses.max() < 10
    assert np.ptp(pauses[10:]) > 3  # even once they have stopped growing


@pytest.mark.parametrize("files", [r"\.js", r"\.css", SOCKET])
def test_a_page_whose_files_fail_for_four_seconds_recovers_by_itself(link, browser, files):
    link.failing = files
    with browser.new_page(locale="es-ES") as page:
        page.goto(link.url, wait_until="commit")
        sleep(4)
        assert link.failed
        link.mend()
        page.wait_for_function("getComputedStyle(document.querySelector('.top')).display == 'flex'")
        visitor = Visitor(page)
        visitor.ready()
        cut_without_waiting(visitor)
        assert_each_cut_was_made_once(visitor)


def test_a_load_that_outlasts_its_session_calls_no_other_host(link, visit):
    link.slow = r"bokeh\.min\.js"
    threading.Timer(24, link.mend).start()
    student = visit(url=link.url)  # which fails on any request to another host
    assert len(link.asked_for(r"^/$")) == 1
    cut_without_waiting(student)
    assert_each_cut_was_made_once(student)
    student.page.close()
