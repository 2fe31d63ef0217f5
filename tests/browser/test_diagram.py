from playwright.sync_api import expect

from corta_el_plano.plane.datasets import shipped_points
from tests.browser.visitor import overlap, screen_boxes

# Motion is over too soon to be polled, so the page notes the most points that it had in the air.
WATCH_FALLING = """() => {
    window.mostFalling = 0
    const layer = document.querySelector(".falling")
    const note = () => (mostFalling = Math.max(mostFalling, layer.childElementCount))
    new MutationObserver(note).observe(layer, {childList: true})
}"""


def test_points_fall_and_the_tree_and_its_plane_light_each_other(visit):
    student = visit(motion=True)
    page = student.page
    page.evaluate(WATCH_FALLING)

    def fallen():
        page.wait_for_function("mostFalling")  # they set off a moment after the reply
        expect(page.locator(".falling path")).to_have_count(0)
        return page.evaluate("() => { const most = mostFalling; mostFalling = 0; return most }")

    student.click(3.6, 5)
    assert fallen() == 44
    student.press("Árbol automático")
    assert fallen() == 29  # those of the side that was cut

    page.evaluate("""() => {
        const send = WebSocket.prototype.send
        window.moves = []
        WebSocket.prototype.send = function (text) {
            if (String(text).includes("action")) moves.push(text)
            send.call(this, text)
        }
    }""")
    points = shipped_points("plano")
    student.hover(*points.X[points.nearest(9.7, 7.7)])
    way = ["¿x ≤ 3,6?", "¿y ≤ 4,3?", "¿y ≤ 8,5?", "coral"]
    expect(page.locator("[data-node].traced")).to_have_text(way)
    student.assert_accessible()
    student.hover(8, 4.3)
    expect(page.locator(".pointed")).to_have_text("¿y ≤ 4,3?")

    def assert_lit(left, right, bottom, top):
        (x0, y0), (x1, y1) = student.pixel(left, top), student.pixel(right, bottom)
        lit = page.locator(".spotlight").bounding_box()
        wanted = {"x": x0, "y": y0, "width": x1 - x0, "height": y1 - y0}
        assert all(abs(lit[side] - wanted[side]) < 2 for side in wanted), (lit, wanted)

    student.button("¿y ≤ 3,4?").hover()
    assert_lit(3.6, 10, 0, 4.3)
    student.button("¿x ≤ 3,6?").focus()
    student.keys("Tab")
    assert_lit(0, 3.6, 0, 10)
    assert page.evaluate("moves") == []

    page.emulate_media(reduced_motion="reduce")
    page.evaluate("mostFalling = 0")
    student.press("Deshacer", "Rehacer")
    assert page.evaluate("mostFalling") == 0


def test_the_traveller_covers_no_answer(visit):
    student = visit("?pagina=leccion&escena=pasajero", phone=True, size=(390, 664))
    for option in "Hombre", "Mujer", "3.ª":
        student.press(option)
        [token] = screen_boxes(student.page.locator(".traveller circle"))
        answers = screen_boxes(student.page.locator("text[data-to]"))
        assert sum(overlap(token, answer) for answer in answers) == 0, option
