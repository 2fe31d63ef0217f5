"""The link is the save file: `<version>.<base64url(zlib(JSON))>`, described in docs/links.md."""

import re
import zlib
from collections.abc import Collection
from typing import Annotated, Literal, TypeVar
from urllib.parse import urlencode

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.packing import NewerError, Packing
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.reading import Reading

say = Catalog(__name__)
DAMAGED_LINK = say("damaged")

VERSION = 2
# Proxies commonly refuse a request line or a header over 8 KB, and Bokeh repeats the query in one.
LONGEST = 6000
# The open page's work is never dropped, so a link may outgrow LONGEST.
LONGEST_READ = 3 * LONGEST
_FORMAT = Packing(VERSION, longest_unpacked=200_000)

HOME_SLUG, LESSON_SLUG = "plano", "leccion"
TABLES_SLUG = "tablas"
MOST_UPLOADS = 12
DRAWN, UPLOADED = "dibujo", "archivo"
_ON_A_FILE = re.compile(r"\w+/[0-9a-f]{8}-")  # how such a section's name begins

# A drawing lies on a grid of tenths, so that it takes little room.
MOST_DRAWN, GRID = 500, 100
DRAWN_KEY_PREFIX = "dibujo-"

Step = Annotated[int, Meta(ge=0, le=GRID)]
Label = Annotated[int, Meta(ge=0, lt=6)]
Column = Annotated[int, Meta(ge=0, le=2**32)]
State = TypeVar("State", bound=Struct)


class Drawing(Struct, frozen=True, omit_defaults=True):
    dots: Annotated[tuple[tuple[Step, Step, Label], ...], Meta(max_length=MOST_DRAWN)] = ()
    hold_out: bool = False

    @property
    def key(self) -> str:
        """Changes with the drawing, since cuts belong to the points they were made on."""
        return f"{DRAWN_KEY_PREFIX}{zlib.crc32(msgspec.json.encode([self.dots, self.hold_out])):x}"

    @property
    def labels(self) -> list[int]:
        return sorted({label for _, _, label in self.dots})


class Upload(Struct, frozen=True, omit_defaults=True):
    """Names a file that the browser keeps, and says how to read it."""

    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]{20}\Z")]
    name: Annotated[str, Meta(max_length=80)]
    columns: tuple[Column, Column, Column]  # the plane's class and its two axes
    marks: Literal["decimal", "thousands"] | None = None  # only where `reading` is None
    content: bytes | None = None  # only in the link that «Compartir» gives
    reading: Reading | None = None  # None in the first release's links, until the file is read
    target: Column | None = None  # of «Tablas»
    as_number: bool = False  # the target is a quantity, even if it has few values

    @property
    def table_target(self) -> int:
        return self.columns[0] if self.target is None else self.target

    @property
    def key(self) -> str:
        """Names its points. Work belongs to the data it was done on, so this changes with them."""
        how = self.reading.stamp(*self.columns) if self.reading else self.marks
        return "-".join([self.digest[:8], *map(str, self.columns), *filter(None, [how])])

    @property
    def table_key(self) -> str:
        if self.reading is None:
            return self.key
        return self.table_stem + self.reading.stamp()

    @property
    def table_stem(self) -> str:
        """How `table_key` begins, however the file's reading is corrected."""
        return f"{self.digest[:8]}-{self.table_target}{'n' * self.as_number}-"

    def names(self, section: str) -> bool:
        """Whether the section's work was done on this file."""
        return section.partition("/")[2].startswith(f"{self.digest[:8]}-")


class SavedWork(Struct, frozen=True, omit_defaults=True):
    data: str | None = None  # chosen under «Datos»: a shipped set's key, DRAWN or UPLOADED
    upload: Upload | None = None  # the last one used
    others: Annotated[tuple[Upload, ...], Meta(max_length=MOST_UPLOADS - 1)] = ()  # newest first
    drawing: Drawing = Drawing()
    # Each page's state, least recently changed first. Only the open page reads its own.
    sections: dict[str, Raw] = {}

    def read(self, section: str, kind: type[State]) -> State:
        try:
            return msgspec.json.decode(self.sections.get(section, b"{}"), type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise RefusalError(DAMAGED_LINK) from error

    def holding(self, section: str, state: Struct) -> "SavedWork":
        sections = {name: raw for name, raw in self.sections.items() if name != section}
        if state != type(state)():
            sections[section] = Raw(msgspec.json.encode(state, order="deterministic"))
        return replace(self, sections=sections)

    @property
    def uploads(self) -> tuple[Upload, ...]:
        return (self.upload, *self.others) if self.upload else self.others

    @property
    def in_use(self) -> Upload | None:
        return self.upload if self.data == UPLOADED else None

    def using(self, upload: Upload) -> "SavedWork":
        """The other files stay at hand, but for the oldest if there are too many."""
        rest = [replace(u, content=None) for u in self.uploads if u.digest != upload.digest]
        return replace(self, data=UPLOADED, upload=upload, others=tuple(rest[: MOST_UPLOADS - 1]))

    def migrated(self, old: Upload, reading: Reading) -> "SavedWork":
        """With the choices by which the first release read `old`, and its work renamed."""
        new = replace(old, reading=reading, marks=None, target=old.table_target)
        marks = f"-{old.marks}" if old.marks else ""
        named = re.compile(rf"(\w+)/{old.digest[:8]}{'-([0-9]{1,3})' * 3}{marks}")
        sections: dict[str, Raw] = {}
        for name, raw in self.sections.items():
            if found := named.fullmatch(name):
                page, label, x, y = found[1], *map(int, found.groups()[1:])
                then = replace(new, columns=(label, x, y), target=label)
                name = f"{page}/{then.table_key if page == TABLES_SLUG else then.key}"
                if page == TABLES_SLUG and label == new.target:
                    # Each pair of axes had its own work there. The one in use wins.
                    raw = self.sections.get(f"{page}/{old.key}", raw)
            sections[name] = raw
        others = tuple(new if each == old else each for each in self.others)
        upload = new if self.upload == old else self.upload
        return replace(self, upload=upload, others=others, sections=sections)

    def on_data_of(self, other: "SavedWork") -> "SavedWork":
        """Using the data that `other` uses, and keeping whatever else it holds."""
        link = self.using(other.upload) if other.data == UPLOADED and other.upload else self
        drawing = other.drawing if other.data == DRAWN else self.drawing
        return replace(link, data=other.data, drawing=drawing)

    def without_files(self) -> "SavedWork":
        return replace(self, upload=None, others=())

    def for_others(self, *files: Upload, only: Collection[str] | None = None) -> "SavedWork":
        """With no file but these, and no work on any other: its cuts and rows tell of its data.
        Of the work on these, `only` names the sections that stay."""
        sections = {
            name: raw
            for name, raw in self.sections.items()
            if not _ON_A_FILE.match(name)
            or (any(each.names(name) for each in files) and (only is None or name in only))
        }
        data = "" if self.data == UPLOADED and self.upload not in files else self.data
        upload = files[0] if files else None
        return replace(self, data=data, upload=upload, others=files[1:], sections=sections)

    def trimmed(self) -> "SavedWork":
        """Without the oldest sections, if they make it longer than a link may be. The newest is
        the open page's, and stays; so do the lesson's answers."""
        link = self
        for name in list(self.sections)[:-1]:
            if len(encode(link)) <= LONGEST:
                break
            if name != LESSON_SLUG:
                rest = {other: raw for other, raw in link.sections.items() if other != name}
                link = replace(link, sections=rest)
        return link


def encode(link: SavedWork) -> str:
    return "" if link == SavedWork() else _FORMAT.pack(link)


def address(page: str, encoded: str, **more: str) -> str:
    query = {"pagina": "" if page == HOME_SLUG else page, **more, "estado": encoded}
    return "?" + urlencode({name: value for name, value in query.items() if value})


def fits(link: SavedWork) -> bool:
    unpacked = len(msgspec.json.encode(link))
    return unpacked < _FORMAT.longest_unpacked and len(encode(link)) <= LONGEST


def decode(text: str) -> SavedWork:
    if not text:
        return SavedWork()
    if len(text) > LONGEST_READ:
        raise RefusalError(say("oversized"))
    try:
        return _FORMAT.unpack(text, SavedWork)
    except ValueError as error:
        newer = isinstance(error, NewerError)
        raise RefusalError(say("newer") if newer else DAMAGED_LINK) from error
