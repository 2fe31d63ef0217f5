"""The shipped tables, tiny tables and the bench of «Tablas»."""

import base64
import csv
import io
import re

import numpy as np
import pytest
from sklearn import model_selection

from corta_el_plano.common.phrases import question
from corta_el_plano.language import locale
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.own_data.sources import SHIPPED_TABLES
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.bench import fitted
from corta_el_plano.pages.tables.model import budget, prepare, recipes
from corta_el_plano.pages.tables.model.recipes import Recipe
from corta_el_plano.pages.tables.model.scores import HeldOut
from corta_el_plano.pages.tables.model.shipped import SHIPPED, shipped
from corta_el_plano.pages.tables.model.verdicts import Gap
from corta_el_plano.pages.tables.steps import judging, report
from corta_el_plano.pages.tables.wording import Wording, model_name, quoted
from tests.app.own_data.test_own_data import accept, bring
from tests.app.pages.shown import part
from tests.app.pages.tables_words import bench_says, page_says, shows, step_says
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
    monkeypatch.setattr("corta_el_plano.pages.tables.model.shipped._titanic", lambda: table)
    return Tab("tablas")


def bench(key, *models):
    tab = Tab("tablas", SavedWork(data=key), locale=locale.current.get()).set(step=0)
    for model in models:
        tab.do("bench_pick", value=model)
        tab.do("bench_tune", field="depth" if model == "tree" else "trees", value="5")
        tab.do("bench_run")
    return tab


def upload(tab, text):
    content = text.encode()
    tab.do("bench_receive", size=len(content), offset=0, piece=base64.b64encode(content).decode())
    return part(tab.do("bench_received", name="otras.csv", size=len(content)), 'id="second-file"')


def problem(tab):
    return tab.page.view().context["file_problem"]


def downloaded(tab):
    text = tab.do("bench_download", number=1).data["file"]["text"]
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=";"))


def test_each_shipped_table_has_its_credit_and_leaves_the_plane_working():
    assert tuple(SHIPPED) == SHIPPED_TABLES
    tab = Tab("tablas")
    for key, rows in zip(SHIPPED_TABLES, (891, 342, 213, 1359, 1005, 81), strict=True):
        assert len(tab.do("choose_points", key=key).page.table.y) == rows
        assert "CC" in part(tab, 'id="credit"')
    assert tab.go("plano").page.data.current.key == "plano"
    assert not tab.visit.state.alert
    assert tab.go("tablas").page.table.key == "animales"


@pytest.mark.parametrize(("key", "spread"), [("vidrio", 0.05), ("hormigon", 0.01)])
def test_a_forest_scores_as_scikit_learns_on_a_shipped_table(key, spread):
    ours, theirs = (
        real_tables.by_seed(library, key, "RandomForest", [0], n_estimators=25)[0, 0]
        for library in real_tables.LIBRARIES
    )
    assert ours == pytest.approx(theirs, abs=spread)


def test_the_wines_baseline_stands_beside_its_scores():
    tab = Tab("tablas", SavedWork(data="vino")).set(step=2)
    said = step_says("always-class", label=SHIPPED["vino"]["ordinary"], score=0.865)
    assert part(tab, 'id="baseline"') == " ".join(str(said).split())


def test_a_model_that_always_says_the_same_scores_as_the_baseline():
    rows = "\n".join(f"1,{n % 2},{'si' if n < 3 else 'no'}" for n in range(12))
    table = accept(bring(Tab("tablas"), f"a,b,clase\n{rows}".encode())).page.table
    folds = [table.splits.train[held] for _, held in table.splits.folds]
    assert len({len(fold) for fold in folds}) > 1
    always = np.eye(2)[table.classes.index("no")]
    shown = report.report(table, [HeldOut(at, np.tile(always, (len(at), 1))) for at in folds], 50)
    assert shown.baseline == step_says("always-class", label="no", score=shown.score)


def test_a_tie_is_not_worded_as_a_win():
    names = list(map(model_name, ("tree", "bagging", "forest", "boosting")))
    said = judging.comparison(names, Gap([0, 1, 2], between=0.2, within=0.1), whole=False)
    assert said == step_says("best-clearly", tied=3, models=quoted(names[:3]))


@pytest.mark.parametrize("key", SHIPPED_TABLES[1:-1])
def test_the_spanish_labels_are_those_of_the_shipped_file(key):
    table = shipped(key)
    labels = [*(column.label for column in table.columns), table.target_label, *table.class_labels]
    names = [*(column.name for column in table.columns), table.class_name, *table.classes]
    assert [label.id for label in labels] == [SHIPPED[key].id] * len(names)
    assert list(map(str, labels)) == [name.replace("coche", "auto") for name in names]


def test_one_table_and_its_models_serve_two_languages():
    def predicted():
        tab = bench("titanic", "tree").do("bench_set", field="part", value="predict")
        columns = tab.page.table.columns
        rows = [[column.label for column in columns]]
        rows += [[2, sex, 30, 0, 0, 15, "Queenstown"] for sex in columns[1].category_labels]
        upload(tab, "\n".join(";".join(map(str, row)) for row in rows))
        return [(row[1], row[7]) for row in downloaded(tab)[1:]]

    first = predicted()
    assert locale.within("en", predicted) == [("male", "died"), ("female", "survived")]
    assert predicted() == first


def test_the_golf_used_whole_gives_the_textbooks_tree(golf):
    assert shows(golf, page_says("very-short", held=4, rows=14))
    golf.set(whole=True, step=2, guess_class=0, depth=5)
    context = golf.page.view().context
    asked = page_says("has-category", column="cielo", category="o")
    assert context["diagram"].cards[0].title == str(question(str(asked)))

    def outline(node):
        if node.column is None:
            return "ny"[node.label], node.agreeing, node.size
        return node.column, round(node.gain, 3), [outline(child) for _, child in node.branches]

    rain, sun = (3, 0.971, [("y", 3, 3), ("n", 2, 2)]), (2, 0.971, [("n", 3, 3), ("y", 2, 2)])
    assert outline(context["branches"]) == (0, 0.247, [("y", 4, 4), rain, sun])
    assert re.findall(r"(\w) →", part(golf, 'id="branches"')) == list("orftshn")


def test_a_whole_table_is_scored_only_by_leaving_one_out(golf):
    golf.set(whole=True, guess_depth=0, guess_gap=0, guess_column=0, guess_dispute=0)
    for step in (3, 4, 5, 6):
        assert "%" not in part(golf.set(step=step), f'id="step-{step}"')
        assert ('data-set="leave_one_out"' in golf.html) == (step in (3, 6))
    assert shows(golf.set(step=7), step_says("by-drop")["too-few"])
    golf.set(step=6, leave_one_out=True).do("pick", value="tree").do("open_test")
    assert "mark-prueba" not in golf.html
    known = prepare.whole(golf.page.inputs().table)
    tree = recipes.tree(golf.page.table, max_depth=4)
    cv = model_selection.LeaveOneOut()
    hits = model_selection.cross_val_score(tree, known.X, known.y, cv=cv).sum()
    assert golf.page.view().context["validated"].confusion.trace() == hits < 14
    assert shows(golf.set(step=3), step_says("about-leaving-one-out"))


@pytest.mark.parametrize("key", ["pinguinos", "hormigon"])
@pytest.mark.parametrize("model", ["tree", "bagging", "forest", "boosting"])
def test_the_model_that_predicts_is_the_one_examined(key, model):
    table, recipe = shipped(key), Recipe(model, 3, trees=4, without=(1,))
    cells = np.delete(prepare.cells(table, table.splits.test), 1, axis=1)
    said = fitted.on_training_rows(table, recipe).of_cells(cells)
    assert said == pytest.approx(recipes.examine(table, recipe).outputs)


def test_trials_keep_their_numbers_and_survive_a_reload():
    tab = bench("pinguinos", "tree", "forest")
    assert tab.do("bench_run").page.notice == bench_says("already-tried", number=2)
    for column in range(4):
        tab.do("bench_use_column", column=column, value=False)
    assert tab.page.notice.id == "one-column"
    tab.do("bench_drop", number=2).do("bench_drop", number=2).do("bench_run")
    assert [trial.number for trial in tab.state.bench.trials] == [1, 3]
    assert str(bench_says("only", columns=quoted([SHIPPED["pinguinos"]["mass"]]))) in part(
        tab, 'id="trial-3"'
    )
    assert part(Tab(address=tab.address), 'id="trials"') == part(tab, 'id="trials"')


def test_the_test_opens_once_and_every_other_look_is_told():
    tab = bench("titanic", "tree", "forest").do("bench_set", field="part", value="examine")
    assert "mark-prueba" not in tab.html
    tab.do("bench_open_test", number=1).do("bench_open_test", number=1)
    assert "mark-prueba" in tab.html
    assert not part(tab, 'id="peeked"')
    for field, value in (("threshold", 30), ("chosen", 2)):
        exam = part(tab.do("bench_set", field=field, value=value), 'id="exam"')
        assert str(bench_says("looked-again", times=1)) in exam
        assert "%" not in exam
    tab.do("bench_open_test", number=2).do("bench_drop", number=1)
    assert shows(tab, bench_says("looked-again", times=2))


def test_a_second_file_gets_what_its_rows_would_get_if_typed():
    tab = bench("titanic", "forest").do("bench_set", field="part", value="predict")
    upload(tab, "sexo;edad\nmujer;3\nhombre;4\n")
    assert (problem(tab).id, problem(tab).values["count"]) == ("lacks-columns", 5)
    header = "nota;Puerto;edad;sexo;clase;hermanos_pareja;padres_hijos;tarifa\n"
    said = upload(tab, header + "=1+1;Vigo;4,5;Mujer;1;0;0;80\nb;Cherburgo;;hombre;3;0;0;7\n")
    unknown = bench_says("unknown-categories", count=1, column="Puerto", example="Vigo")
    assert str(bench_says("filled", cells=[bench_says("gaps", count=1), unknown])) in said
    names, first, _ = downloaded(tab)
    assert names[-3] == str(bench_says("prediction-of", target=SHIPPED["titanic"]["outcome"]))
    assert names[-2] == str(bench_says("probability-of", label=SHIPPED["titanic"]["died"]))
    assert first[:3] == ["'=1+1", "Vigo", "4,5"]
    for column, value in enumerate(("1", "1", "4,5", "0", "0", "80", "")):
        tab.do("fill", column=column, value=value)
    share = max(float(cell.replace(",", ".")) for cell in first[-2:])
    assert shows(tab, bench_says("with-probability", label=first[-3], share=share))
    upload(tab, header + "a;Vigo;niña;mujer;1;0;0;8\n" * 3)
    assert problem(tab) == bench_says("not-numbers", column="edad", example="niña")
    assert tab.do("bench_download", number=1).page.notice.id == "nothing-yet"
    assert tab.do("bench_received", name="", size=2**21).page.notice.id == "too-large"
    doubt = page_says("doubtful-number", typed="1.000", small=1, large=1000)
    assert tab.do("fill", column=5, value="1.000").page.notice == doubt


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
    upload(tab, f"dato;otra\n{special};a\n{usual};b\n")
    assert part(tab, 'id="second-said"') == str(bench_says("predicted", count=2))
    assert [row[2] for row in downloaded(tab)[1:]] == ["sí", "no"]


def test_a_second_files_gaps_are_the_tables_gaps():
    rows = [f"{age};{'mayor' if age > 30 else 'joven'}" for age in range(10, 90)]
    tab = own_bench("edad;clase", [*rows, "-999;mayor"], ("add_gap", {"value": "-999"}))
    tab.do("bench_set", field="part", value="predict")
    assert str(bench_says("gaps", count=2)) in upload(tab, "edad;otra\n-999;a\nNP;b\n12;c\n")
    assert [row[2] for row in downloaded(tab)[1:]] == ["mayor", "mayor", "joven"]


def test_correcting_a_column_keeps_the_trials_and_the_looks_at_the_test():
    rows = [f"{n % 7};{n % 5};{n * 3 % 11};{'ab'[n % 7 > 3]}" for n in range(60)]
    tab = own_bench("uno;dos;tres;clase", rows)
    tab.do("bench_use_column", column=2, value=False).do("bench_run")
    tab.do("bench_set", field="part", value="examine").do("bench_open_test", number=1)
    accept(tab.do("review", source="own").do("amend_column", name="used", value=False))
    assert [column.name for column in tab.page.table.columns] == ["dos", "tres"]
    assert [trial.recipe.without for trial in tab.state.bench.trials] == [(), (1,)]
    assert shows(tab, bench_says("looked-again", times=1))


@pytest.mark.parametrize(
    ("name", "shown"), [("Nota (0-10)", "123.456"), ("Precio (€)", "123.456 €")]
)
def test_an_amount_is_written_with_its_unit_alone(name, shown):
    table = Table.of("t", {"x": np.arange(8.0)}, name, np.arange(8.0) * 1e5, as_number=True)
    assert Wording(table).amount(123456.2) == shown.replace(" ", "\u00a0")
    assert Wording(table).number(-10000.5) == "−10.001"


def test_a_column_that_is_a_question_is_quoted():
    assert str(question("¿Aprueba? es No")) == "¿«Aprueba» es No?"
