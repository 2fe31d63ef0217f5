"""How the labels that programs print begin, as patterns made from their messages."""

import re

from corta_el_plano.language import Text
from corta_el_plano.pages.tables.model.importance import NOISE


def label(folder, message, column="(.*)"):
    id, _, part = message.partition(".")
    text = str(Text(folder, id, {"column": "@", "name": "@"}, part))
    return re.escape(text.removesuffix(":")).replace("@", column)


def of_code(*parts):
    return [label("code", f"labels.{part}") for part in parts]


def of_page(page, *messages):
    return [label(f"pages/{page}", f"code-{message}") for message in messages]


def of_scene(scene, *messages):
    return [label(f"lesson/scenes/{scene}", f"code-{message}") for message in messages]


ERRORS, TRAINING, VALIDATION = of_code("errors"), of_code("training"), of_code("validation")
SCORES, OUT_OF_BAG = TRAINING + VALIDATION, of_code("out-of-bag")
OF_NOISE = [
    label("pages/tables", f"code-importances.{part}", re.escape(str(NOISE)))
    for part in ("gain", "shuffled")
]
