"""The messages of teaching/ by id, so that a test outlasts their rewording."""

from corta_el_plano.language import Text

REST = "\N{HORIZONTAL BAR}"  # for a value: `said` gives only what comes before it


def message(path, **values):
    """`path` is the catalog's folder and the message's id."""
    folder, _, id = f"teaching/{path}".rpartition("/")
    return Text(folder, id, values)


def said(path, **values):
    """As a page holds it."""
    return str(message(path, **values).__html__()).partition(REST)[0]


def written(path, **values):
    """As a file or a terminal holds it."""
    return str(message(path, **values)).partition(REST)[0]
