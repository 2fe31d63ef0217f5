"""The work of «Tablas» follows a file through corrections of its reading."""

from tests.app.own_data.test_own_data import accept, bring
from tests.app.pages.tables_words import shows, step_says
from tests.app.tabs import Tab

TABLE = "a;b;c;tipo\n" + "".join(f"{n},5;{n * 7 % 11};{n % 3};{'xy'[n > 12]}\n" for n in range(40))


def with_trials():
    """The second leaves «b» out and the third «c» too. The test has been opened once."""
    tab = accept(bring(Tab("tablas"), TABLE.encode())).set(step=0).do("bench_run")
    for column in (1, 2):
        tab.do("bench_use_column", column=column, value=False).do("bench_run")
    return tab.do("bench_open_test", number=1)


def use_b(tab, value):
    tab.do("review", source="own").do("show_column", value=1)
    return accept(tab.do("amend_column", name="used", value=value))


def left_out(tab):
    names = [column.name for column in tab.page.table.columns]
    return ["".join(names[at] for at in t.recipe.without) for t in tab.state.bench.trials]


def looks(tab):
    return tab.state.bench.earlier_looks, len(tab.state.bench.looks)


def test_a_correction_made_from_the_plane_keeps_the_trials_and_the_looks():
    tab = use_b(with_trials().go("plano"), False)
    shared = Tab(address=tab.do("share").data["share"]["address"])
    tomorrow = bring(Tab(address=tab.address), TABLE.encode(), "kept")
    for each in (tab, shared, tomorrow):
        assert (left_out(each.go("tablas")), looks(each)) == (["", "", "c"], (1, 0))
        assert each.state.step == 0


def test_undoing_a_correction_keeps_what_was_done_on_both_sides_of_it():
    tab = use_b(with_trials(), False).do("bench_tune", field="depth", value=2).do("bench_run")
    use_b(tab.do("bench_open_test", number=4).do("bench_drop", number=1), True)
    assert (left_out(tab), looks(tab)) == (["b", "bc", "c"], (1, 1))
    use_b(use_b(tab, False), True).go("plano").go("tablas")
    assert (left_out(tab), looks(tab)) == (["b", "bc", "c"], (1, 1))


def test_a_test_opened_after_a_correction_is_remembered_when_it_is_undone():
    tab = use_b(accept(bring(Tab("tablas"), TABLE.encode())), False).set(step=6, guess_gap=0)
    use_b(tab.do("pick", value="tree").do("open_test"), True)
    assert shows(tab.set(guess_gap=0), step_says("test")["seen-earlier"])


def test_another_target_starts_anew_and_the_first_keeps_its_work():
    tab = accept(with_trials().do("review", source="own").do("pick_column", role="target", value=2))
    assert (left_out(tab), looks(tab)) == ([], (0, 0))
    accept(tab.set(step=2).do("review", source="own").do("pick_column", role="target", value=3))
    assert (left_out(tab), looks(tab)) == (["", "b", "bc"], (0, 1))
