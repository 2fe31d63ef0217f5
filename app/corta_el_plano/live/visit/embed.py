"""An embed: one page or scene inside someone else's page, as docs/links.md describes it."""

from collections.abc import Mapping
from typing import NamedTuple

from corta_el_plano.language import Words

BY_HAND = "mano"  # never withheld, so `controles` is never empty


class Control(NamedTuple):
    """A control that a teacher may withhold from an embed."""

    label: Words
    uses: tuple[str, ...]  # its actions and options


class Embed(NamedTuple):
    controls: tuple[str, ...] | None = None  # those that were ticked. None is all of them

    @classmethod
    def named_in(cls, query: Mapping[str, str]) -> "Embed | None":
        if query.get("insertar") != "1":
            return None
        ticked = query.get("controles")
        # Only letters, since `address` writes the names back as they are.
        return cls(None if ticked is None else tuple(filter(str.isalpha, ticked.split(","))))

    def gives(self, control: str) -> bool:
        return self.controls is None or control in self.controls

    def address(self, plain: str) -> str:
        """The work stays last, where the static site looks for it."""
        ticked = "" if self.controls is None else f"controles={','.join(self.controls) or BY_HAND}"
        return "?" + "&".join(filter(None, ["insertar=1", ticked, plain.removeprefix("?")]))
