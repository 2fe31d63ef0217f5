"""The address holds the work."""

from playwright.sync_api import expect

from corta_el_plano.live.link.link import DAMAGED_LINK, LONGEST_READ, say
from tests.browser.activity import POSITION, START, boxes, outlined, shading, told, trial


def on_show(student):
    text = student.page.get_by_role("main").aria_snapshot()
    lasting = [line for line in text.splitlines() if "- status" not in line]
    return lasting, boxes(student), outlined(student), trial(student)


def test_a_reload_or_a_shared_link_restores_everything_and_visitors_stay_apart(visit):
    author = visit()
    page = author.page
    entries = page.evaluate("history.length")
    author.press("Cortar aquí", "Mejor corte", "Mejor corte", "Deshacer")
    author.press("Curva de ganancia", "Puntos nuevos", "Reto siguiente", "Región siguiente")
    author.choose("Horizontal")
    author.slide(POSITION, 2.2)
    work = on_show(author)
    assert page.evaluate("history.length") == entries
    author.reload()
    assert on_show(author) == work

    page.context.grant_permissions(["clipboard-read"])
    author.press("Compartir", "Copiar")
    author.sees("Enlace copiado.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == author.address
    author.assert_accessible()
    author.press("Cerrar")
    expect(author.button("Compartir")).to_be_focused()

    friend = visit(url=link)
    assert on_show(friend) == work
    friend.press("Rehacer")
    assert len(boxes(friend)) == 4
    friend.press("Empezar de nuevo", "Mejor corte")
    told(friend, "El tuyo, x ≤ 5,0")
    friend.press("Bosque", "Otras muestras")
    votes = shading(friend)
    friend.reload()
    assert shading(friend) == votes

    author.press("Puntos nuevos", "Puntos nuevos")  # has the server draw this visitor's state
    assert on_show(author) == work
    visit().sees(START)


def test_a_bad_link_gives_the_start_page_and_a_notice(visit, server):
    student = visit()
    student.press("Cortar aquí")
    notices = {
        student.address[:-6]: str(DAMAGED_LINK),
        f"{server.url}?estado=1.{'A' * LONGEST_READ}": str(say("oversized")),
    }
    for link, notice in notices.items():
        student.page.goto(link)
        student.ready()
        expect(student.page.get_by_role("alert")).to_contain_text(notice)
        student.sees(START)
        assert student.address == server.url

    student.assert_accessible()
    student.press("Entendido", "Cortar aquí")
    expect(student.page.get_by_role("alert")).to_have_count(0)
    assert len(boxes(student)) == 2
