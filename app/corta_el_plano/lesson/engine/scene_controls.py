"""Has moved up a folder."""

from corta_el_plano.lesson.scene_controls import *  # noqa: F403
