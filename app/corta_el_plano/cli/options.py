"""The command's options, their help, and what is said of a wrong one."""

import argparse
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

from corta_el_plano.cli import texts
from corta_el_plano.cli.addresses import base_url
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words, catalogs, locale

say = Catalog(__name__)

COMMAND = "corta-el-plano"
DEFAULT_ADDRESS = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 5006
LAST_PORT = 65535
_MARKS = {"decimal": "decimal", "miles": "thousands", "thousands": "thousands"}


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """Exits after --help, --version or a wrong use."""
    # These two go first, since they settle the words of the help and of the errors.
    early = _Parser(COMMAND, add_help=False, allow_abbrev=False)
    early.add_argument("--lang")
    early.add_argument("--texts", type=Path)
    words, _ = early.parse_known_args(arguments)
    texts.use(words.lang, words.texts)
    parser = _build_parser()
    try:
        options = parser.parse_args(arguments)
    except RefusalError as refusal:
        parser.refuse(refusal.words)
    # Docker's entry point gives `--address 0.0.0.0`, to which a teacher may add `--lan`.
    if options.lan and options.address not in (None, EVERY_INTERFACE):
        parser.refuse(say("excluded-option", option="--address", other="--lan"))
    if (options.marks or options.read) and not (options.check or options.data):
        parser.refuse(say("needs-file", option="--marks" if options.marks else "--read"))
    known = catalogs.languages()
    if options.lang and not options.write_texts and locale.language_of(options.lang) not in known:
        parser.refuse(say("unknown-language", text=options.lang, known=known))
    options.address = EVERY_INTERFACE if options.lan else options.address or DEFAULT_ADDRESS
    return options


class _Parser(argparse.ArgumentParser):
    """Python ships no translation of argparse, so its own phrases are replaced with ours."""

    def format_usage(self) -> str:
        return f"{say('usage', command=COMMAND)}\n"

    def format_help(self) -> str:
        return f"{self.format_usage()}\n{super().format_help()}"

    def error(self, message: str) -> NoReturn:
        if found := re.fullmatch(r"(?s)unrecognized arguments: (.*)", message):
            self.refuse(say("unknown-arguments", arguments=found[1]))
        if found := re.fullmatch(r"argument (\S+): expected one argument", message):
            self.refuse(say("lacks-value", option=found[1]))
        if found := re.fullmatch(r"argument (\S+): ignored explicit argument (.*)", message):
            self.refuse(say("takes-no-value", option=found[1], text=found[2]))
        if found := re.fullmatch(r"argument (\S+): not allowed with argument (.*)", message):
            self.refuse(say("excluded-option", option=found[1], other=found[2]))
        self.refuse(message)

    def refuse(self, reason: Words) -> NoReturn:
        self.exit(2, f"{self.format_usage()}{say('error', command=COMMAND, reason=reason)}\n")


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= LAST_PORT:
            return int(text)
    raise RefusalError(say("bad-port", text=text, last=LAST_PORT))


def _address(text: str) -> str:
    address = text.strip().removeprefix("[").removesuffix("]")
    # An empty address, as from an unset variable, would open the server to the whole network.
    with suppress(UnicodeError):
        if address.encode("idna"):
            return address
    raise RefusalError(say("bad-address", text=text))


def _public_url(text: str) -> str:
    with suppress(ValueError):
        return base_url(text)
    raise RefusalError(say("bad-public-url", text=text))


def _language(text: str) -> str:
    if not locale.language_of(text):
        raise RefusalError(say("unknown-language", text=text, known=catalogs.languages()))
    return text


def _catalogs(text: str) -> Path:
    if not any(Path(text).rglob("*.ftl")):
        raise RefusalError(say("no-catalogs", path=text))
    return Path(text)


def _marks(text: str) -> str:
    if text not in _MARKS:
        raise RefusalError(say("bad-marks", text=text))
    return _MARKS[text]


def _adder(group: Any) -> Callable[..., None]:
    def add(flags: str, words: Text, **how: Any) -> None:
        if "value" in words.parts:
            how["metavar"] = str(words["value"])
        group.add_argument(*flags.split(), help=str(words).replace("%", "%%"), **how)

    return add


def _build_parser() -> _Parser:
    about = str(say("about"))
    parser = _Parser(COMMAND, argparse.SUPPRESS, about, add_help=False, allow_abbrev=False)
    options = parser.add_argument_group(str(say("options")))
    add, add_exclusive = _adder(options), _adder(options.add_mutually_exclusive_group())
    add("--port", say("option-port", default=DEFAULT_PORT), type=_port, default=DEFAULT_PORT)
    add("--lan", say("option-lan"), action="store_true")
    add("--address", say("option-address", default=DEFAULT_ADDRESS), type=_address)
    add("--public-url", say("option-public-url"), type=_public_url)
    add("--no-browser", say("option-no-browser"), action="store_true")
    add("--rooms", say("option-rooms"), type=Path)
    add_exclusive("--data", say("option-data"), type=Path)
    add_exclusive("--check", say("option-check"), type=Path)
    add_exclusive("--site", say("option-site"), type=Path)
    add_exclusive("--write-texts", say("option-write-texts"), type=Path)
    add("--texts", say("option-texts"), type=_catalogs)
    add("--lang", say("option-lang"), type=_language)
    add("--marks", say("option-marks"), type=_marks)
    add("--read", say("option-read"), action="append", default=[])
    release = f"{COMMAND} {version(COMMAND)}"
    add("--version", say("option-version"), action="version", version=release)
    add("-h --help", say("option-help"), action="help")
    return parser
