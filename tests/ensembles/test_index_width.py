"""Products that pass 2³¹. They can only fail where an index has 32 bits, as in a browser."""

import numpy as np

from ensembles import train_test_split
from ensembles.growth.layout import Table
from ensembles.growth.nodes import Nodes


def test_sort_keys_of_many_nodes_on_many_rows():
    rows = np.arange(100_000)
    pairs = Nodes(rows, rows // 2, np.ones(len(rows)), count=len(rows) // 2)
    falling = Table.of(-1.0 * rows[:, np.newaxis])
    layout = falling.lay_out(pairs, np.zeros((pairs.count, 1), dtype=np.intp))
    assert layout.order.dtype == np.intp
    assert np.array_equal(layout.order[0], rows.reshape(-1, 2)[:, ::-1].ravel())


def test_class_shares_of_a_large_split():
    y = (np.arange(200_000) % 4 == 0).astype(int)
    _, test = train_test_split(y, test_size=0.5, stratify=y, random_state=0)
    assert np.bincount(test).tolist() == [75_000, 25_000]
