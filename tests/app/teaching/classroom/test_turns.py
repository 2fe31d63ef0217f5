from functools import partial

import pytest

from corta_el_plano.teaching.classroom.model.turns import Turns


class Loop:
    """Each pass takes `seconds`."""

    def __init__(self, seconds):
        self.seconds, self.passes, self.due = seconds, 0, []

    def later(self, _, call):
        self.due.append(call)

    def run(self):
        while self.due:
            self.passes += 1
            self.due.pop(0)()


@pytest.mark.parametrize(("seconds", "most"), [(0.001, 1), (0.021, 5), (60, 16), (-60, 1)])
def test_phones_go_in_order_and_more_at_once_when_others_slow_the_loop(seconds, most):
    loop, redrawn = Loop(seconds), []
    turns = Turns(loop, lambda: loop.passes * loop.seconds)
    calls = [partial(lambda n: redrawn.append((n, loop.passes)), n) for n in range(40)]
    for call in [*calls, *calls[1:]]:
        turns.add(call)
    loop.run()
    phones, passes = zip(*redrawn, strict=True)
    assert phones == tuple(range(40))
    assert max(map(passes.count, passes)) == most
