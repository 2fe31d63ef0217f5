"""Jupyter's file format, version 4.5."""

import json
from collections.abc import Iterable

from corta_el_plano.language import Words

Cell = dict[str, object]


def words(markdown: Words) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": str(markdown)}


def code(source: str) -> Cell:
    return words(source) | {"cell_type": "code", "execution_count": None, "outputs": []}


def written(cells: Iterable[Cell]) -> str:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    book = {
        "cells": [{"id": f"celda-{number}", **cell} for number, cell in enumerate(cells, 1)],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(book, ensure_ascii=False, indent=1) + "\n"
