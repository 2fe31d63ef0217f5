"""`Plane` and `Scene`: a visit's work as parameters that Python can watch and set."""
