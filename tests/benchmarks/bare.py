"""The yardstick: a bare Panel page of one figure and 12 widgets, where a click draws a line."""

import argparse
import asyncio
import sys

import numpy as np
import panel as pn
from bokeh.events import Tap
from bokeh.plotting import figure

COMMAND = (sys.executable, "-m", "tests.benchmarks.bare")


def page():
    plot = figure(name="plano", x_range=(0, 10), y_range=(0, 10), tools="", toolbar_location=None)
    plot.scatter(*np.random.default_rng(0).uniform(0, 10, (2, 44)))
    cuts = plot.vspan(x=[]).data_source
    status = pn.widgets.StaticText(value="regiones: 1,")

    def cut(event):
        with pn.io.hold():
            cuts.data = {"x": [*cuts.data["x"], event.x]}
            status.value = f"regiones: {len(cuts.data['x']) + 1},"

    plot.on_event(Tap, cut)
    widgets = [
        status,
        pn.widgets.RadioButtonGroup(options=["a", "b"]),
        pn.widgets.Select(options=["a", "b"]),
        pn.widgets.FloatSlider(label="position", end=10),
        pn.widgets.IntSlider(label="trees", end=200),
        pn.widgets.Checkbox(label="check"),
        *(pn.widgets.Button(label=f"button {number}") for number in range(6)),
    ]
    return pn.Row(plot, pn.Column(*widgets))


async def serve(port):
    pn.extension()
    server = pn.serve(
        page, address="127.0.0.1", port=port, show=False, start=False, compress_response=True
    )
    server.start()
    sys.stdout.flush()
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    asyncio.run(serve(parser.parse_args().port))
