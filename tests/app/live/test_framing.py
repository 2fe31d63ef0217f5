"""Which pages a visit shows once it knows that another origin frames it."""

import pytest

from tests.app.tabs import Tab, new_site

TEACHERS = {"aula", "docente", "tarea"}


def framed(address):
    return Tab(address=address).do("hello", address=address, is_framed=True)


def test_every_page_but_the_teachers_and_a_courses_may_be_framed():
    refused = {slug for slug, page in new_site().pages.items() if not page.may_be_framed}
    assert refused == TEACHERS | {"curso", "mi-curso", "leccion-curso", "reto-curso"}


@pytest.mark.parametrize("slug", sorted(TEACHERS))
def test_no_way_leads_from_a_frame_to_a_teachers_page(slug):
    address = f"?pagina={slug}"
    for tab in (
        framed(address),
        framed("?").go(slug),
        framed("?").do("open_anew", address=address),
    ):
        assert tab.page.slug == "plano"
        assert f'<a href="{address}" target="_blank">' in tab.html
    assert Tab(address=address).page.slug == slug
