"""What the source asks of the catalogs, and any words that it still holds itself.

`python -m tests.app.language.sources [FOLDER…]` lists the faults of some folders of the package.
"""

import ast
import re
import sys
from functools import cache
from typing import NamedTuple

from fluent.syntax import ast as ftl
from fluent.syntax import parse, serialize
from jinja2 import Environment, nodes

from corta_el_plano.language import catalogs, shared
from corta_el_plano.language.checking import Needs, faults

ROOT = catalogs.ROOT
# Ends a line whose Spanish is data: a stored id, or a word to look for in users' files.
EXEMPT = "not shown"
_WORD = re.compile(r"[^\W\d_]{2,}")


class Use(NamedTuple):
    where: str
    folder: str
    id: str | None  # None if the source works it out
    values: frozenset | None


def _name(path):
    return path.relative_to(ROOT).as_posix()


def _files(*suffixes):
    return sorted(path for path in ROOT.rglob("*") if path.suffix in suffixes)


@cache
def _text(path):
    return path.read_text(encoding="utf-8")


@cache
def _tree(path):
    return ast.parse(_text(path)) if path.suffix == ".py" else Environment().parse(_text(path))


@cache
def _entries(path):
    return parse(_text(path), with_spans=False).body


def messages_in(path):
    return {each.id.name: each for each in _entries(path) if isinstance(each, ftl.Message)}


def _literals(node):
    """The ids that an argument can be: a literal, or one of two."""
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    if isinstance(node, nodes.CondExpr):
        return _literals(node.expr1) + _literals(node.expr2)
    return [node.value if isinstance(node, ast.Constant | nodes.Const) else None]


def uses_in(path):
    folders = {"say": _name(path.parent), "shared": shared.folder}
    if path.suffix == ".py":
        calls = (each for each in ast.walk(_tree(path)) if isinstance(each, ast.Call))
        found = [(getattr(c.func, "id", ""), c, [k.arg for k in c.keywords]) for c in calls]
    else:
        found = [
            (
                getattr(c.node, "name", ""),
                c,
                [k.key for k in c.kwargs] + [None] * bool(c.dyn_kwargs),
            )
            for c in _tree(path).find_all(nodes.Call)
        ]
    for callee, call, names in found:
        for id in _literals(call.args[0]) if callee in folders else ():
            values = None if None in names else frozenset(names)
            yield Use(f"{_name(path)}:{call.lineno}", folders[callee], id, values)


def catalog_faults():
    sources = _files(".py", ".html")
    known = {_name(path.parent): messages_in(path) for path in ROOT.rglob("es.ftl")}
    wanted = {}
    for use in (use for path in sources for use in uses_in(path)):
        message = known.get(use.folder, {}).get(use.id)
        if use.id is None or use.values is None:
            yield f"{use.where}: write the message's id and its values' names out"
        elif message is None:
            yield f"{use.where}: no message «{use.id}»"
        else:
            wanted.setdefault((use.folder, use.id), set()).update(use.values)
            if lacking := Needs(message).values - use.values:
                yield f"{use.where}: «{use.id}» needs {sorted(lacking)}"

    listed = {_name(path.parent) for path in sources if "say.all()" in _text(path)}
    names = set(re.findall(r"[\w-]+", " ".join(map(_text, _files(".py", ".html", ".js")))))
    for folder, messages in known.items():
        for id, message in messages.items():
            if (folder, id) not in wanted and folder not in listed:
                yield f"{folder}/es.ftl: «{id}» is not used"
            elif spare := wanted.get((folder, id), set()) - Needs(message).values:
                yield f"{folder}/es.ftl: «{id}» is given {sorted(spare)}, and does not use it"
            # A step's `.option-KEY` and `.why-KEY` are asked for by their key.
            parts = {re.sub("^(option|why)-", "", each.id.name) for each in message.attributes}
            for part in parts - names:
                yield f"{folder}/es.ftl: «{id}.{part}» is not used"

    for path in ROOT.rglob("*.ftl"):
        yield from (str(each).removeprefix(f"{ROOT}/") for each in faults(ROOT, path))
        ids = [each.id.name for each in _entries(path) if isinstance(each, ftl.Message)]
        yield from (f"{_name(path)}: «{id}» is there twice" for id in ids if ids.count(id) > 1)


def _terms(message):
    """The glossary terms that it opens. Each language has the same ones."""
    return set(re.findall(r"\|([a-z0-9-]+)\]", serialize(ftl.Resource([message]))))


def untranslated(language):
    for path in ROOT.rglob("es.ftl"):
        other = path.with_stem(language)
        theirs = messages_in(other) if other.exists() else {}
        for id, message in messages_in(path).items():
            if id not in theirs or (message.value is None) != (theirs[id].value is None):
                yield f"{_name(other)}: «{id}» is missing"
            elif parts := Needs(message).parts - Needs(theirs[id]).parts:
                yield f"{_name(other)}: «{id}» lacks {sorted(parts)}"
            elif _terms(message) != _terms(theirs[id]):
                yield f"{_name(other)}: «{id}» opens other terms of the glossary"


@cache
def _spanish_words():
    """Those of the catalogs' sentences, without their ids, values, options and file names."""
    syntax = r"(?m)^#.*|^ +\.english.*|^ *\.?[\w-]+ *=|\$\w+|[\[|][\w-]+\]|[A-Z]+\(|places:"
    code = r"`[^`]*`|--[\w-]+|\S*[=.@]\w\S*|\b(?:Tab|Enter|Shift)\b"
    text = "\n".join(map(_text, ROOT.rglob("es.ftl")))
    return {word.lower() for word in _WORD.findall(re.sub(code, " ", re.sub(syntax, " ", text)))}


def is_spanish(text):
    """An id is one word in lower case, so only more than that counts."""
    words = _WORD.findall(text)
    if re.search("[áéíóúñ¿¡]", text) and words:
        return True
    is_prose = re.search(r"[a-z] +[a-z]{2}", text) or re.fullmatch(r"\W*[A-Z][a-z]{2,}\W*", text)
    ours = sum(word.lower() in _spanish_words() for word in words)
    return bool(is_prose) and ours > 0.7 * len(words)


def _strings(path):
    """Each literal with its lines."""
    if path.suffix == ".py":
        notes = {id(each.value) for each in ast.walk(_tree(path)) if isinstance(each, ast.Expr)}
        for node in ast.walk(_tree(path)):
            if isinstance(node, ast.keyword) and node.arg == "doc":
                notes.add(id(node.value))
            if isinstance(getattr(node, "value", None), str) and id(node) not in notes:
                yield node.value, node.lineno, node.end_lineno
    elif path.suffix == ".html":
        for node in _tree(path).find_all(nodes.Const):
            if isinstance(node.value, str):
                yield node.value, node.lineno, node.lineno
    else:
        code = re.sub(r"(?s)/\*.*?\*/|(?<!\S)//[^\n]*", _blank, _text(path))
        for found in re.finditer(r"\"([^\"\n]*)\"|`([^`]*)`", code):
            line = code.count("\n", 0, found.start()) + 1
            yield found[1] or found[2] or "", line, line


def _blank(found):
    return "\n" * found[0].count("\n")


def _shown_markup(path):
    """What a template shows by itself: the text between its tags, and in its labels."""
    left_out = r"(?s)\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}|<(script|style|code|kbd)\b.*?</\1>|&\w+;"
    markup = re.sub(left_out, _blank, _text(path))
    labels = r"(?:aria-(?:label|description|valuetext)|title|placeholder|alt)=\"([^\"]*)\""
    between = re.sub(r"(?s)<[^>]*>", _blank, markup)
    for text, pattern in ((markup, labels), (between, r"([^\n]+)")):
        for found in re.finditer(pattern, text):
            if _WORD.search(found[1]):
                yield found[1].strip(), text.count("\n", 0, found.start()) + 1


def words_in_code():
    for path in _files(".py", ".html", ".js", ".css"):
        lines = _text(path).split("\n")
        found = [(text, first, last) for text, first, last in _strings(path) if is_spanish(text)]
        if path.suffix == ".html":
            found += [(text, line, line) for text, line in _shown_markup(path)]
        for text, first, last in found:
            if not any(EXEMPT in line for line in lines[first - 1 : last]):
                yield f"{_name(path)}:{first}: {text[:70]!r}"


if __name__ == "__main__":
    chosen = tuple(sys.argv[1:]) or ("",)
    found = [*catalog_faults(), *words_in_code(), *untranslated("en")]
    print(*(each for each in found if each.startswith(chosen)), sep="\n")
