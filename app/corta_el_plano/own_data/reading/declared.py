"""Files that declare their columns: Weka's ARFF and Orange's .tab."""

import re
from collections.abc import Iterator

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.live.link.reading import ColumnReading, Kind
from corta_el_plano.own_data.reading.cells import parse_number
from corta_el_plano.own_data.reading.limits import MOST_COLUMNS
from corta_el_plano.own_data.reading.rows import SEAM, TOO_MANY_COLUMNS, Rows, unpacked

say = Catalog(__name__)

_QUOTED = r"""'(?:\\.|[^'\\])*+'|"(?:\\.|[^"\\])*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|[^,\s]+")
_QUOTED_OR_COMMENT = re.compile(rf"({_QUOTED})|(?:^|\s)%.*")
_CELL = re.compile(rf"(?:^|,)\s*+({_QUOTED}|[^,]*)")
_WEIGHT = re.compile(r",\s*\{[0-9.]+\}$")

_ORANGE_KINDS: dict[str, Kind] = {
    **dict.fromkeys(["c", "continuous", "n", "numeric"], "number"),
    **dict.fromkeys(["d", "discrete", "categorical", "s", "string", "text", "t", "time"], "text"),
}
_ORANGE_FLAG = re.compile(r"class|meta|ignore|weight|[cmiw]|\S+=.*")
_ORANGE_PREFIX = re.compile(r"([cmi]?)([CDST]?)#(.+)")
_ORANGE_GAPS = ("?", "~", ".", "NA", "nan")
_UNUSED = {"meta", "ignore", "weight", "m", "i", "w"}


def is_arff(text: str) -> bool:
    words = ("attribute", "data")
    return all(re.search(rf"(?im)^[ \t]*@{word}\b", text[:1_000_000]) for word in words)


def arff_rows(lines: list[str], rows: Rows) -> Iterator[list[str] | None]:
    """The header stands where «@data» does."""
    names: list[str] = []
    zeros: list[str] = []  # what a sparse row leaves unsaid
    in_data = False
    for number, line in enumerate(map(_uncommented, lines), 1):
        if in_data and line:
            yield _sparse(line, zeros, number) if line.startswith("{") else _dense(line)
        elif names and not in_data and line.lower().startswith("@data"):
            in_data = True
            yield names
        else:
            if not in_data and (attribute := _ATTRIBUTE.match(line)):
                name, kind = attribute.groups()
                if len(names) == MOST_COLUMNS:
                    raise RefusalError(TOO_MANY_COLUMNS)
                if kind.lower() == "relational":
                    raise RefusalError(say("nested-table", name=_unquoted(name)))
                names.append(_unquoted(name))
                values = _dense(kind[1:].rpartition("}")[0]) if kind.startswith("{") else []
                zeros.append(values[0] if values else "0")
                rows.declared.append(_arff_column(kind, values))
            yield None
    if not in_data:
        raise RefusalError(say("not-arff"))


def _uncommented(line: str) -> str:
    return (_QUOTED_OR_COMMENT.sub(r"\1", line) if "%" in line else line).strip()


def _arff_column(kind: str, values: list[str]) -> ColumnReading:
    if kind.lower().startswith(("numeric", "real", "integer")):
        return ColumnReading("number")
    return ColumnReading("text", ("?",), False) if values else ColumnReading("text")


def _dense(line: str) -> list[str]:
    line = _WEIGHT.sub("", line)
    cells = _CELL.findall(line)
    # Weka parts values by spaces too, but some files leave a value with spaces unquoted.
    return list(map(_unquoted, cells if len(cells) > 1 else _VALUE.findall(line)))


def _sparse(line: str, zeros: list[str], number: int) -> list[str]:
    cells = list(zeros)
    words = _VALUE.findall(_WEIGHT.sub("", line).strip("{}"))
    for position, value in zip(words[::2], words[1::2], strict=False):
        if not re.fullmatch("[0-9]{1,3}", position) or int(position) >= len(cells):
            raise RefusalError(say("bad-sparse-row", row=number))
        cells[int(position)] = _unquoted(value)
    return cells


def _unquoted(word: str) -> str:
    word = word.strip()
    is_quoted = len(word) > 1 and word[0] == word[-1] and word[0] in "'\""
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if is_quoted else word


def read_orange(rows: Rows) -> None:
    """Types and roles come in two rows under the names, or before each name, as in «cD#iris»."""
    asked = rows.reading
    if asked.form not in (None, "orange") or not rows.filled:
        return
    top = {number: [cell.strip() for cell in cells] for number, cells in unpacked(rows.filled[:4])}
    [(number, names)] = unpacked(rows.filled[:1])
    kinds, flags = top.get(number + 1, []), top.get(number + 2, [])
    prefixed = [_ORANGE_PREFIX.fullmatch(name) for name in names]
    skip = 0
    if _declares(kinds, flags, top.get(number + 3, [])) and len(rows.filled) > 2:
        skip = bool(kinds) + bool(flags)
    elif _are_prefixes(prefixed, is_known=asked.form == "orange"):
        flags = [found[1] if found else "" for found in prefixed]
        kinds = [found[2].lower() if found else "" for found in prefixed]
        names = [found[3] if found else n for found, n in zip(prefixed, names, strict=True)]
        rows.filled[0] = number, SEAM.join(names)
    else:
        rows.choose(form="plain")
        return
    has_tildes = any("~" in text for _, text in rows.filled)  # a gap that only Orange writes
    for position in range(len(names)):
        kind, said = "".join(kinds[position : position + 1]), flags[position : position + 1]
        roles = set("".join(said).split())
        known = _ORANGE_KINDS.get(kind, "text" if kind else None)  # or a list of its values
        gaps = _ORANGE_GAPS if has_tildes else None
        rows.declared.append(ColumnReading(known, gaps, used=False if roles & _UNUSED else None))
        if roles & {"class", "c"} and rows.declared_class is None:
            rows.declared_class = position
    rows.choose(form="orange")
    if asked.start is None and asked.header is None and asked.skip is None:
        rows.choose(start=number, header=True, skip=skip)


def _are_prefixes(prefixed: list[re.Match[str] | None], is_known: bool) -> bool:
    """«C# nivel» is just a name. It takes two letters, in one name or in two, to tell."""
    marked = [found for found in prefixed if found and (is_known or found[3][0] != " ")]
    return sum(len(found[1] + found[2]) for found in marked) >= (1 if is_known else 2)


def _declares(kinds: list[str], flags: list[str], data: list[str]) -> bool:
    if not all(not flag or _ORANGE_FLAG.match(flag) for flag in flags):
        return False
    if not any(kinds):  # Orange then guesses the types. A class called «class» is in a full row
        return "class" in flags and "" in flags and set(flags) <= {"", "class", *_UNUSED}
    if any(word in ("class", "meta") for flag in flags for word in flag.split()):
        return all(not kind or kind in _ORANGE_KINDS or " " in kind for kind in kinds)
    only_flags = all(_ORANGE_FLAG.fullmatch(flag) for flag in flags if flag)
    # Two full rows of letters may be data, unless a number stands where they promise one.
    pairs = zip(kinds, data, strict=False)
    is_borne_out = any(_ORANGE_KINDS.get(k) == "number" and parse_number(c) for k, c in pairs)
    may_be_data = bool(flags) and all(flags) and not is_borne_out
    return only_flags and not may_be_data and set(kinds) <= _ORANGE_KINDS.keys()
