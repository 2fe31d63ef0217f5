"""What every page is: a param store of one frozen state, the actions it offers, and its view."""

from collections.abc import Hashable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
import param
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Words, shared
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import Drawing, SavedWork
from corta_el_plano.live.visit import actions
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.embed import Control
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import Listing, View

State = TypeVar("State", bound=msgspec.Struct)


class Shared(msgspec.Struct, frozen=True):
    """What «Compartir» offers."""

    link: SavedWork | None  # for others, with its data. None if that does not fit in one
    about: Words = ""  # which of the visitor's data it holds, or why there is none
    extras: Mapping[str, Words] = {}  # the files that may be ticked to be saved too, by digest


class PageData(param.Parameterized):
    """The data that a page works on. `own_data.chooser` is the one that «Datos» chooses."""

    key = param.String(doc="Names the data in the link's sections.")
    awaiting = param.Boolean(doc="The link names a file that has not been read yet.")
    is_shipped = param.Boolean(doc="It comes with the app, so it is the same for everyone.")

    def load(self, link: SavedWork) -> None:
        """Find the data that the link names."""
        raise NotImplementedError

    def catch_up(self) -> None:
        raise NotImplementedError

    def actions(self) -> Actions:
        raise NotImplementedError

    def view(self) -> View:
        """The context holds the template of its `dialog`."""
        raise NotImplementedError

    def shareable(self) -> Shared:
        raise NotImplementedError

    def frozen(self, link: SavedWork) -> SavedWork:
        raise NotImplementedError


class Page(param.Parameterized, Generic[State]):
    """Its folder holds `page.html` and, if it needs them, `page.css` and scripts, in name order."""

    slug: ClassVar[str]  # names the page in the address
    title: ClassVar[Words]
    in_header: ClassVar[bool] = True
    is_for_teachers: ClassVar[bool] = False  # the header lists it under «Docente»
    # Whether it may be an embed, or inside another origin's page, which can misdirect clicks.
    may_be_framed: ClassVar[bool] = False
    opened_by: ClassVar[str] = ""  # an argument of the address that opens it, instead of `pagina`
    borrows: ClassVar[tuple[str, ...]] = ()  # other folders whose styles and script it needs
    looks_like: ClassVar[type | None] = None  # the page whose folder it uses, if not its own
    has_page_keys: ClassVar[bool] = True  # whether a key press may leave it
    # The state's fields that a control may set directly, with `data-set`.
    options: ClassVar[frozenset[str]] = frozenset()
    # The actions and options that leave the last notice on show.
    quiet: ClassVar[frozenset[str]] = frozenset()
    # What an embed may go without, by its name in `controles`.
    withholdable: ClassVar[Mapping[str, Control]] = {}
    state_type: type[State]

    state: State = param.ClassSelector(class_=msgspec.Struct)  # type: ignore[assignment]
    notice: Words = param.Parameter("", doc="What the last action says.")  # type: ignore[assignment]

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.visit, self.jobs = visit, visit.jobs
        self.section = self.slug  # where the link keeps the state, if it does
        self.data: PageData | None = None

    # What a page writes.

    def actions(self) -> Actions:
        """All that the browser may call."""
        return actions.offer(self.set)

    def view(self) -> View:
        """Changes nothing. It asks `self.jobs` for whatever takes long."""
        raise NotImplementedError

    def program(self) -> Listing | None:
        """For «Ver el código». It is asked for only while that panel is open."""
        return None

    @property
    def has_program(self) -> bool:
        return type(self).program is not Page.program

    def progress(self) -> dict[str, object]:
        """What an embed tells its host page. It is public: see docs/embedding.md."""
        return {}

    def verify(self, state: State) -> None:
        """Raise ValueError for a state that its types allow but that cannot be shown."""

    def catch_up(self) -> None:
        """Runs before each render: take in what has changed outside this visit."""

    def close(self) -> None:
        """The visitor has left the page: release whatever is shared."""

    def section_for(self, data_key: str) -> str:
        """By default each data set has its own work."""
        return f"{self.slug}/{data_key}"

    def address(self, saved: str) -> str:
        return links.address(self.slug, saved)

    def own_part(self, link: SavedWork) -> SavedWork:
        """Of a link for others, only what an embed of this screen needs."""
        upload = link.in_use  # sharing renames an upload, so `self.section` may miss its work
        sections = {
            name: raw
            for name, raw in link.sections.items()
            if name == self.section
            or (upload and upload.names(name) and name.startswith(f"{self.slug}/"))
        }
        is_drawn = link.data == links.DRAWN or not self.data
        return replace(link, sections=sections, drawing=link.drawing if is_drawn else Drawing())

    @property
    def name_on_show(self) -> Words:
        return self.title

    def recall(self, memo: str) -> None:
        """Take back the `memo` of the view's data, which the browser keeps beside the link."""

    @property
    def screen(self) -> str:
        """A move made on another screen is dropped."""
        return self.slug

    @property
    def is_ready(self) -> bool:
        """Until it is, the browser holds back the moves that it made earlier."""
        return not (self.data and self.data.awaiting)

    @property
    def is_view_reusable(self) -> bool:
        """Whether its data, state and notice settle the view, so that it need not be made twice."""
        return self.data is not None

    @property
    def shared_view(self) -> Hashable:
        """For a page without data: all that settles its view, if others may have the same one."""
        return None

    @property
    def follows_others(self) -> bool:
        """Whether other visitors change it. Then it has no link to share and no data to choose."""
        return False

    @property
    def guest(self) -> "Page[Any] | None":
        """Another page that has the screen for now, with this one's view beside it."""
        return None

    # What it gets.

    def shareable(self) -> Shared:
        return self.data.shareable() if self.data else Shared(self.visit.link.for_others())

    def frozen(self) -> SavedWork:
        """This screen's work, with the part of its data that it uses. Raises RefusalError."""
        return self.data.frozen(self.own_part(self.visit.link)) if self.data else SavedWork()

    def gives(self, control: str) -> bool:
        return self.visit.embed is None or self.visit.embed.gives(control)

    def open(self, link: SavedWork) -> None:
        """Raises RefusalError if the link's state for this page is impossible."""
        if self.data:
            self.data.load(link)
        section = self.section_for(self.data.key) if self.data else self.slug
        state = link.read(section, self.state_type)
        try:
            self.verify(state)
        except ValueError as error:
            raise RefusalError(links.DAMAGED_LINK) from error
        self.visit.link, self.section, self.state = link, section, state

    @param.depends("state", watch=True)
    def _keep_in_link(self) -> None:
        if self.section:
            self.visit.link = self.visit.link.holding(self.section, self.state)

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        """`move` is the same each time that the browser sends this move again."""
        method = self.actions().get(name)
        used = {name, str(args.get("option"))}
        needed = (key for key, each in self.withholdable.items() if used.intersection(each.uses))
        if method is None or not all(map(self.gives, needed)):
            raise RefusalError(shared("bad-request"))
        if self.quiet.isdisjoint(used):
            self.notice = ""
        actions.call(method, args)

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def adopt(self, state: State) -> None:
        """Take a state made from the browser's values, or refuse it."""
        try:
            self.verify(state)
        except ValueError as error:
            raise RefusalError(shared("bad-request")) from error
        self.state = state

    def set(self, option: str, value: Any) -> None:
        if option not in self.options:
            raise RefusalError(shared("bad-request"))
        values = msgspec.to_builtins(self.state) | {option: value}
        self.adopt(actions.checked(values, self.state_type))
