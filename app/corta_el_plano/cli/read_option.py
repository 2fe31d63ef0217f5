"""--read: the choices of the «Datos» preview, written as `header=no` or `2.kind=text`."""

from collections.abc import Iterator, Sequence
from typing import get_args

import msgspec

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.link.reading import RowOption
from corta_el_plano.own_data.reading import MOST_COLUMNS, ColumnReading, Reading, Sheet
from corta_el_plano.own_data.reading.choice import column_at
from corta_el_plano.own_data.table import one_class

say = Catalog(__name__)

# What a shell would trip over has a name.
_NAMES: dict[str, dict[str, object]] = {
    "separator": {"tab": "\t", "space": " ", "comma": ",", "semicolon": ";", "bar": "|"},
    "quote": {"double": '"', "single": "'"},
}
_FLAGS = {"yes": True, "si": True, "sí": True, "no": False}  # not shown
_OF_WORKBOOKS = ("sheet", "hidden", "merged", "percent")
_OPTIONS: tuple[str, ...] = get_args(RowOption)


def parse(pairs: Sequence[str]) -> tuple[Reading, int | None]:
    """The reading, and the class's position if it is given. Columns and sheets count from 1."""
    fields: dict[str, object] = {}
    columns: list[dict[str, object]] = []
    reading, label = Reading(), None
    for pair in pairs:
        option, equals, text = pair.partition("=")
        column, _, name = option.rpartition(".")
        try:
            if not equals:
                raise ValueError(pair)
            if option == "class":
                label = _position(text)
            elif option in _OPTIONS:
                fields[option] = _position(text) if option == "sheet" else _value(option, text)
            elif name in ColumnReading.__struct_fields__:
                at = _position(column)
                columns += [{} for _ in range(at + 1 - len(columns))]
                columns[at][name] = _value(name, text)
            else:
                raise ValueError(pair)
            lists = [[c.get(field) for field in ColumnReading.__struct_fields__] for c in columns]
            reading = msgspec.convert(fields | {"columns": lists}, Reading, strict=False)
        except (ValueError, msgspec.ValidationError):
            raise RefusalError(say("bad-read", text=pair)) from None
    return reading, label


def _position(text: str) -> int:
    return range(1, MOST_COLUMNS + 1).index(int(text))


def _value(name: str, text: str) -> object:
    if name == "gaps":
        return [word for word in text.split(",") if word]
    return _NAMES.get(name, _FLAGS).get(text, text)


def report(sheet: Sheet, label: int) -> Iterator[Words]:
    """Every choice that was made, as --read takes it."""
    reading, target = sheet.reading, column_at(sheet, label)
    chosen = {name: getattr(reading, name) for name in _OPTIONS}
    if reading.sheet is None:
        chosen = {name: each for name, each in chosen.items() if name not in _OF_WORKBOOKS}
    else:
        chosen["sheet"] = reading.sheet + 1
    yield say("file-choices", choices=_written(chosen | {"class": label + 1}))
    for at, (column, choices) in enumerate(zip(sheet.columns, reading.columns, strict=True)):
        own = msgspec.structs.asdict(choices)
        own |= {} if column.alike else {"merge": None}
        own |= {} if column.doubts else {"thousands": None}
        line = say("column-choices", column=column.name, choices=_written(own, f"{at + 1}."))
        yield f"  {line}"
    if target.distinct == 1:
        yield one_class(target.name)


def _written(choices: dict[str, object], prefix: str = "") -> str:
    def text(name: str, value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, tuple):
            return ",".join(value)
        return next((word for word, v in _NAMES.get(name, {}).items() if v == value), str(value))

    return " ".join(f"{prefix}{n}={text(n, v)}" for n, v in choices.items() if v is not None)
