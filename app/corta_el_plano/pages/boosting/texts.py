"""Goes once the classroom imports this from wave.py."""

from corta_el_plano.pages.boosting.wave import stump_condition as stump_condition
