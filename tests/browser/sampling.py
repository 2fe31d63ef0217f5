"""The longest sweeps of layout see a fixed sample of their screens. With EVERY_SCREEN=1, all."""

import os

EVERY_SCREEN = bool(os.environ.get("EVERY_SCREEN"))


def is_sampled(place, one_in):
    return EVERY_SCREEN or place % one_in == 0
