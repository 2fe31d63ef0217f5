"""Finds what is wrong in a translation, or in a teacher's catalog, against our Spanish one."""

from collections.abc import Iterator
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from corta_el_plano.language import catalogs, locale
from corta_el_plano.language.text import Catalog, Text

say = Catalog(__name__)


class Needs(Visitor):
    """What a message asks for."""

    def __init__(self, message: ast.Message) -> None:
        self.parts = {each.id.name for each in message.attributes}
        self.values: set[str] = set()
        self.unknown: set[str] = set()  # functions and their options, and other messages
        self.visit(message)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.values.add(node.id.name)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.unknown |= {node.id.name} - catalogs.FUNCTIONS.keys()
        self.unknown |= {each.name.name for each in node.arguments.named} - {"places"}
        self.generic_visit(node)

    def visit_MessageReference(self, node: ast.MessageReference | ast.TermReference) -> None:
        self.unknown.add(node.id.name)

    visit_TermReference = visit_MessageReference


def faults(root: Path, path: Path) -> Iterator[Text]:
    """Of one catalog under `root`, each with its file and line."""
    folder = path.parent.relative_to(root).as_posix()
    ours = catalogs.messages(folder, locale.DEFAULT, None).entries
    if not ours or locale.language_of(path.stem) != path.stem:
        yield say("misplaced-catalog", file=str(path))
        return
    source = catalogs.Messages(path).source
    for entry in parse(source).body:
        reason: Text | None = None
        if isinstance(entry, ast.Message):
            reason = _fault_in(entry, ours.get(entry.id.name))
            start = entry.id.span.start if entry.id.span else 0
        elif isinstance(entry, ast.Junk | ast.Term):
            reason, start = say("unreadable-message"), entry.span.start if entry.span else 0
        if reason:
            line = source.count("\n", 0, start) + 1
            yield say("broken-message", file=str(path), line=line, reason=reason)
    if (damage := source.find("\ufffd")) >= 0:
        line = source.count("\n", 0, damage) + 1
        yield say("broken-message", file=str(path), line=line, reason=say("not-utf8"))


def _fault_in(message: ast.Message, original: str | None) -> Text | None:
    if original is None:
        return say("unknown-message", name=message.id.name)
    [ours] = (Needs(each) for each in parse(original).body if isinstance(each, ast.Message))
    theirs = Needs(message)
    unknown = [
        *(f".{name}" for name in theirs.parts - ours.parts),
        *(f"${name}" for name in theirs.values - ours.values),
        *theirs.unknown,
    ]
    return say("unknown-names", name=message.id.name, names=sorted(unknown)) if unknown else None
