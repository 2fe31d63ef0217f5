"""A task against moodle.js, a stand-in for Moodle's client. The page comes from the server."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from corta_el_plano.teaching.homework.assignment import Assignment, packing
from corta_el_plano.teaching.homework.work import Homework

TASK = Assignment("Un reto", challenges=(0,))
STATE, STATUS, SCORE = "cmi.suspend_data", "cmi.core.lesson_status", "cmi.core.score.raw"


class Moodle:
    """Its server, with one student's record, and one browser."""

    def __init__(self, student):
        self.student, self.page, self.url = student, student.page, student.address.split("?")[0]
        self.record, self.fault = {}, None
        self.page.add_init_script(path=Path(__file__).with_name("moodle.js"))
        self.page.route("**/moodle", self._answer)
        self.page.route("**/site.json", self._answer)

    def _answer(self, route):
        is_commit = route.request.method == "POST"
        if self.fault == "offline":
            return route.abort()
        if self.fault == "503" and is_commit:
            return route.fulfill(status=503)
        self.record |= route.request.post_data_json if is_commit else {}
        return route.fulfill(json=self.record | self._launch)

    def launch(self, student_id="ana7", mode="normal"):
        core = {"student_name": "García, Ana", "student_id": student_id, "lesson_mode": mode}
        self._launch = {f"cmi.core.{key}": value for key, value in core.items()}
        self.page.goto(self.url + TASK.address)
        self.student.ready()
        self.student.sees("Ana García")

    def meet_challenge(self):
        self.page.get_by_role("link", name="Reto 1").click()
        self.student.slide("Posición del corte", 3.6)
        self.student.press("Cortar aquí")
        self.student.sees("¡Conseguido!")

    def leave(self):
        """A test cannot hear a request made as the page goes, so it stays."""
        self.page.evaluate("dispatchEvent(new Event('pagehide'))")

    def comes_to_hold(self, values):
        for _ in range(200):
            if values.items() <= self.record.items():
                break
            self.page.wait_for_timeout(100)
        assert values.items() <= self.record.items()
        self.student.settled()


@pytest.fixture
def moodle(visit):
    return Moodle(visit(TASK.address, tolerate="503|ERR_FAILED"))


@pytest.mark.parametrize(
    ("fault", "then"), [("503", "online"), ("offline", "online"), ("503", "leave")]
)
def test_a_mark_that_did_not_arrive_is_sent_again(moodle, fault, then):
    moodle.launch()
    moodle.comes_to_hold({STATUS: "incomplete"})
    moodle.fault = fault
    moodle.meet_challenge()
    expect(warning := moodle.page.locator("#unsaved-lms")).to_be_visible()
    moodle.fault = None
    if then == "leave":
        moodle.leave()
    else:
        moodle.page.evaluate("dispatchEvent(new Event('online'))")
        expect(warning).to_be_hidden()
    moodle.comes_to_hold({STATUS: "completed", SCORE: 100, "cmi.core.exit": "suspend"})
    assert packing.unpack(moodle.record[STATE], Homework).proofs


@pytest.mark.parametrize("fails_from_the_start", [False, True])
def test_work_that_never_arrived_is_sent_on_the_next_visit(moodle, fails_from_the_start):
    moodle.fault = "503" if fails_from_the_start else None
    moodle.launch()
    moodle.fault = "503"
    moodle.meet_challenge()
    moodle.leave()
    moodle.fault = None
    assert SCORE not in moodle.record
    moodle.launch()
    moodle.comes_to_hold({STATUS: "completed", SCORE: 100})


def test_a_namesake_and_a_reset_attempt_start_from_nothing(moodle):
    moodle.launch()
    moodle.meet_challenge()
    moodle.comes_to_hold({SCORE: 100})
    for student_id in ("ana8", "ana7"):
        moodle.leave()
        moodle.record = {}
        moodle.launch(student_id)
        moodle.student.sees("0 de 1")
        moodle.leave()
        assert moodle.record[STATUS] == "incomplete"
        assert SCORE not in moodle.record


def test_a_look_changes_no_mark_and_completes_nothing(moodle):
    moodle.record = {STATE: "99.from-a-later-release"}
    moodle.launch()
    moodle.leave()
    assert (moodle.record[STATE], moodle.record[STATUS]) == (
        "99.from-a-later-release",
        "incomplete",
    )

    moodle.record = {STATUS: "completed", SCORE: 40}
    moodle.launch(mode="review")
    moodle.meet_challenge()
    moodle.leave()
    del moodle.record["cmi.core.session_time"]
    assert moodle.record == {STATUS: "completed", SCORE: 40}

    moodle.record = {}
    moodle.launch(mode="browse")
    moodle.leave()
    assert moodle.record[STATUS] == "browsed"
