"""«Plano» as a Panel component."""

from collections.abc import Collection, Iterable
from typing import Any, ClassVar, cast, get_args

import param
from msgspec.structs import replace

from corta_el_plano.hosts.component.parameters import trees
from corta_el_plano.hosts.component.parameters.columns import Labelled, labelled
from corta_el_plano.hosts.component.parameters.two_way import TwoWay, check_among
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.embed import BY_HAND
from corta_el_plano.pages.activity.challenges import notice_progress
from corta_el_plano.pages.activity.page import ActivityPage
from corta_el_plano.plane import cutting
from corta_el_plano.plane.moves import Criterion, build
from ensembles import DecisionTreeClassifier
from ensembles.arrays import Floats, Labels

_OF_DATA = ("data", "x", "y", "target")


class Plane(TwoWay):
    """Points that a student cuts by hand. `tree` is their work, as a fitted classifier.

    `controls` lists what the student gets besides cutting by hand; None is everything.

    >>> plane = Plane(penguins, x="bill", y="flipper", target="species", language="en")
    >>> pn.bind(lambda tree: tree.score(*plane.held_out), plane.param.tree)
    """

    data = param.Parameter("plano", doc="A DataFrame, a 2-D array, or a shipped set's name.")
    x = param.Parameter(doc="The column of the horizontal axis. None lets the app choose.")
    y = param.Parameter(doc="The column of the vertical axis. None lets the app choose.")
    target = param.Parameter(doc="The column of the classes, or the class of each row.")
    criterion: "param.Selector[Criterion]" = param.Selector(objects=list(get_args(Criterion)))
    tree = param.Parameter(doc="An `ensembles.DecisionTreeClassifier`. Set None to clear it.")

    _settable = (*_OF_DATA, "criterion", "tree")
    _rename: ClassVar = {**TwoWay._rename, **dict.fromkeys(_settable)}

    def __init__(
        self,
        data: Any = "plano",
        target: Any = None,
        *,
        controls: Iterable[str] | None = None,
        language: str | None = None,
        **params: Any,
    ) -> None:
        address = ""
        if controls is not None:
            ticked = [controls] if isinstance(controls, str) else list(controls)
            check_among("controls", ticked, [BY_HAND, *ActivityPage.withholdable], language)
            address = f"controles={','.join([BY_HAND, *ticked])}"
        super().__init__(address, language, data=data, target=target, **params)
        self._data: Labelled
        self._model: DecisionTreeClassifier | None = None
        self._connect(self._settable)

    @property
    def training(self) -> tuple[Floats, Labels]:
        """X and y of the points that the student cuts."""
        return self._data.points.X.copy(), self._data.classes[self._data.points.y]

    @property
    def held_out(self) -> tuple[Floats, Labels]:
        """X and y of the new points, which no cut has seen."""
        return self._data.points.X_new.copy(), self._data.classes[self._data.points.y_new]

    @property
    def _page(self) -> ActivityPage:
        return cast(ActivityPage, self._visit.page)

    def _read(self) -> dict[str, Any]:
        state, model = self._page.state, self._model
        tree = build(self._data.points, state.done).tree
        if model is None or (model.tree_, model.criterion) != (tree, state.criterion):
            self._model = trees.classifier(self._data, tree, state.criterion)
        return {"tree": self._model, "criterion": state.criterion}

    def _write(self, names: Collection[str]) -> None:
        page, keeps_data = self._page, set(_OF_DATA).isdisjoint(names)
        data = self._data if keeps_data else labelled(self.data, self.x, self.y, self.target)
        cuts = trees.cuts_of(self.tree, data) if "tree" in names else None
        if self._model is None or data.points.key != self._data.points.key:
            self._data, self._model, page.visit.given_data = data, None, data.points
            page.data.switch(SavedWork())
        state = replace(page.state, criterion=self.criterion)
        if cuts is not None:
            state = notice_progress(page.points, cutting.plant(page.points, state, cuts))
        page.param.update(state=state, notice="")
