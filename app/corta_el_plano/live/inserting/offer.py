"""What the dialog says, and the address of the embed that it offers."""

from typing import Any

from msgspec.structs import replace

from corta_el_plano.common import addresses
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.embed import BY_HAND, Embed
from corta_el_plano.live.visit.page import Page


def offer(page: Page[Any], site: str, withheld: list[str], with_work: bool) -> dict[str, object]:
    """For inserting.js. `site` is where the teacher's browser found the app."""
    shared, site = page.shareable(), addresses.tidied(site) or ""
    link = shared.link and page.own_part(shared.link)
    given = [name for name in page.withholdable if name not in withheld]
    embed = Embed(None if len(given) == len(page.withholdable) else (BY_HAND, *given))
    html = templates.get_template("live/inserting/dialog.html").render(
        page=page,
        link=link,
        about=shared.about,
        given=given,
        with_work=with_work,
        reach=addresses.reach(site),
        is_secure=site.startswith("https:"),
    )
    if link is None:
        return {"html": html}
    saved = links.encode(link if with_work else replace(link, sections={}))
    return {"html": html, "address": embed.address(page.address(saved))}
