waiting = Waiting for Python… If it does not answer, run the cell again or reload the page.
