"""Reading a 50,000 × 10 file, against plain pandas: `python -m tests.benchmarks.reading`."""

import io
import multiprocessing
import platform
import sys
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from corta_el_plano.own_data.reading import read_sheet

ROWS, RUNS = 50_000, 7
MOST_TIMES_PANDAS, MOST_MB = 15, 300


def files():
    """An id, two counts, six measurements (one with gaps) and a class."""
    rng = np.random.default_rng(0)
    columns = [np.arange(1, ROWS + 1), *rng.integers(0, 500, (2, ROWS))]
    columns += [rng.normal(50, 30, ROWS).round(places) for places in (1, 2, 2, 3, 4, 6)]
    columns.append(rng.choice(["niño", "pingüino", "ñandú"], ROWS))
    rows = [list(map(str, row)) for row in zip(*(c.tolist() for c in columns), strict=True)]
    for row in rows[::17]:
        row[4] = ""
    header = ["id", "año", "tamaño", *(f"medida {n}" for n in range(1, 7)), "clase"]
    clean = "".join(",".join(row) + "\n" for row in [header, *rows])
    spanish = clean.replace(",", ";").replace(".", ",").replace("\n", "\r\n")
    return {"Clean": clean.encode(), "As Spanish Excel saves it": spanish.encode("cp1252")}


def cpu_ms(function, argument):
    start = time.process_time()
    function(argument)
    return 1000 * (time.process_time() - start)


def peak_mb(content):
    """Of a whole new process, interpreter and imports included, that reads the file once."""
    read_sheet(content)
    if sys.platform == "linux":  # getrusage would report the parent's peak
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    memory = psutil.Process().memory_info()
    return getattr(memory, "peak_wset", memory.rss) / 1e6


def main():
    import pandas as pd  # not at the top, where the measured process would import it too

    contents = files()
    clean = contents["Clean"]
    print(f"{platform.system()}, Python {platform.python_version()}, pandas {version('pandas')}\n")
    print("| File | Size | CPU | `read_csv`, clean | Ratio | Peak memory | Result |")
    print("|---|---|---|---|---|---|---|")
    missed = False
    for name, content in contents.items():
        assert read_sheet(content).head(ROWS) == read_sheet(clean).head(ROWS)
        turns = [
            (cpu_ms(read_sheet, content), cpu_ms(pd.read_csv, io.BytesIO(clean)))
            for _ in range(RUNS)
        ]
        ours, plain = map(median, zip(*turns, strict=True))
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            memory = fresh.submit(peak_mb, content).result()
        met = ours <= MOST_TIMES_PANDAS * plain and memory < MOST_MB
        missed |= not met
        print(
            f"| {name} | {len(content) / 1e6:.1f} MB | {ours:.0f} ms | {plain:.0f} ms "
            f"| {ours / plain:.1f}× | {memory:.0f} MB | {'met' if met else 'MISSED'} |"
        )
    print("\n| Rows | CPU | Memory allocated at the peak |\n|---|---|---|")
    lines = clean.splitlines(keepends=True)
    for rows in (ROWS // 4, ROWS // 2, ROWS):
        content = b"".join(lines[: rows + 1])
        took = median(cpu_ms(read_sheet, content) for _ in range(RUNS))
        tracemalloc.start()
        read_sheet(content)
        print(f"| {rows:,} | {took:.0f} ms | {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB |")
        tracemalloc.stop()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
