"""Colours, and the shape that goes with each class. A tree in a notebook wears the same."""

from ensembles.drawing.palette import (
    ACTION,
    BRANCH,
    CLASSES,
    INK,
    LINE,
    MUTED,
    PAPER,
    ClassStyle,
    tint,
)

__all__ = ["ACTION", "BRANCH", "CLASSES", "INK", "LINE", "MUTED", "PAPER", "ClassStyle", "tint"]
