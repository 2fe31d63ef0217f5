"""Writes what may hold a user's own text or paths."""

from typing import TextIO

from corta_el_plano.language import Words


def write_lines(stream: TextIO, *lines: Words) -> None:
    """As UTF-8 with bare line feeds, whatever the platform and the locale."""
    stream.flush()
    stream.buffer.write("".join(f"{line}\n" for line in lines).encode(errors="replace"))
    stream.buffer.flush()
