from functools import lru_cache

from markupsafe import Markup


@lru_cache(64)
def qr(link: str) -> Markup:
    import segno  # here, to keep it out of the static site's start

    # A fixed mask: trying all eight on a long link would hold up every other visitor.
    code = segno.make_qr(link, mask=2)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff"))
