"""«Boosting», worked as a student would."""

from playwright.sync_api import expect

from tests.browser.visitor import SMALL_LAPTOP

PAGE = "?pagina=boosting"
ROUNDS = "Rondas"
PLANE = "Clasificación: el plano"


def errors(student):
    return student.page.get_by_role("status", name="Error cuadrático medio")


def picture(student, name):
    return student.page.get_by_role("img", name=name)


def assert_fits(student, *parts):
    student.page.evaluate("scrollTo(0, 0)")
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
    student.assert_no_sideways_scroll()


def test_the_wave_round_by_round(visit):
    student = visit(PAGE, size=SMALL_LAPTOP)
    plots = [picture(student, name) for name in ("Onda de", "Residuos.", "Error por ronda")]
    assert_fits(student, *plots, errors(student), student.button("Puntos nuevos"))
    expect(errors(student)).to_contain_text("0,448")
    for trees, error in ((5, "0,234"), (100, "0,017"), (50, "0,026")):
        student.slide(ROUNDS, trees)
        expect(errors(student)).to_contain_text(error)

    expect(student.page.get_by_text("acabaría")).to_have_count(0)
    student.press("200 árboles")
    student.sees("Esta vez no.", "0,065 con 31 árboles", "acabaría en la ronda 37")

    student.slide(ROUNDS, 0)
    student.click(1, 0, "residuos")
    student.press("Ver el mejor")
    student.sees("El mejor corta en x ≤ 3,")
    student.assert_accessible()

    student.press("Pon tú un tocón", "Reproducir")
    expect(student.slider(ROUNDS)).not_to_have_value("0")
    student.press("Pausar")
    student.slide(ROUNDS, 4)
    student.slider("Profundidad").focus()
    student.keys("ArrowLeft")
    expect(errors(student)).to_contain_text("profundidad 1")
    student.press("Ronda siguiente")
    before = errors(student).text_content()
    student.reload()
    expect(errors(student)).to_have_text(before)


def test_the_plane_beside_a_forest(visit):
    student = visit(PAGE, size=SMALL_LAPTOP)
    student.slide(ROUNDS, 50)
    student.choose(PLANE)
    student.sees("color: probabilidades", "color: votos", "Con 10 árboles, en entrenamiento")
    plots = [picture(student, name) for name in ("Mapa del boosting", "Mapa del bosque")]
    assert_fits(student, *plots, student.slider(ROUNDS), student.radio("Media"))
    student.press("Casi igual")
    student.sees("Con 100 árboles, el boosting", "Con 10 árboles, en puntos nuevos")
    student.choose("Media")
    student.sees("hojas con la media")

    student.choose("Regresión: la onda")
    student.press("Datos", "Tres clases")
    expect(student.radio(PLANE)).to_be_checked()
    student.sees("Con 30 árboles, en entrenamiento")
    student.page.get_by_role("combobox").select_option(label="ocre")
    student.sees("empuja hacia ▲ ocre")
    student.assert_accessible()
    student.choose("Regresión: la onda")
    expect(errors(student)).to_contain_text("0,026")


def test_on_a_phone(visit):
    student = visit(PAGE, phone=True)
    rounds = student.slider(ROUNDS)
    assert_fits(student, picture(student, "Onda de"), picture(student, "Residuos."), rounds)
    student.tap(3, 0, "residuos")
    for part in (picture(student, "Residuos."), student.slider("Corte del tocón")):
        expect(part).to_be_in_viewport(ratio=0.99)  # where the tap has scrolled to
    student.choose(PLANE)
    student.sees("Con 10 árboles, en entrenamiento")
    assert_fits(student, picture(student, "Mapa del boosting"), rounds)
    student.assert_accessible()
