"""A visit's seat in a room. It lasts through every page, and says which one the class is on."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

import msgspec
from markupsafe import Markup
from msgspec import Meta, Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.engine.record import Record, joined_lessons, new_conflicts
from corta_el_plano.lesson.scene_controls import conflict
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.state import RoomPresence, VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.model import keys, version1
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ENTRANCE, ROUNDS
from corta_el_plano.teaching.classroom.model.room import ENDED, WAITING_FOR_ROOM, Room
from corta_el_plano.teaching.classroom.model.rooms import Rooms
from corta_el_plano.teaching.classroom.model.seat import Notebook, Seat

say = Catalog(__name__)


ARGUMENT = "aula"  # of the address, for the room's code
# The slugs of a student's pages. Those that look like the lesson begin as it does.
WAITING, ROUND = "alumno", "ronda"
SCENE, STUMP, SUMMARY = (f"{links.LESSON_SLUG}-{each}" for each in ("aula", "cadena", "final"))
_OWN_PAGES = {WAITING, ROUND, SCENE, STUMP, SUMMARY}
_HANDING_IN = {"respond", "propose", "click", "cut"}  # actions that a student counts on
NOT_NOW = say("not-now")
_RECENT_MOVES = 8  # a student may have several tabs


class Kept(Struct, frozen=True, omit_defaults=True):
    """What the student's browser keeps for one room. A stored format."""

    version: Literal[1, 2]
    ticket: Annotated[str, Meta(max_length=60)] = ""
    notebook: Notebook = Notebook()  # only in version 1


class Register:
    """The list of students behind a room, for its teacher. A room with no course has this one."""

    @property
    def waiting(self) -> int:
        """How many have asked the teacher to let them in."""
        return 0

    def name_of(self, seat: Seat) -> str:
        return ""

    def actions(self) -> Actions:
        return {}

    def panel(self) -> Markup:
        return Markup()


class Membership(RoomPresence):
    def __init__(self, rooms: Rooms, visit: VisitState) -> None:
        super().__init__(visit)
        self.rooms = rooms
        self.code = ""
        self.outside: Words = ""  # why the student has no seat
        self._place: tuple[Room, Seat] | None = None
        self._ticket = self._move = ""
        self._last_summons: int | None = None  # the teacher's last call that was followed

    @property
    def is_listening(self) -> bool:
        return self._place is not None

    @property
    def is_seated(self) -> bool:
        return self._place is not None

    @property
    def place(self) -> tuple[Room, Seat]:
        assert self._place is not None
        return self._place

    @property
    def may_get_in(self) -> bool:
        """Whether it is worth asking again."""
        return self._place is None and self.outside not in (ENDED, say("gone"))

    def actions(self) -> Actions:
        return offer(self.enter, self.leave_room)

    def set_code(self, query: Mapping[str, str]) -> None:
        """An address names a room. The browser's script will go on to `enter` it."""
        if (code := keys.typed_code(query[ARGUMENT]) or "?") != self.code:
            self.stand_up()
            self.code, self.outside = code, ""

    def enter(
        self, code: str, kept: Any = None, summons: int | None = None, work: str = ""
    ) -> None:
        """Sent on each connection, and every few seconds while there is no seat.

        `work` is the link that the student last had, which a QR code does not carry.
        """
        self.set_code({ARGUMENT: code})
        self.stand_up()
        try:
            mine = msgspec.convert(kept, Kept)
        except msgspec.ValidationError:
            mine = Kept(2)
        room = self.rooms.find(self.code)
        try:
            if room is None:
                raise RefusalError(self._why_no_room(mine.ticket))
            self._ticket, seat = self._admit(room, mine)
            if seat.record.removed:
                raise RefusalError(say("removed"))
        except RefusalError as refusal:
            self.outside = refusal.words
            return
        self._place, self._last_summons, self.outside = (room, seat), summons, ""
        seat.tabs.add(self._redraw)
        room.tell_boards()
        self.answer_once_saved()
        with suppress(RefusalError):
            self._take_up(links.decode(work))

    # A course's `Enrolment` replaces these four.

    def _admit(self, room: Room, mine: Kept) -> tuple[str, Seat]:
        return room.admit(mine.ticket, mine.notebook)

    def register_of(self, room: Room | None) -> Register:
        return Register()

    def identity(self) -> Markup:
        """What asks a student who they are, or tells them."""
        return Markup()

    @property
    def home(self) -> str:
        """The address that a student's alias leads to."""
        return ""

    def leave_room(self) -> None:
        self.stand_up()
        self.code, self.visit.outbox["left"] = "", True

    def is_new(self, move: str) -> bool:
        """False for a move that was stored, though its reply never reached the browser."""
        self._move = move
        if move and move in self.place[1].record.recent_moves:
            self.answer_once_saved()
            return False
        return True

    def missed(self, action: str, screen: str, move: str) -> None:
        was_for_class = action in _HANDING_IN and screen.partition("/")[0] in _OWN_PAGES
        if was_for_class and self._place and move not in self._place[1].record.recent_moves:
            self.visit.alert = say("too-late")

    def write(self, **changes: object) -> None:
        """Store what the move that `is_new` let through has done."""
        room, seat = self.place
        if self.visit.alert == say("too-late"):
            self.visit.alert = ""
        recent = dict.fromkeys((*seat.record.recent_moves, self._move))
        room.write(seat, **changes, recent_moves=tuple(recent)[-_RECENT_MOVES:])
        self.answer_once_saved()
        for other_tab in seat.tabs - {self._redraw}:
            other_tab()

    def next_page(self, slug: str) -> tuple[str, dict[str, str]] | None:
        if self._place and (self._place[0].is_deleted or self._place[1].record.removed):
            self.outside = say("gone") if self._place[0].is_deleted else say("removed")
            self.stand_up()
            wanted = WAITING
        elif self._place is None:
            wanted = WAITING if slug in _OWN_PAGES else slug
        else:
            direction = self._place[0].direction
            is_summoned, self._last_summons = (
                self._last_summons != direction.summons,
                direction.summons,
            )
            wanted = _page_for(self._place[0]) if is_summoned or slug in _OWN_PAGES else slug
            if is_summoned and direction.page and wanted == WAITING:
                wanted = direction.page
        return None if wanted == slug else (wanted, {ARGUMENT: self.code})

    def address(self, saved: str = "") -> str:
        """`saved` is their work on the other pages, which they find again on leaving the room."""
        return "?" + urlencode({ARGUMENT: self.code} | ({"estado": saved} if saved else {}))

    def view(self, slug: str) -> View:
        if not self.code:
            return View({})
        data = {
            "code": self.code,
            "asked": bool(self._place or self.outside),
            "retry": self.may_get_in and (slug == WAITING or self.outside == WAITING_FOR_ROOM),
            "kept": Kept(2, self._ticket) if self._place else None,
            "summons": self._last_summons,
        }
        banner = self._banner(slug) if self._place and not self._place[0].record.ended else ""
        return View({"banner": Markup(banner)}, data={"room": data})

    def close(self) -> None:
        self.stand_up()

    def stand_up(self) -> None:
        if self._place:
            (room, seat), self._place = self._place, None
            seat.tabs.discard(self._redraw)
            room.tell_boards()
            room.drop_caches()

    def answer_once_saved(self) -> None:
        if self.rooms.store.is_saving:
            release = self.visit.hold_reply()
            # A teacher's screen has no seat, and goes ahead of the phones.
            in_turn = partial(self.rooms.turns.add, release) if self._place else release
            self.rooms.store.when_saved(in_turn)

    def keep_lesson(
        self, link: links.SavedWork, lesson: Lesson, *copies: Record
    ) -> links.SavedWork:
        """The link with a lesson made of these copies. The student is told if they disagree."""
        if scenes := new_conflicts(lesson.answers, *copies):
            self.visit.alert = conflict(scenes)
        return link.holding(links.LESSON_SLUG, lesson)

    def _take_up(self, earlier: links.SavedWork) -> None:
        """The work of both links. The data in use stays that of the one that has been worked on."""
        now = self.visit.link
        base = earlier if earlier.sections and not now.sections else now
        link = replace(base, sections=earlier.sections | now.sections)
        before, lesson = (each.read(links.LESSON_SLUG, Lesson) for each in (earlier, link))
        # Someone else's lesson stays apart, where the browser keeps it.
        if before != lesson and before.owner in (None, lesson.owner):
            both = joined_lessons(lesson, before)
            link = self.keep_lesson(link, both, lesson.answers, before.answers)
        self.visit.link = link

    def _redraw(self) -> None:
        self.rooms.turns.add(self.visit.refresh)

    def _banner(self, slug: str) -> str:
        """All that names the student is here, so that the page beneath can be shared."""
        room, seat = self.place
        now, plan, is_away = room.direction, room.record.plan, slug not in _OWN_PAGES
        if not (now.paused or is_away or slug in (SCENE, STUMP)):
            return ""
        stop = now.scene_for(seat.record.scene, plan) if slug == SCENE else now.stop
        return templates.get_template("teaching/classroom/student/banner.html").render(
            alias=seat.alias,
            address=self.address(),
            home=self.home,
            paused=now.paused,
            is_away=is_away,
            has_wandered=is_away and now.page != slug,
            place=plan.index(stop) + 1 if slug in (SCENE, STUMP) else 0,
            stops=len(plan),
        )

    def _why_no_room(self, ticket: str) -> Text:
        if version1.is_ticket(ticket):
            return WAITING_FOR_ROOM
        # While its file cannot be read, the room may yet come back.
        return (
            say("gone")
            if ticket and not self.rooms.warning
            else say("no-such-room", code=self.code)
        )


def _page_for(room: Room) -> str:
    direction = room.direction
    if room.record.ended:
        return SUMMARY
    if direction.page or direction.stop == ENTRANCE:
        return WAITING
    return ROUND if direction.stop in ROUNDS else STUMP if direction.stop == CHAIN else SCENE
