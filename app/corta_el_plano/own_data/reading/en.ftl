# What the reader of a user's file says. $column is a column's name, and $example one of its cells.
# $row and $line count from the top of the file, and $rows lists some row numbers.

## Parts of lists

# Ends a list that is too long: “2, 3, 4, 5, and 7 more”.
more = { $count } more
# Two spellings of one value.
merged-pair = “{ $rare }” with “{ $usual }”
distinct-pair = “{ $rare }” from “{ $usual }”

## Why a file is refused

empty = The file is empty: no cell has any data.
no-rows = The table has a header, but no rows of data under it.
one-column = The table has only one column, and it needs at least two. Separate the columns with commas, semicolons or tabs.
not-text = The file is not text, or its encoding is not recognized. Save the table as “CSV UTF-8” or .xlsx, or copy its cells and paste them.
other-format = The file looks like { $format ->
    [xls] an old Excel workbook (.xls) or one with a password
    [ods] a LibreOffice spreadsheet (.ods)
    [pdf] a PDF
    [image] an image
    [compressed] a compressed file
    [markup] a web page or XML
    [json] JSON
    [rtf] a rich text document
   *[zip] a compressed file or one from another program
}, and that format cannot be read. Save the table as “CSV UTF-8” or .xlsx, or copy its cells and paste them.
too-large = The file is over the limit of { $megabytes } MB. Remove some rows or columns.
too-many-rows = The table is over the limit of { $most } rows. Keep only part of it.
too-many-columns = The table is over the limit of { $most } columns. Remove those you do not use.
bad-quotes = Line { EXACT($line) } has a quotation mark that is not closed at the end of its cell: “{ $text }”. Close it or remove it.
cell-too-long = Line { EXACT($line) } has a cell that is too long: “{ $text }”. Shorten it.
too-many-cells = Row { EXACT($row) } has too many cells: { $cells }, and the table has { $columns } columns. Check “{ $text }”: if a cell contains the separator, such as a comma in a number, put the cell in quotation marks.
no-such-row = There is no data from row { EXACT($row) } on: start the table higher up.
which-mark = In the column “{ $column }”, “{ $example }” (row { EXACT($row) }) can be read in two ways. { $mark ->
   *[point] Does the period separate decimals or thousands?
    [comma] Does the comma separate decimals or thousands?
    [apostrophe] Does the apostrophe separate decimals or thousands?
}
not-arff = An ARFF file declares its columns with “@attribute”, followed by “@data”.
bad-sparse-row = Row { EXACT($row) } names a column that the file does not declare.
nested-table = The attribute “{ $name }” is “relational”: it holds a whole table in each cell. Each cell must hold a single value.
damaged-workbook = The workbook is damaged or incomplete and cannot be opened. Save the table as “CSV UTF-8” or .xlsx, or copy its cells and paste them.
workbook-too-large = Uncompressed, the workbook is over the limit of { $megabytes } MB. Save just the sheet you need as CSV.
mostly-empty = The workbook has too many empty cells, formats or sheets. Copy just the table’s cells and paste them, or save it as “CSV UTF-8”.
no-such-sheet = The workbook has no such sheet: choose another.

## Remarks on the file

encoding = { $encoding ->
   *[cp1252] Windows
    [cp850] MS-DOS
    [mac-roman] Macintosh
}
# $system is one of the three above, and $word is a word of the file as it was read.
encoding-taken = It is read with the { $system } encoding, which gives “{ $word }”.
one-sheet = The workbook has { $count } sheets: only “{ $name }” is read.
hidden-rows = { $count ->
    [one] 1 hidden row is left out (row { $rows }).
   *[other] { $count } hidden rows are left out (rows { $rows }).
}
hidden-columns = { $count ->
    [one] 1 hidden column is left out.
   *[other] { $count } hidden columns are left out.
} What is hidden is still in the file, and goes with it if you share or save your work.
merged-cells = { $count ->
    [one] The value of the merged cells is repeated in 1 more cell.
   *[other] The value of the merged cells is repeated in { $count } more cells.
}
percents = Percentages are read as they look: { PERCENT(0.95) } is 95 ({ $count ->
    [one] 1 cell
   *[other] { $count } cells
}).
fractions-as-percents = Among percentages, an unformatted fraction is one too: { DECIMAL(0.8, places: 1) } is 80 ({ $count ->
    [one] 1 cell
   *[other] { $count } cells
}).

## Remarks on rows

title-rows = { $count ->
    [one] 1 title row above the table is left out: “{ $text }”.
   *[other] { $count } title rows above the table are left out: “{ $text }”.
}
no-header = There is no header: row { EXACT($row) } already has data, so the columns are numbered.
row-names = The header is one cell short: the first column holds the names of the rows.
under-header = Row { EXACT($row) } is left out, because it has no data and describes the columns: “{ $text }”.
blank-rows = { $count ->
    [one] 1 blank row is left out.
   *[other] { $count } blank rows are left out.
}
repeated-headers = { $count ->
    [one] 1 row that repeats the header is left out (row { $rows }).
   *[other] { $count } rows that repeat the header are left out (rows { $rows }).
}
note-rows = { $count ->
    [one] 1 row of loose text, with no columns, is left out (row { $rows }).
   *[other] { $count } rows of loose text, with no columns, are left out (rows { $rows }).
}
footer-rows = { $count ->
    [one] 1 row of totals or notes at the foot of the table is left out (row { $rows }).
   *[other] { $count } rows of totals or notes at the foot of the table are left out (rows { $rows }).
}
short-rows = { $count ->
    [one] 1 row has fewer cells than there are columns (row { $rows }): the last ones are taken as missing.
   *[other] { $count } rows have fewer cells than there are columns (rows { $rows }): the last ones are taken as missing.
}
unwrapped = { $count ->
    [one] 1 row has everything in a single cell (row { $rows }): its values are split into columns.
   *[other] { $count } rows have everything in a single cell (rows { $rows }): their values are split into columns.
}
# The next message follows this one.
stacked-tables = There are several tables, one under another, and only the data of the first is read.
past-the-end = { $count ->
    [one] 1 row is left out, from row { EXACT($row) } on.
   *[other] { $count } rows are left out, from row { EXACT($row) } on.
}

## Remarks on columns

blank-columns = { $count ->
    [one] 1 blank column is left out.
   *[other] { $count } blank columns are left out.
}
unnamed-column = Column { $number } has no name: it will be called “{ $name }”.
repeated-name = Column { $number } repeats the name “{ $given }”: it will be called “{ $name }”.
missing = { $count ->
    [one] “{ $column }” has 1 missing value.
   *[other] “{ $column }” has { $count } missing values.
}
missing-as-words = { $count ->
    [one] “{ $column }” has 1 missing value, counting cells with { $words }.
   *[other] “{ $column }” has { $count } missing values, counting cells with { $words }.
}
# $words, such as “None”, could have been taken for missing values.
gap-as-value = { $count ->
    [one] In “{ $column }”, { $words } counts as an ordinary value.
   *[other] In “{ $column }”, { $words } count as ordinary values.
}
cleaned = In “{ $column }”, extra spaces or invisible characters are removed from { $count ->
    [one] 1 cell
   *[other] { $count } cells
}.
spellings-merged = In “{ $column }”, texts that differ only in capitals or a final period are merged ({ $count ->
    [one] 1 cell
   *[other] { $count } cells
}): { $pairs }.
spellings-kept = In “{ $column }”, these are kept apart: { $pairs }.
strays = { $count ->
    [one] “{ $column }” has 1 cell that is not a number, “{ $example }” (row { EXACT($row) }): it counts as a missing value.
   *[other] “{ $column }” has { $count } cells that are not numbers, such as “{ $example }” (row { EXACT($row) }): they count as missing values.
}
read-as-text = { $count ->
    [one] “{ $column }” is read as text: it has 1 cell that is not a number, “{ $example }” (row { EXACT($row) }).
   *[other] “{ $column }” is read as text: it has { $count } cells that are not numbers, such as “{ $example }” (row { EXACT($row) }).
}
mixed-units = “{ $column }” is read as text: it mixes { $units }.
long-codes = “{ $column }” is read as text: its numbers are so long that they would lose digits.
codes = “{ $column }” is read as text: “{ $example }” looks like a code, not a number.
leading-zeros = “{ $column }” is read as numbers: “{ $example }” loses its leading zeros.
unit-dropped = In “{ $column }”, “{ $unit }” is removed from { $count ->
    [one] 1 cell
   *[other] { $count } cells
}.
mixed-points = “{ $column }” mixes decimal marks: “1,5” and “1.5” are read alike.
# How a number such as 1.234 was read. $more other cells have the same mark.
mark-read = { $more ->
    [0] In “{ $column }”, “{ $example }” is read as { EXACT($value) }.
    [one] In “{ $column }”, “{ $example }” is read as { EXACT($value) }, and 1 more cell is read the same way.
   *[other] In “{ $column }”, “{ $example }” is read as { EXACT($value) }, and { $more } more cells are read the same way.
}
read-as-quantity = In “{ $column }”, { $kind ->
   *[hours] times and durations are read as numbers
    [year_first_date] dates are read as years with decimals
    [date] dates are read as years with decimals, with the day before the month
    [us_date] dates are read as years with decimals, with the month before the day
    [score] each score is read as its points
    [limit] a value with “<” or “>” is read as its limit
}: “{ $example }” is { $value } ({ $count ->
    [one] 1 cell
   *[other] { $count } cells
}).

## Why a choice of columns is refused

no-such-column = That column is not in the table: choose another.
same-column = Choose three different columns: one for the class and one for each axis.
no-axes = The plane needs two columns of numbers besides the class, and this table does not have them.
text-axis = “{ $column }” holds text: choose a column of numbers for each axis.
too-many-classes = “{ $column }” has { $count } classes, and the plane can show { $most }: choose another column as the class.
not-a-class = “{ $column }” has { $count } different values, too many to be the class: choose another column.
too-large-to-draw = The numbers in “{ $column }” are too large to draw: change their unit.
no-complete-rows = No row has a value in { $columns }: choose other columns.

## What the plane and “Tables” make of the table

rows-left-out = { $count ->
    [one] 1 row with no value in “{ $column }” is left out.
   *[other] { $count } rows with no value in “{ $column }” are left out.
}
sampled-points = The plane uses a sample of { $kept } of the { $rows } rows, with the same share of each class.
sampled-rows = { $by_class ->
   *[yes] “Tables” uses a sample of { $kept } of the { $rows } rows, with the same share of each class.
    [no] “Tables” uses a random sample of { $kept } of the { $rows } rows.
}
none-held-out = With fewer than { $fewest } rows, no new points are set aside: you train on all of them.
held-out = You train on { $training } points, and { $new } are set aside as new points, with the same share of each class.
test-rows = “Tables” trains on { $training } rows and sets { $test } aside for the test.
empty-column = “Tables” leaves out “{ $column }”: it has no values.
id-column = “Tables” leaves out “{ $column }”: it looks like an ID for each row.
unused-column = “Tables” leaves out “{ $column }”: it is marked as not to be used.
free-text = “Tables” leaves out “{ $column }”: it has { $count } different texts, too many to be categories.
rare-merged = In “{ $column }”, the { $count } rarest values are merged into “{ $name }”.
