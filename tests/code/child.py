"""Runs the programs on its input, each with no names defined, and tells what they print."""

import io
import json
import sys
import traceback
from contextlib import redirect_stdout

results = {}
for name, source in json.load(sys.stdin).items():
    with redirect_stdout(io.StringIO()) as printed:
        try:
            exec(compile(source.encode(), name, "exec"), {})
        except Exception:
            print(traceback.format_exc())
    loaded = [package for package in ("app", "ensembles") if package in sys.modules]
    results[name] = {"printed": printed.getvalue(), "loaded": loaded}
json.dump(results, sys.stdout)
