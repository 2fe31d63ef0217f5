"""One file for each scene. `corta_el_plano.lesson.script` puts them in order."""
