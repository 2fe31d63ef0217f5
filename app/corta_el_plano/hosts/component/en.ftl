waiting = Waiting for Python… If it does not answer, run the cell again or reload the page.
saved = Run this cell to see “Cut the Plane” here.
