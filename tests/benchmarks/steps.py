"""Steps 5 to 7 of «Tablas» on 2,000 rows, and refusing a long workbook, against commit 7fa2244."""

import asyncio
import io
import sys
from time import perf_counter

import numpy as np
from openpyxl import Workbook
from sklearn.datasets import make_classification

from tests.benchmarks.browsers import Browser
from tests.benchmarks.released import released_server
from tests.benchmarks.report import Figure, report
from tests.serving import Server

GUESSES = {5: ["guess_decline"], 6: ["guess_gap"], 7: ["guess_column", "guess_noise"]}
READING_SECONDS = 5  # the slower visitor's, on each step's result


def table(seed):
    X, y = make_classification(2000, 10, n_informative=5, random_state=seed)
    rows = (
        ",".join([*map(str, row), "pq"[label]]) for row, label in zip(X.round(3), y, strict=True)
    )
    return "\n".join(["a,b,c,d,e,f,g,h,i,j,clase", *rows]).encode()


def long_workbook():
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [
        [*"abcdefghij"],
        *np.random.default_rng(0).integers(0, 1000, (60_000, 10)).tolist(),
    ]:
        sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


async def waits(url, seed, pause):
    """The seconds spent waiting in all, and until step 5 has a curve."""
    client = await Browser().open(f"{url}?pagina=tablas")
    await client.upload(table(seed))
    await client.use_upload()
    total = first = 0
    for step, guesses in GUESSES.items():
        start = perf_counter()
        await client.ask("set", option="step", value=step)
        for guess in guesses:
            await client.ask("set", option=guess, value=0)
        while not (first or client.data.get("plot/arboles/curves/xs")):
            await client.next_reply()
        first = first or perf_counter() - start
        await client.computed()
        total += perf_counter() - start
        await asyncio.sleep(pause)
    client.leave()
    return total, first


async def refusal(url, content):
    client, start = await Browser().open(url), perf_counter()
    await client.upload(content)
    if "data-upload='{" in client.html:
        raise RuntimeError("The workbook was not refused.")
    client.leave()
    return perf_counter() - start


async def measure():
    found, content = [], long_workbook()
    for serve in (Server, lambda: released_server("7fa2244")):
        with serve() as server:
            await waits(server.url, 0, 0)  # starts the workers
            at_once, reading = (
                await waits(server.url, 1, 0),
                await waits(server.url, 2, READING_SECONDS),
            )
            found.append((*at_once, reading[0], await refusal(server.url, content)))
    at_once, first, reading, refused = zip(*found, strict=True)
    return [
        Figure("Steps 5 to 7 with no pause, s", *at_once, times_bare=0.5, decimals=1),
        Figure(
            f"The same with {READING_SECONDS} s on each, s", *reading, times_bare=0.5, decimals=1
        ),
        Figure("The first curve, s", *first, at_most=1, decimals=2),
        Figure("Refusing 60,000 rows of a workbook, s", *refused, decimals=1),
    ]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure()), yardstick="7fa2244"))
