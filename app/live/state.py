"""What all the pages of one visit share."""

from collections.abc import Callable

import param

from app.live.files import Files
from app.live.jobs import Jobs
from app.live.link import Link


class VisitState(param.Parameterized):
    link = param.ClassSelector(class_=Link, default=Link(), instantiate=False)
    alert = param.String(doc="A problem with the visit itself, shown above the page.")

    def __init__(self, jobs: Jobs, files: Files, refresh: Callable[[], None]) -> None:
        """`refresh` asks for a render soon, and may be called by another visitor's action."""
        super().__init__()  # type: ignore[no-untyped-call]
        self.jobs, self.files, self.refresh = jobs, files, refresh
        self.outbox: dict[str, object] = {}  # goes to the scripts with the next reply alone

    def send_file(self, name: str, text: str) -> None:
        self.outbox["file"] = {"name": name, "text": text}
