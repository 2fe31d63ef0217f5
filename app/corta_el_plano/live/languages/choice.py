"""What a browser says of its reader, and the locale that follows from it."""

import msgspec

from corta_el_plano.language import catalogs, locale


class Choice(msgspec.Struct, frozen=True):
    asked: str = ""  # with `?lang=` or the control, on this visit or an earlier one
    preferred: tuple[str, ...] = ()  # the browser's languages, which give the region

    @property
    def tag(self) -> str:
        return locale.choose([self.asked, locale.initial()], self.preferred, catalogs.languages())
