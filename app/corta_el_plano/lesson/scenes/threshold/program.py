"""The scene's programs: the search for the best cut."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import LABELS, PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.cuts import POINTS

say = Catalog(__name__)


def of_search(known: bool) -> Program:
    search = f"""best, record = None, 0
for axis in 0, 1:
    values = np.unique(X[:, axis])  {remark(say("code-sorted"))}
    {remark(say("code-midpoints"))}
    for threshold in (values[:-1] + values[1:]) / 2:
        yes = X[:, axis] <= threshold
        gained = gain(y[yes], y[~yes])
        if gained > record:
            best, record = (axis, threshold), gained"""
    shown = f"""axis, threshold = best
{printed(say("code-axis"), "columns[axis]")}
{printed(say("code-threshold"), "threshold")}
{printed(LABELS["gain"], "record")}"""
    points = data.of_points(POINTS, new=False)
    if not known:  # «Por dentro» would walk straight to the best cut
        return Program(points, [parts.gain("gini"), search, PENDING], "gain")
    return Program(points, [parts.gain("gini"), search, shown], "tree", POINTS)
