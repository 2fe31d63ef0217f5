from playwright.sync_api import expect


def test_on_a_phone_a_slider_and_the_line_that_it_changes_show_together(visit):
    visitor = visit("?pagina=sobreajuste", phone=True, size=(390, 664))
    page = visitor.page
    visitor.press("Menú", "Ver el código")
    expect(page.locator("#code")).to_contain_text("max_depth=1,")
    slider = page.locator("#main input[type=range]").first
    slider.press("ArrowRight")

    changed = page.locator("#code .changed")
    expect(changed).to_have_text(["max_depth=2,"])
    expect(changed).to_be_in_viewport()
    track = slider.bounding_box()
    assert track["y"] + track["height"] <= page.locator("#code").bounding_box()["y"]

    with page.expect_download() as download:
        visitor.press("Descargar .py")
    assert "max_depth=2," in download.value.path().read_text(encoding="utf-8")
    visitor.press("Cerrar el código")
    expect(page.locator("#code")).to_be_hidden()


def test_on_its_side_a_phone_shows_a_step_with_its_line_and_can_leave(visit):
    visitor = visit(phone=True, size=(750, 340))
    visitor.press("Ver el código", "Más alto")
    visitor.choose("Por dentro")
    visitor.press("Siguiente ›")
    for part in (".walk svg", "#code-words", "#code-next", "#code [aria-current]"):
        expect(visitor.page.locator(part)).to_be_in_viewport(ratio=0.9)
    visitor.press("Cerrar el código")
    expect(visitor.page.locator("#code")).to_be_hidden()
