"""What every page is: a param store of one frozen state, its actions, and a way to show it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from inspect import Parameter, signature
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
import param
from bokeh.models import Plot
from msgspec.structs import replace

from app.common import texts as common
from app.common.errors import RefusalError
from app.live import link as links
from app.live.jobs import Jobs
from app.live.link import Link
from app.server.pool import shared_pool

State = TypeVar("State", bound=msgspec.Struct)
Method = TypeVar("Method", bound=Callable[..., None])


def action(method: Method) -> Method:
    """Let the browser call this method. Its annotations validate the arguments."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


@dataclass(frozen=True)
class View:
    context: Mapping[str, object]  # for the page's template
    data: Mapping[str, object] = field(default_factory=dict)  # for the browser's scripts


class Page(param.Parameterized, Generic[State]):
    slug: ClassVar[str]  # names the page in the address, and its template
    title: ClassVar[str]
    in_header: ClassVar[bool] = True
    # The state's fields that a control may set directly, with `data-set`.
    options: ClassVar[frozenset[str]] = frozenset()
    # The actions and options that leave the last notice on show.
    quiet: ClassVar[frozenset[str]] = frozenset({"hello"})
    # Stylesheets and scripts in app/static that only this page loads.
    assets: ClassVar[tuple[str, ...]] = ()
    state_type: type[State]

    state: State = param.Parameter()  # type: ignore[assignment]
    notice = param.String(doc="What the last action has to say.")
    alert = param.String(doc="A problem with the visit itself, shown above the page.")
    answered = param.Integer(doc="The number of the browser's latest request.")
    stale = param.Event(doc="Something outside the state has changed, such as a task's result.")

    def __init__(self, link: Link) -> None:
        """Raises RefusalError if the link's state for this page is impossible."""
        super().__init__()  # type: ignore[no-untyped-call]
        self.plots: list[Plot] = []
        self.outbox: dict[str, object] = {}  # goes to the browser's scripts with the next render
        self.jobs = Jobs(self.refresh, shared_pool)
        self.open(link)

    def open(self, link: Link) -> None:
        self.load_data(link)
        state = link.read(self.section, self.state_type)
        try:
            self.verify(state)
        except ValueError as error:
            raise RefusalError(common.DAMAGED_LINK) from error
        self._link = link
        self.state = state

    def load_data(self, link: Link) -> None:
        """Find the data that the link names, before the state is read."""

    def prepare(self) -> None:
        """Runs before each render: take in whatever has become ready."""

    def recover(self, link: Link) -> None:
        """Something failed: go back to the last work that could be shown."""
        self.open(link)
        self.alert = common.FAILED

    def fit_link(self) -> Link:
        """The link, after giving up whatever old work no longer fits in it."""
        whole = self.link
        link = whole.trimmed()
        if link != whole:
            with param.parameterized.discard_events(self):  # this render will show it
                self._link, self.alert = link, common.LINK_TRIMMED
        return link

    def shareable(self) -> Link | None:
        """The link to give to others, or None if the work does not fit in one."""
        return replace(self.link.trimmed(), upload=None)

    def send_file(self, name: str, text: str) -> None:
        self.outbox["file"] = {"name": name, "text": text}

    def refresh(self) -> None:
        """Render again soon. Safe to call from outside this visitor's session."""
        self.param.trigger("stale")

    def close(self) -> None:
        """The visitor has left: release whatever is shared."""
        self.jobs.close()

    @property
    def section(self) -> str:
        """Where the link keeps this page's state."""
        return self.slug

    @property
    def link(self) -> Link:
        return self._link.holding(self.section, self.state)

    @property
    def offers_data(self) -> bool:
        """Whether the header has «Datos»."""
        return False

    def address(self, saved: str) -> str:
        return links.address(self.slug, saved)

    def verify(self, state: State) -> None:
        """Raise ValueError for a state that its types allow but that cannot be shown."""

    def view(self) -> View:
        """Bring the plots up to date, and describe the rest of the page."""
        raise NotImplementedError

    def perform(self, name: str, args: Mapping[str, object]) -> None:
        method = getattr(type(self), name, None)
        if not getattr(method, "is_action", False):
            raise RefusalError(common.BAD_REQUEST)
        if self.quiet.isdisjoint({name, str(args.get("option"))}):
            self.notice = ""
        arguments = _convert(args, _arguments_of(method))
        getattr(self, name)(**msgspec.structs.asdict(arguments))

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def adopt(self, state: State) -> None:
        """Take a state made from the browser's values, or refuse it."""
        try:
            self.verify(state)
        except ValueError as error:
            raise RefusalError(common.BAD_REQUEST) from error
        self.state = state

    @action
    def set(self, option: str, value: Any) -> None:
        if option not in self.options:
            raise RefusalError(common.BAD_REQUEST)
        self.adopt(_convert(msgspec.to_builtins(self.state) | {option: value}, self.state_type))

    @action
    def hello(self) -> None:
        """The browser's first request. The reply to it carries the whole view."""

    @action
    def share(self) -> None:
        link = self.shareable()
        address = None if link is None else self.address(links.encode(link))
        self.outbox["share"] = {"address": address}

    @action
    def retry(self) -> None:
        self.jobs.retry()

    @action
    def dismiss_alert(self) -> None:
        self.alert = ""


def _convert(values: Mapping[str, object], kind: type[State]) -> State:
    try:
        return msgspec.convert(values, kind, strict=False)  # inputs give their numbers as text
    except msgspec.ValidationError as error:
        raise RefusalError(common.BAD_REQUEST) from error


@cache
def _arguments_of(method: Callable[..., None]) -> type[msgspec.Struct]:
    _self, *parameters = signature(method).parameters.values()
    return msgspec.defstruct(
        method.__name__,
        [
            (each.name, each.annotation)
            if each.default is Parameter.empty
            else (each.name, each.annotation, each.default)
            for each in parameters
        ],
    )
