"""Lets `panel serve`, which takes no route of ours, serve the scripts and styles.

Panel serves the files that a class lists, by their path from its module's folder. So this module
must be at the top of the package.
"""

from corta_el_plano.hosts.document.assets import browser_files


class Files:
    __javascript__ = tuple(browser_files())


URL = f"components/{__name__}/{Files.__name__}/__javascript__"
