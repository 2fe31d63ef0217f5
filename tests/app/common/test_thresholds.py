import numpy as np
import pytest

from corta_el_plano.common.thresholds import Ruler


@pytest.mark.parametrize("scale", [1e-7, 0.01, 1, 1000, 1e12])
@pytest.mark.parametrize("places", [0, 1, 3, 15])
def test_many_thresholds_are_rounded_as_each_is_alone(scale, places):
    random = np.random.default_rng(places)
    values = np.unique(np.round(random.normal(0, 10, 200), places) * scale)
    between = random.uniform(values[0], values[-1], 200)
    thresholds = np.concatenate([(values[1:] + values[:-1]) / 2, values, between])
    ruler = Ruler(values, max(0, 2 - round(np.log10(scale))))
    assert ruler.all_plain(thresholds).tolist() == list(map(ruler.plain, thresholds.tolist()))
