"""How much of a user's data is taken."""

MOST_BYTES = 10 * 2**20
MOST_UNPACKED_BYTES = 60 * 2**20
MOST_EMPTY_ELEMENTS = 500_000  # of a workbook's XML, besides those that its data accounts for
MOST_ROWS = 50_000
MOST_COLUMNS = 100
MOST_CELLS_IN_A_ROW = 2 * MOST_COLUMNS  # leaves room for empty margins, which do not count
MOST_PLANE_CLASSES = 6
MOST_POINTS = 5000
MOST_STRAYS = 0.1  # the share of texts that a column of numbers may hold
