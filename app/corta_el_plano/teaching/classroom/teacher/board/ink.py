"""One student's line among the whole class's."""

from corta_el_plano.common import palette


def faint_ink(students: int, alike: int = 1) -> str:
    """Translucent, so that a popular cut is darker, and fainter in a crowd, or all would be black.

    `alike` gives the colour of that many lines, one on top of another.
    """
    each = min(1 / 3, 8 / max(students, 1))
    return f"{palette.INK}{round(255 * (1 - (1 - each) ** alike)):02x}"
