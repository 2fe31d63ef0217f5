"""The static site: the same pages, run by Pyodide in a worker of the browser."""
