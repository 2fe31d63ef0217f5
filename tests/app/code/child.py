"""Runs the programs on its input, each with no names defined, and tells what they print."""

import io
import json
import sys
import traceback
import warnings
from contextlib import redirect_stdout

warnings.simplefilter("error", UserWarning)  # a student could make nothing of one
warnings.simplefilter("error", RuntimeWarning)
results = []
for source in json.load(sys.stdin):
    with redirect_stdout(io.StringIO()) as printed:
        try:
            exec(compile(source.encode(), "programa.py", "exec"), {})
        except Exception:
            print(traceback.format_exc())
    loaded = [package for package in ("corta_el_plano", "ensembles") if package in sys.modules]
    results.append({"printed": printed.getvalue(), "loaded": loaded})
json.dump(results, sys.stdout)
