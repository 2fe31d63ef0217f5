from playwright.sync_api import expect

from tests.browser.activity import boxes


def travel(student, steps, title):
    student.page.evaluate("(steps) => history.go(steps)", steps)
    expect(student.page).to_have_title(f"Corta el plano · {title}")
    student.ready()


def test_back_and_forward_change_the_page_and_never_the_work(visit):
    student = visit()
    asked = []
    student.page.on("request", lambda request: asked.append(request.url))
    student.page.on("websocket", lambda socket: asked.append(socket.url))
    for x in (2, 4, 6, 8):
        student.click(x, 5)
    student.go("Bosque")
    expect(student.page.get_by_role("heading", level=1)).to_be_focused()
    expect(student.page.get_by_role("heading", level=1)).to_have_accessible_name(
        "Corta el plano · Bosque"
    )
    travel(student, -1, "Plano")
    for x in (1, 3):
        student.click(x, 5)
    travel(student, 1, "Bosque")
    student.go("Plano")
    assert (len(boxes(student)), asked) == (7, [])

    # An older entry's address lacks two cuts, and the page is loaded anew from it.
    student.page.goto("about:blank")
    student.page.go_back()
    student.ready()
    travel(student, -2, "Plano")
    assert len(boxes(student)) == 7


def test_a_link_opened_in_a_new_tab_has_the_work_so_far(visit):
    student = visit()
    student.press("Mejor corte")
    student.go("Tablas")
    student.press("Explorar")
    href = student.page.get_by_role("link", name="Plano", exact=True).get_attribute("href")
    assert len(boxes(visit(href))) == 2


def test_a_page_leaves_no_style_listener_or_plot_behind(visit):
    student = visit("?pagina=dibujar")
    for name in ("Tablas", "Boosting", "Aula", "Plano"):
        student.go(name)
    student.click(5, 5)
    student.sees("Cortaste en x ≤ 5,0")
    assert student.page.locator("#page-style").text_content().count(".steps") == 0
    assert student.page.evaluate("Bokeh.documents[0].roots().map(({name}) => name)") == ["plano"]
    assert student.page.evaluate("Bokeh.index.roots.length") == 1


def test_the_header_has_seven_entries_and_its_menus_work_by_keyboard(visit):
    student = visit()
    header = student.page.get_by_role("banner")
    entries = header.locator("a, button").filter(visible=True)
    seven = ["Lección", "Explorar", "Docente", "Código", "Datos", "Compartir", "Menú"]
    for width in (1366, 840):
        student.page.set_viewport_size({"width": width, "height": 720})
        assert entries.all_text_contents() == seven
        student.assert_no_sideways_scroll()
    student.button("Menú").press("Enter")
    student.keys("Tab", "Enter")
    expect(student.page.get_by_role("dialog", name="Glosario")).to_be_visible()
    student.keys("Escape")
    expect(student.button("Menú")).to_be_focused()
    student.button("Docente").press("Enter")
    student.assert_accessible()
    student.keys("Tab", "Escape")
    expect(student.button("Docente")).to_be_focused()
    assert entries.all_text_contents() == seven


def test_a_phone_has_no_teachers_tools(visit):
    student = visit(phone=True, size=(320, 553))
    student.press("Menú")
    student.assert_no_sideways_scroll()
    shown = student.page.locator("#folded :is(a, button)").filter(visible=True).all_text_contents()
    pages = ["Lección", "Plano", "Sobreajuste", "Bosque", "Boosting", "Tablas"]
    assert shown == [*pages, "Código", "Entrar en un aula", "Glosario", "Idioma / Language"]
