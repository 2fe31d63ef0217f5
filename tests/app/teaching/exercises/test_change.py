import pytest
from scipy.stats import binomtest

from corta_el_plano.teaching.exercises.short_test.change import paired


@pytest.mark.parametrize(("up", "down"), [(0, 0), (0, 4), (5, 0), (6, 0), (1, 8), (14, 5), (15, 5)])
def test_a_change_is_clear_only_by_the_exact_test(up, down):
    pairs = [(False, True)] * up + [(True, False)] * down + [(True, True)] * 6
    expected = bool(up + down) and binomtest(up, up + down).pvalue < 0.05
    assert paired("", pairs).is_clear == expected
