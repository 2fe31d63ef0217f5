"""What an embed shows, and what it refuses."""

import re

import pytest

from corta_el_plano.lesson.script import SCENES
from corta_el_plano.pages.catalog import PAGES
from tests.app.own_data.test_own_data import accept, bring, with_upload
from tests.app.tabs import Tab


def embed(query=""):
    return Tab(address=f"?insertar=1{query}")


def links_of(tab):
    """But for glossary terms, and the «Datos» dialog, which nothing opens."""
    html = re.sub(r'<dialog id="data".*?</dialog>', "", tab.html, flags=re.DOTALL)
    return re.findall(r'<a [^>]*href="([^#"][^"]*)"', html)


@pytest.mark.parametrize("slug", [*(page.slug for page in PAGES), "leccion"])
def test_an_embed_has_one_link_and_stays_on_its_page(slug):
    tab = embed(f"&pagina={slug}")
    [link] = links_of(tab)
    assert Tab(address=link.replace("&amp;", "&")).page.slug == slug
    assert "insertar" not in link
    assert "data-open" not in tab.html
    tab.go("bosque" if slug == "plano" else "plano")
    assert tab.page.slug == tab.data["embed"]["page"] == slug
    assert tab.address.startswith("?insertar=1")


@pytest.mark.parametrize("slug", ["aula", "docente", "tarea"])
def test_a_teachers_page_is_never_an_embed(slug):
    tab = embed(f"&pagina={slug}")
    assert tab.page.slug == "plano"
    assert "no se muestra dentro de otra" in tab.html


@pytest.mark.parametrize(
    ("control", "action", "args"),
    [
        ("mejor", "cut_best", {}),
        ("automatico", "grow", {}),
        ("bosque", "set", {"option": "trees", "value": 1}),
        ("curva", "set", {"option": "curve", "value": True}),
        ("nuevos", "set", {"option": "new_points", "value": True}),
    ],
)
def test_only_ticked_controls_are_shown_and_work(control, action, args):
    given, withheld = embed(f"&controles=mano,{control}"), embed("&controles=mano")
    start = withheld.state
    assert given.html.count("<button") > withheld.html.count("<button")
    assert given.do(action, **args).state != start
    assert withheld.do(action, **args).state == start
    assert given.address.startswith(f"?insertar=1&controles=mano,{control}&estado=")


def test_challenges_that_need_a_withheld_control_are_left_out():
    tab = embed("&controles=mano,bosque").set(challenge=1)
    assert re.findall(r"data-set=\"challenge\" data-value='(\d)'", tab.html) == ["0", "4"]
    work = Tab().set(challenge=2).address.removeprefix("?")
    assert embed(f"&controles=mano&{work}").state.challenge == 0


def test_a_withheld_forest_does_not_hide_the_teachers_cuts():
    teacher = Tab().do("cut_best").set(trees=25)
    assert Tab(address=offered(teacher)["address"]).state.trees == 25
    student = Tab(address=offered(teacher, withheld=["bosque"])["address"])
    assert (student.state.trees, student.state.done) == (0, teacher.state.done)


def test_the_full_app_and_an_embed_do_not_share_a_view():
    full = Tab()
    limited = Tab(address="?insertar=1&controles=mano", site=full.site)
    assert 'id="grow"' in full.html
    assert 'id="grow"' not in limited.html
    assert "embed" not in full.data


def test_progress_and_the_link_follow_the_work():
    tab = embed().do("cut_best")
    points = tab.page.points
    move = tab.state.moves[0]
    is_below = points.X[:, move.axis] <= move.threshold
    right = sum(max((points.y[side] == c).sum() for c in (0, 1)) for side in (is_below, ~is_below))
    assert tab.data["embed"]["cuts"] == 1
    assert tab.data["embed"]["accuracy"] == pytest.approx(right / len(points.y))
    assert Tab(address=links_of(tab)[0].replace("&amp;", "&")).state == tab.state


def test_a_scene_cannot_be_left():
    first, scene = list(SCENES)[:2]
    tab = embed(f"&pagina=leccion&escena={scene}")
    for action, args in (("skip", {}), ("back", {}), ("again", {"scene": first})):
        assert tab.do(action, **args).state.at == scene
    assert 'id="skip"' not in tab.html
    assert "progress" not in tab.data  # the browser's own lessons are left alone
    assert tab.data["embed"]["scene"] == scene
    assert tab.data["embed"]["done"] is False


def offered(tab, site="https://example.org", withheld=(), with_work=True):
    return tab.do("insert", site=site, withheld=withheld, with_work=with_work).data["insert"]


def test_the_snippet_starts_from_the_work_on_show_and_holds_no_other():
    tab = Tab("bosque").set(trees=7).go("plano")
    assert offered(tab)["address"] == "?insertar=1"
    tab.do("cut_best")
    opened = Tab(address=offered(tab, withheld=["curva", "nuevos", "bosque"])["address"])
    assert opened.state == tab.state
    assert list(opened.link.sections) == [tab.page.section]
    assert opened.visit.state.embed.controls == ("mano", "mejor", "automatico")
    assert offered(tab, with_work=False)["address"] == "?insertar=1"


def test_a_scenes_snippet_holds_that_scenes_answer_alone():
    tab = Tab("leccion").do("skip")
    scene = tab.state.at
    assert offered(tab)["address"] == f"?insertar=1&pagina=leccion&escena={scene}"
    opened = Tab(address=offered(tab.do("skip").do("back"))["address"])
    assert opened.state.answers == {scene: tab.state.answers[scene]}
    assert opened.state.seed == tab.state.seed


@pytest.mark.parametrize(
    ("site", "warning"),
    [
        ("http://localhost:5006", "solo funciona en tu equipo"),
        ("http://192.168.1.20:5006", "solo funciona dentro de tu red"),
        ("http://example.org", "empieza por http,"),
    ],
)
def test_an_address_that_students_cannot_reach_is_said(site, warning):
    assert warning in offered(Tab(), site)["html"]
    assert "problem" not in offered(Tab())["html"]


def test_own_data_stays_in_an_embeds_address_and_in_its_link():
    teacher = with_upload()
    student = Tab(address=offered(teacher)["address"]).do("undo")
    assert "to_keep" not in student.data
    for address in (student.address, links_of(student)[0].replace("&amp;", "&")):
        again = Tab(address=address)
        assert again.state == student.state
        assert again.state.undone == 1
        assert (again.page.points.X == teacher.page.points.X).all()


def test_data_too_large_for_a_link_gives_no_snippet():
    rows = (f"{n * 7919 % 10007};{n**2 % 9973};{'ab'[n % 2]}\n" for n in range(3000))
    offer = offered(accept(bring(Tab(), ("peso;alto;tipo\n" + "".join(rows)).encode())))
    assert "address" not in offer
    assert "demasiado grandes para insertarlos" in offer["html"]
