"""Points, cuts and trees on a plane, and their pictures."""
