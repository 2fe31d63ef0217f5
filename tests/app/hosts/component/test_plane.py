"""`Plane`, as a data scientist uses it."""

import multiprocessing
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import panel as pn
import pytest
from sklearn.tree import DecisionTreeClassifier as TheirTree

from corta_el_plano import Plane
from ensembles import DecisionTreeClassifier, RandomForestClassifier, export_text
from tests.app.hosts.component.students import Student, heard

pytestmark = pytest.mark.filterwarnings("error:The plane counts")

AXES = ["weight", "height"]
EVERY = ("data", "x", "y", "target", "criterion", "tree")


def animals(rows=60, labels=("cat", "dog")):
    """The first label is that of those under 5,000 g."""
    random = np.random.default_rng(0)
    weight = random.choice([2000, 7000], rows) + random.uniform(0, 1000, rows)
    table = {"id": range(rows), "weight": weight, "height": random.uniform(0.2, 0.7, rows)}
    return pd.DataFrame(table | {"kind": [labels[int(each > 5000)] for each in weight]})


def plane_of(table, **options):
    return Plane(table, **{"x": "weight", "y": "height", "target": "kind"} | options, language="en")


def fitted(plane, **limits):
    return DecisionTreeClassifier(**limits).fit(*plane.training)


def test_the_package_loads_panel_only_for_a_component():
    code = "import sys, corta_el_plano.pages.catalog; sys.exit('panel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_tree_is_one_leaf_until_a_click_cuts_it():
    plane = Plane()
    events, student = heard(plane, *EVERY), Student(plane)
    assert (plane.tree.get_n_leaves(), plane.tree.score(*plane.training)) == (1, 28 / 44)
    student.do("aim", node=0, axis=1, position=2.0).do("set", option="curve", value=True)
    assert events == []

    student.click(3.62, 5)
    assert (events, plane.tree.tree_.threshold[0]) == (["tree"], 3.6)
    assert plane.tree.score(*plane.training) == 31 / 44
    student.do("undo")
    assert (events, plane.tree.get_n_leaves()) == (["tree", "tree"], 1)


@pytest.mark.parametrize(
    "labels", [("cat", "dog"), (True, False), (7, -1), (0.5, 2.0), ("NA", ""), (1, "one")], ids=str
)
def test_the_tree_speaks_in_the_users_labels_units_and_names(labels):
    table = animals(labels=labels)
    plane = plane_of(table)
    Student(plane).click(5000, 0.5)
    tree = pickle.loads(pickle.dumps(plane.tree))
    assert tree.score(table[AXES], table["kind"]) == 1
    predicted = tree.predict([[2500, 0.3], [7500, 0.3]]).tolist()
    assert [(each, type(each)) for each in predicted] == [(each, type(each)) for each in labels]
    assert tree.feature_names_in_.tolist() == AXES
    assert tree.feature_importances_.tolist() == [1, 0]


def test_the_automatic_tree_is_the_one_that_ensembles_fits():
    plane = Plane("tres", criterion="entropy")
    Student(plane).do("grow")
    ours, theirs = plane.tree, fitted(plane, criterion="entropy")
    X = plane.held_out[0]
    assert np.array_equal(ours.predict_proba(X), theirs.predict_proba(X))
    assert np.allclose(ours.feature_importances_, theirs.feature_importances_)
    assert sorted(ours.tree_.n_node_samples) == sorted(theirs.tree_.n_node_samples)
    assert export_text(ours).count("\n") == export_text(theirs).count("\n")


@pytest.mark.parametrize(
    "make",
    [
        lambda t: Plane(t),
        lambda t: Plane(t, y="height"),
        lambda t: Plane(t.to_dict("list"), "kind"),
        lambda t: Plane(t[AXES], t["kind"]),
        lambda t: Plane(t[AXES].to_numpy(), t["kind"].to_numpy()),
        lambda t: Plane(t[AXES].to_numpy().tolist(), t["kind"].tolist()),
        lambda t: Plane(t.to_numpy(), 3, x=1, y=2),
        lambda t: Plane(t.convert_dtypes().astype({"kind": "category"}).set_index("id")),
        lambda t: Plane(t.assign(day=pd.Timestamp("2020-01-01"), tags=[[]] * len(t)), "kind"),
    ],
)
def test_every_form_of_the_data_gives_the_same_points(make):
    (X, y), (same_X, same_y) = plane_of(animals()).training, make(animals()).training
    assert (X.tolist(), y.tolist()) == (same_X.tolist(), same_y.tolist())


@pytest.mark.parametrize(
    ("labels", "dtype"), [(("a", "b"), object), ((1, 2), "Int64"), ((False, True), "boolean")]
)
def test_rows_with_a_gap_are_left_out_and_can_still_be_predicted(labels, dtype):
    table = animals(labels=labels).astype({"kind": dtype, "height": "Float64"})
    table.loc[0, "weight"] = table.loc[1, "height"] = table.loc[2, "kind"] = None
    plane = plane_of(table)
    Student(plane).click(5000, 0.5)
    assert len(plane.training[1]) + len(plane.held_out[1]) == 57
    assert plane.tree.classes_.tolist() == list(labels)
    assert plane.tree.predict(table[AXES])[3:].tolist() == table["kind"][3:].tolist()


def test_many_rows_are_sampled_and_long_work_starts_no_process():
    table, before = animals(100_000), multiprocessing.active_children()
    plane = plane_of(table)
    assert len(plane.training[1]) + len(plane.held_out[1]) == 5000
    student = Student(plane).click(5000, 0.5).do("set", option="trees", value=3)
    assert "Forest of 3 trees" in student.data["html"]
    assert plane.tree.score(table[AXES], table["kind"]) == 1
    assert multiprocessing.active_children() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"data": "iris.csv"}, "No data set is called 'iris.csv'.*'lunas'"),
        ({"data": None}, "must be a DataFrame"),
        ({"data": [[1, 2], [3]]}, "must be a DataFrame"),
        ({"data": animals()["weight"]}, "must be a DataFrame"),
        ({"data": animals(0)}, "No row has a value"),
        ({"data": animals(0), "target": None}, "No row has a value"),
        ({"data": animals()[AXES], "target": None}, "needs two columns"),
        ({"data": animals().rename(columns={"id": "weight"})}, "“weight” must be a single column"),
        ({"data": animals().assign(weight=np.inf)}, "“weight” cannot be an axis"),
        ({"data": animals().assign(weight=pd.Timestamp(0))}, "“weight” cannot be an axis"),
        ({"data": animals().assign(kind="cat")}, "“kind”"),
        ({"x": "Weight"}, "no column 'Weight'.*'weight'"),
        ({"x": "kind", "target": "id"}, "“kind” cannot be an axis"),
        ({"y": np.zeros(60)}, "Give the classes as target="),
        ({"target": "id"}, "60 classes"),
        ({"target": "weight"}, "three different columns"),
        ({"target": [0, 1]}, "from 2 to 60 rows"),
        ({"controls": ["best"]}, "cannot be 'best'.*'mejor'"),
        ({"criterion": "log_loss"}, "gini, entropy"),
    ],
)
def test_bad_input_names_its_cause(options, message):
    good = {"data": animals(), "x": "weight", "y": "height", "target": "kind", "language": "en"}
    with pytest.raises(ValueError, match=message):
        Plane(**good | options)


def test_the_language_and_the_controls_are_the_teachers():
    plane = Plane(language="en", controls=["mejor"])
    student = Student(plane).do("grow")
    assert plane.tree.get_n_leaves() == 1
    assert "Best cut" in student.data["html"]
    assert "Automatic tree" not in student.data["html"]
    student.do("cut_best")
    assert plane.tree.get_n_leaves() == 2
    with pytest.raises(ValueError, match=r"no puede ser 'klingon'.*'en'"):
        Plane(language="klingon")


def test_what_python_sets_shows_at_once_with_one_event():
    plane = Plane(language="en")
    events, student = heard(plane, *EVERY), Student(plane).click(5, 5)
    events.clear()
    plane.tree = model = fitted(plane, max_depth=2)
    assert (events, student.data["embed"]["cuts"]) == (["tree"], 2)
    assert np.array_equal(plane.tree.predict(plane.held_out[0]), model.predict(plane.held_out[0]))

    plane.criterion = "entropy"
    assert sorted(events[1:]) == ["criterion", "tree"]
    assert (plane.tree.criterion, plane.tree.get_n_leaves()) == ("entropy", 3)
    assert "entropy 0." in student.data["html"]

    events.clear()
    plane.param.update(data=animals(), x="height", y="weight", target="kind")
    assert sorted(events) == ["data", "target", "tree", "x", "y"]
    assert (plane.tree.classes_.tolist(), plane.tree.get_n_leaves()) == (["cat", "dog"], 1)
    assert ("dog" in student.data["html"], plane.criterion) == (True, "entropy")

    events.clear()
    student.do("set", option="criterion", value="gini")
    assert (sorted(events), plane.criterion) == (["criterion", "tree"], "gini")


def test_the_student_can_undo_a_tree_from_python():
    plane = Plane()
    student = Student(plane).click(5, 5)
    plane.tree = None
    assert plane.tree.get_n_leaves() == 1
    student.do("undo")
    assert plane.tree.tree_.threshold[0] == 5


def test_the_same_data_keeps_the_work_and_changes_in_place_show():
    plane = plane_of(table := animals())
    student = Student(plane).click(5000, 0.5)
    plane.data = table.copy()
    assert plane.tree.get_n_leaves() == 2
    plane.data["height"] *= 100
    plane.param.trigger("data")
    assert (plane.tree.get_n_leaves(), plane.training[0][:, 1].min() > 10) == (1, True)
    plane.tree = plane.tree.fit(*plane.training)
    assert student.data["embed"]["cuts"] == 1


def test_a_tree_fitted_on_other_rows_loses_the_cuts_that_divide_nothing():
    plane = Plane(language="en")
    X = [[-9, 0], [-7, 0], [-7, 5], [2.2, 0], [2.2, 0], [5, 0], [5, 0], [5, 0]]
    model = DecisionTreeClassifier().fit(X, [1, 0, 1, 0, 0, 1, 1, 1])
    with pytest.warns(UserWarning, match=f"cuts left out: {model.get_n_leaves() - 2};"):
        plane.tree = model
    assert (plane.tree.tree_.threshold[0], plane.tree.tree_.weight.tolist()) == (3.6, [44, 15, 29])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda t: TheirTree().fit(t[AXES], t["kind"]), "sklearn.DecisionTreeClassifier"),
        (lambda t: RandomForestClassifier(), "ensembles.RandomForestClassifier"),
        (lambda t: DecisionTreeClassifier(), "not fitted"),
        (lambda t: DecisionTreeClassifier().fit(t[AXES[::-1]], t["kind"]), "“weight” and “height”"),
        (lambda t: DecisionTreeClassifier().fit(t[["id", *AXES]].values, t["kind"]), "two columns"),
        (lambda t: DecisionTreeClassifier().fit(t[AXES], t["id"] % 2), "'cat' and 'dog'"),
        (lambda t: DecisionTreeClassifier().fit(t[AXES], np.resize(t["kind"][:7], 1500)), "199"),
    ],
)
def test_a_refused_tree_changes_nothing(make, message):
    plane = plane_of(table := animals(1500))
    Student(plane).click(5000, 0.5)
    events, before = heard(plane, *EVERY), plane.tree
    with pytest.raises(ValueError, match=message):
        plane.tree = make(table)
    assert (plane.tree, events) == (before, [])


def test_refused_data_changes_nothing():
    plane = plane_of(table := animals())
    student = Student(plane).click(5000, 0.5)
    events = heard(plane, *EVERY)
    with pytest.raises(ValueError, match="no column"):
        plane.param.update(data=table[["id"]], criterion="entropy")
    assert (plane.data is table, plane.criterion, events) == (True, "gini", [])
    student.do("undo")
    assert events == ["tree"]


def test_widgets_stay_bound_while_the_student_works():
    x, y = (pn.widgets.Select(options=AXES, value=name) for name in AXES)
    plane = plane_of(animals(), x=x, y=y)
    x.value, y.value = AXES[::-1]
    assert plane.tree.feature_names_in_.tolist() == AXES[::-1]

    depth, rows = pn.widgets.IntSlider(value=1), Plane().training
    grown = pn.bind(lambda most: DecisionTreeClassifier(max_depth=most).fit(*rows), depth)
    plane = Plane(tree=grown)
    Student(plane).do("restart")
    for depth.value in (2, 3):
        assert plane.tree.get_depth() == depth.value


def test_a_watcher_may_set_the_tree():
    plane = Plane()
    plane.param.watch(
        lambda _: plane.tree.get_depth() > 1 and plane.param.update(tree=None), "tree"
    )
    student = Student(plane).click(5, 5).click(7, 5)
    assert (plane.tree.get_n_leaves(), student.data["embed"]["cuts"]) == (1, 0)


def test_two_planes_stay_apart_unless_they_are_linked():
    one, other = Plane(), Plane()
    Student(one).click(5, 5)
    assert (one.tree.get_n_leaves(), other.tree.get_n_leaves()) == (2, 1)
    one.link(other, tree="tree", bidirectional=True)
    Student(other).do("grow")
    assert one.tree.tree_ == other.tree.tree_
