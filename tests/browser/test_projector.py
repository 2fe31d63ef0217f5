"""«Proyector», the keyboard's shortcuts, and a focus that outlives its control."""

import re

import pytest
from playwright.sync_api import expect

OLD_PROJECTOR = (1024, 768)
FULL_HD = (1920, 1080)

_SIZES = """() => {
    const plot = Bokeh.documents[0].get_model_by_name("plano")
    const drawn = (type) => Bokeh.index.find_one(plot.renderers.find((r) => r.glyph.type === type))
    return {
        type: parseFloat(getComputedStyle(document.body).fontSize),
        ticks: parseFloat(plot.below[0].major_label_text_font_size),
        dots: drawn("Scatter").glyph.size.get(0),
        lines: drawn("Segment").glyph.line_width.get(0),
    }
}"""

_NOTE_THE_START = """new MutationObserver(() => {
    if (document.body) window.largeAtOnce ??= "projector" in document.documentElement.dataset
}).observe(document, {childList: true, subtree: true})"""


@pytest.mark.parametrize("size", [OLD_PROJECTOR, FULL_HD])
def test_the_projector_enlarges_type_and_marks_and_everything_still_fits(visit, size):
    teacher = visit(size=size)
    teacher.press("Mejor corte")
    before = teacher.page.evaluate(_SIZES)
    teacher.devtools.send("Network.enable")
    sent = []
    teacher.devtools.on("Network.webSocketFrameSent", lambda frame: sent.append(frame))

    teacher.press("Proyector")
    after = teacher.page.evaluate(_SIZES)
    assert [name for name in before if after[name] < 1.2 * before[name]] == []
    assert not [frame for frame in sent if re.search("font_size|line_width|action", str(frame))]
    for part in (
        teacher.page.get_by_role("img").first,
        teacher.region("Corte de prueba"),
        teacher.region("Controles"),
        teacher.button("Deshacer"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    teacher.assert_no_sideways_scroll()

    teacher.press("Proyector")
    assert teacher.page.evaluate(_SIZES) == pytest.approx(before)


def test_the_projector_stays_on_from_page_to_page_and_a_guess_keeps_the_focus(visit):
    teacher = visit()
    teacher.page.add_init_script(_NOTE_THE_START)
    teacher.keys("p")
    with teacher.page.expect_navigation(url=re.compile("sobreajuste")):
        teacher.page.keyboard.press("s")
    teacher.ready()
    teacher.reload()
    assert teacher.page.evaluate("largeAtOnce")
    expect(teacher.page.locator("#projector")).to_have_attribute("aria-pressed", "true")

    teacher.button("Igual").press("Enter")
    expect(teacher.region("Adivina")).to_be_focused()
    depth = teacher.slider("Profundidad máxima")
    deeper = str(int(depth.input_value()) + 1)
    teacher.keys("ArrowRight")
    expect(depth).to_have_attribute("value", deeper)
    expect(teacher.region("Adivina")).to_be_focused()


def test_keys_work_the_activity_unless_a_dialog_is_open_or_they_are_off(visit):
    teacher = visit()
    position = teacher.slider("Posición del corte")
    teacher.keys("d")
    expect(teacher.radio("Horizontal")).to_be_checked()
    start = float(position.input_value())
    teacher.keys("ArrowRight", "ArrowRight", "ArrowLeft")
    assert float(position.input_value()) == pytest.approx(start + 0.1)
    for key, regions in (("c", 2), ("m", 3), ("z", 2), ("y", 3), ("Control+y", 3)):
        teacher.keys(key)
        teacher.sees(f"regiones: {regions},")

    teacher.keys("?")
    sheet = teacher.page.get_by_role("dialog", name="Atajos de teclado")
    expect(sheet).to_contain_text("Mejor corte")
    expect(sheet).to_contain_text("Página siguiente: Sobreajuste")
    teacher.assert_accessible()
    teacher.keys("z")
    sheet.get_by_role("checkbox", name="Usar los atajos").uncheck()
    teacher.keys("Escape", "z")
    teacher.reload()
    teacher.keys("z", "?")
    teacher.sees("regiones: 3,")
    expect(sheet).to_be_hidden()
    teacher.press("Atajos")
    expect(sheet).to_be_visible()


def test_keys_do_nothing_while_typing(visit):
    student = visit("?pagina=aula")
    code = student.page.get_by_role("textbox", name="Código del aula")
    code.press_sequentially("pas?")
    expect(code).to_have_value("pas?")
    expect(student.page.locator("#projector")).to_have_attribute("aria-pressed", "false")


def test_on_a_phone_ampliar_covers_no_card(visit):
    student = visit(phone=True)
    student.press("Árbol automático")
    button = student.button("Ampliar").bounding_box()
    for node in student.page.locator("[data-node]").all():
        box = node.bounding_box()
        assert box["y"] >= button["y"] + button["height"] or box["x"] + box["width"] <= button["x"]
