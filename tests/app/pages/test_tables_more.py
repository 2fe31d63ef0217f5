"""The shipped tables, tiny tables and the bench of «Tablas»."""

import base64
import csv
import io

import numpy as np
import pytest
from sklearn import model_selection

from corta_el_plano.common.texts import question
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.own_data.sources import SHIPPED_TABLES
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables import shipped_texts, texts
from corta_el_plano.pages.tables.bench import fitted
from corta_el_plano.pages.tables.measure import Measure
from corta_el_plano.pages.tables.model import budget, prepare, recipes
from corta_el_plano.pages.tables.model.recipes import Recipe
from corta_el_plano.pages.tables.model.shipped import shipped
from tests.app.own_data.test_own_data import accept, bring
from tests.app.pages.shown import part, words
from tests.app.tabs import Tab
from tests.benchmarks import tables as real_tables

# Quinlan (1986), Induction of decision trees: outlook, temperature, humidity, wind and the class.
DAYS = "shhfn shhtn ohhfy rmhfy rcnfy rcntn ocnty smhfn scnfy rmnfy smnty omhty ohnfy rmhtn"
*GOLF, PLAY = zip(*DAYS.split(), strict=True)


@pytest.fixture
def golf(monkeypatch):
    columns = dict(zip(("cielo", "calor", "humedad", "viento"), GOLF, strict=True))
    table = Table.of("golf", columns, "juega", PLAY)
    monkeypatch.setattr(budget, "_TASK", 30)
    monkeypatch.setattr("corta_el_plano.pages.tables.page.titanic", lambda: table)
    return Tab("tablas")


def bench(key, *models):
    tab = Tab("tablas", SavedWork(data=key)).set(step=0)
    for model in models:
        tab.do("bench_pick", value=model)
        tab.do("bench_tune", field="depth" if model == "tree" else "trees", value="5")
        tab.do("bench_run")
    return tab


def upload(tab, text):
    content = text.encode()
    tab.do("bench_receive", size=len(content), offset=0, piece=base64.b64encode(content).decode())
    return part(tab.do("bench_received", name="otras.csv", size=len(content)), 'id="second-file"')


def downloaded(tab):
    text = tab.do("bench_download", number=1).data["file"]["text"]
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=";"))


def test_each_shipped_table_has_its_credit_and_leaves_the_plane_working():
    assert tuple(shipped_texts.TILES) == SHIPPED_TABLES
    tab = Tab("tablas")
    for key, rows in zip(SHIPPED_TABLES, (891, 342, 213, 1359, 1005), strict=True):
        assert len(tab.do("choose_points", key=key).page.table.y) == rows
        assert "CC" in part(tab, 'id="credit"')
    assert tab.go("plano").page.data.current.key == "plano"
    assert not tab.visit.state.alert
    assert tab.go("tablas").page.table.key == "hormigon"


@pytest.mark.parametrize(("key", "spread"), [("vidrio", 0.05), ("hormigon", 0.01)])
def test_a_forest_scores_as_scikit_learns_on_a_shipped_table(key, spread):
    ours, theirs = (
        real_tables.by_seed(library, key, "RandomForest", [0], n_estimators=25)[0, 0]
        for library in real_tables.LIBRARIES
    )
    assert ours == pytest.approx(theirs, abs=spread)


def test_the_wines_baseline_stands_beside_its_scores():
    tab = Tab("tablas", SavedWork(data="vino")).set(step=2)
    assert part(tab, 'id="baseline"') == "Decir siempre «Corriente» acierta el 86,5 %."


def test_a_tie_is_not_worded_as_a_win():
    said = texts.comparison(["tree", "bagging", "forest"], everyone=False, close=False)
    assert said.startswith("Empatan «Árbol», «Bagging» y «Bosque aleatorio»")
    assert "y sacan al peor" in said


def test_the_golf_used_whole_gives_the_textbooks_tree(golf):
    assert "4 de sus 14 filas se guardan" in golf.html
    golf.set(whole=True, step=2, guess_class=0, depth=5)
    assert golf.page.view().context["diagram"].cards[0].title == "¿cielo es o?"
    assert part(golf, 'id="branches"').endswith(
        "¿cielo? gana 0,247 o → ■ y 4 de 4 "
        "r → ¿viento? gana 0,971 f → ■ y 3 de 3 t → ● n 2 de 2 "
        "s → ¿humedad? gana 0,971 h → ● n 3 de 3 n → ■ y 2 de 2"
    )


def test_a_whole_table_is_scored_only_by_leaving_one_out(golf):
    golf.set(whole=True, guess_depth=0, guess_gap=0, guess_column=0, guess_dispute=0)
    for step in (3, 4, 5, 6):
        assert "%" not in part(golf.set(step=step), f'id="step-{step}"')
        assert ("Dejar una fuera" in golf.html) == (step in (3, 6))
    assert "muy pocas" in part(golf.set(step=7), 'id="by-drop"')
    golf.set(step=6, leave_one_out=True).do("pick", value="tree").do("open_test")
    assert "en la prueba" not in golf.html
    known = prepare.whole(golf.page.inputs().table)
    tree = recipes.tree(golf.page.table, max_depth=4)
    cv = model_selection.LeaveOneOut()
    hits = model_selection.cross_val_score(tree, known.X, known.y, cv=cv).sum()
    assert golf.page.view().context["validated"].confusion.trace() == hits < 14
    assert "dejando una fuera" in golf.set(step=3).html


@pytest.mark.parametrize("key", ["pinguinos", "hormigon"])
@pytest.mark.parametrize("model", ["tree", "bagging", "forest", "boosting"])
def test_the_model_that_predicts_is_the_one_examined(key, model):
    table, recipe = shipped(key), Recipe(model, 3, trees=4, without=(1,))
    cells = np.delete(prepare.cells(table, table.splits.test), 1, axis=1)
    said = fitted.on_training_rows(table, recipe).of_cells(cells)
    assert said == pytest.approx(recipes.examine(table, recipe).outputs)


def test_trials_keep_their_numbers_and_survive_a_reload():
    tab = bench("pinguinos", "tree", "forest")
    assert "Eso ya es el ensayo 2" in tab.do("bench_run").html
    for column in range(4):
        tab.do("bench_use_column", column=column, value=False)
    assert "Deja al menos una columna" in tab.html
    tab.do("bench_drop", number=2).do("bench_drop", number=2).do("bench_run")
    assert [trial.number for trial in tab.state.bench.trials] == [1, 3]
    assert "solo «Masa (g)»" in part(tab, 'id="trial-3"')
    assert part(Tab(address=tab.address), 'id="trials"') == part(tab, 'id="trials"')


def test_the_test_opens_once_and_every_other_look_is_told():
    tab = bench("titanic", "tree", "forest").do("bench_set", field="part", value="examine")
    assert "en la prueba" not in tab.html
    tab.do("bench_open_test", number=1).do("bench_open_test", number=1)
    assert "acierto en la prueba" in tab.html
    assert "Ya has mirado" not in tab.html
    for field, value in (("threshold", 30), ("chosen", 2)):
        exam = part(tab.do("bench_set", field=field, value=value), 'id="exam"')
        assert "Ya has mirado la prueba 1 vez" in exam
        assert "%" not in exam
    tab.do("bench_open_test", number=2).do("bench_drop", number=1)
    assert "Ya has mirado la prueba 2 veces" in tab.html


def test_a_second_file_gets_what_its_rows_would_get_if_typed():
    tab = bench("titanic", "forest").do("bench_set", field="part", value="predict")
    assert "Faltan las columnas «clase»" in upload(tab, "sexo;edad\nmujer;3\nhombre;4\n")
    header = "nota;Puerto;edad;sexo;clase;hermanos_pareja;padres_hijos;tarifa\n"
    said = upload(tab, header + "=1+1;Vigo;4,5;Mujer;1;0;0;80\nb;Cherburgo;;hombre;3;0;0;7\n")
    assert "2 filas predichas. Se usa el valor típico en lugar de 1 hueco y 1 categoría" in said
    names, first, _ = downloaded(tab)
    assert names[-3:-1] == ["predicción de desenlace", "probabilidad de murió"]
    assert first[:3] == ["'=1+1", "Vigo", "4,5"]
    for column, value in enumerate(("1", "1", "4,5", "0", "0", "80", "")):
        tab.do("fill", column=column, value=value)
    share = max(float(cell.replace(",", ".")) for cell in first[-2:])
    assert part(tab, 'id="said"') == f"Predicción: {first[-3]} (probabilidad {100 * share:.0f} %)"
    assert "hay texto" in upload(tab, header + "a;Vigo;niña;mujer;1;0;0;8\n" * 3)
    assert "Todavía no hay" in tab.do("bench_download", number=1).html
    assert "pasa de 1 MB" in tab.do("bench_received", name="", size=2**21).html
    assert "escribe 1000 o 1,000" in words(tab.do("fill", column=5, value="1.000").html)


def own_bench(header, rows, *corrections):
    """A tree tried on an uploaded table, whose first column's reading is corrected."""
    tab = bring(Tab("tablas"), "\n".join([header, *rows]).encode())
    for action, args in corrections:
        tab.do(action, **args)
    return accept(tab).set(step=0).do("bench_run")


@pytest.mark.parametrize(
    ("special", "usual", "correction"),
    [
        ("NA", "MA", ("mark_gap", {"word": "NA", "value": False})),
        ("08001", "28001", ("amend_column", {"name": "kind", "value": "text"})),
        ("400.000", "2.000", ("answer_marks", {"marks": "thousands"})),
    ],
)
def test_a_second_file_is_read_with_the_tables_corrections(special, usual, correction):
    rows = [f"{special};sí" if n % 3 == 0 else f"{usual};no" for n in range(60)]
    tab = own_bench("dato;clase", rows, correction).do("bench_set", field="part", value="predict")
    assert "típico" not in upload(tab, f"dato;otra\n{special};a\n{usual};b\n")
    assert [row[2] for row in downloaded(tab)[1:]] == ["sí", "no"]


def test_a_second_files_gaps_are_the_tables_gaps():
    rows = [f"{age};{'mayor' if age > 30 else 'joven'}" for age in range(10, 90)]
    tab = own_bench("edad;clase", [*rows, "-999;mayor"], ("add_gap", {"value": "-999"}))
    tab.do("bench_set", field="part", value="predict")
    assert "2 huecos" in upload(tab, "edad;otra\n-999;a\nNP;b\n12;c\n")
    assert [row[2] for row in downloaded(tab)[1:]] == ["mayor", "mayor", "joven"]


def test_correcting_a_column_keeps_the_trials_and_the_looks_at_the_test():
    rows = [f"{n % 7};{n % 5};{n * 3 % 11};{'ab'[n % 7 > 3]}" for n in range(60)]
    tab = own_bench("uno;dos;tres;clase", rows)
    tab.do("bench_use_column", column=2, value=False).do("bench_run")
    tab.do("bench_set", field="part", value="examine").do("bench_open_test", number=1)
    accept(tab.do("review", source="own").do("amend_column", name="used", value=False))
    assert [column.name for column in tab.page.table.columns] == ["dos", "tres"]
    assert [trial.recipe.without for trial in tab.state.bench.trials] == [(), (1,)]
    assert "Ya has mirado la prueba 1 vez" in tab.html


@pytest.mark.parametrize(
    ("name", "shown"), [("Nota (0-10)", "123 456"), ("Precio (€)", "123 456 €")]
)
def test_an_amount_is_written_with_its_unit_alone(name, shown):
    table = Table.of("t", {"x": np.arange(8.0)}, name, np.arange(8.0) * 1e5, as_number=True)
    assert Measure(table).amount(123456.2) == shown.replace(" ", "\u00a0")
    assert Measure(table).number(-10000.5) == "−10\u00a0001"


def test_a_column_that_is_a_question_is_quoted():
    assert question("¿Aprueba? es No") == "¿«Aprueba» es No?"
