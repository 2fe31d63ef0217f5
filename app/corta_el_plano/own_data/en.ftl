## A table that cannot be learnt from, and its merged categories

table-without-columns = Besides the class column, the table needs at least one other to predict it from.
table-too-short = The table needs at least { $fewest } rows.
unusable-numeric-target = To predict “{ $column }”, its numbers must vary and must not be huge.
target-of-one-class = “{ $column }” has only one class, and at least two are needed.
# The rarest categories of a column, taken as one. If the file has that very name, it gets more brackets.
other-categories = (others)
in-brackets = ({ $name })

## The “Data” dialog

choose-data = Choose the data
close = Close
sending = Sending…
    .label = Sending the file
cannot-keep = This browser could not keep the file: if you reload, you will have to upload it again.
# Each describes a tile.
offered-file = This class’s file.
file-in-use = Your file: correct how it is read, or change columns.
kept-file = Your file.
your-drawing = Your drawing
    .about = { $count } points.
own-data = Your own data
draw-points = Draw points
upload-file = Upload a file
open-work = Open saved work
paste-cells = Or paste cells from a spreadsheet, with their header
read-pasted = Read the cells
limits = CSV, TSV, .xlsx, .arff, .tab or .data, up to 10{"\u00a0"}MB, { WHOLE(50000) } rows and 100 columns; on the plane, up to six classes. Only you see your file: this browser keeps it, not the server.
forget-files = Forget my files
    .warning = Every file you have uploaded will be deleted from this browser, including those of other links. This cannot be undone.
    .no = Keep them
    .yes = Yes, forget them
    .done = Files forgotten.

## Notices

opening = Opening your data…
sampled = The plane uses a stratified sample of { $shown } of the { $rows } rows.
# Follows the reason why this page cannot use the visitor's data.
example-meanwhile = Meanwhile, you are seeing the lesson’s example.
not-kept = This link uses a file that is not in this browser. Upload it again in “Data”, or ask the sender for the file of their saved work.
nothing-pasted = You have not pasted anything. Copy your table’s cells and paste them in the box.
too-large = The file is over the limit of { $megabytes } MB. Your work is as you left it.
too-large-as-text = Outside its workbook, the table is over { $megabytes } MB. Remove some rows or columns.
too-many-files = “Data” holds { $most } files: “{ $dropped }”, the oldest, drops off the list.
not-a-saved-file = That file is not work saved with “Cut the Plane”, or it is damaged.
newer-saved-file = That work was saved with a newer version of the app.
too-few-drawn = The drawing needs points of at least two classes.

## Names for data that comes with none

pasted-name = Pasted cells
shared-name = Shared data
# The column of a drawing's table that holds each point's class.
drawn-target = class

## What “Share” says of the visitor's files

in-link = { $rows ->
    [one] From your file, the link carries only 1 row of the columns { $columns }.
   *[other] From your file, the link carries only { $rows } rows of the columns { $columns }.
}
offered-not-in-link = This class’s file is not in the link: this server provides it.
too-large-for-link = Your data is too large for a link. Press “Save your work” and share that file: it opens from “Data”.
still-opening = Your data has not opened yet. Wait a moment and press again.
too-large-to-extract = The table is too large to save without its workbook. Check the box for the whole workbook and press again.
whole-file = { $is_workbook ->
    [yes] The whole workbook “{ $name }”, with all its sheets and hidden cells
   *[no] The whole file “{ $name }”
}

## The preview of a file

understood = { $rows ->
    [one] This is how its 1 row and { $columns } columns were read:
   *[other] This is how its { $rows } rows and { $columns } columns were read:
}
first-rows = First rows
# Under the name of a column that “Tables” does not predict from. $kind is its `kind.short`.
unused-kind = { $kind }, unused
gap = missing
role-class = Class
role-x = Horizontal axis
role-y = Vertical axis
role-target = Class or number to predict
is-quantity = Its numbers are a quantity, not classes
remarks = Notes
more-remarks = More notes
numbers-as-text = To use a column read as text as numbers, change its type under “Correct a column”.
reading = Reading…
    .label = Reading the file
unreadable = The file could not be read.
accept = Use this data
open-in-tables = Open in “Tables”
discard = Choose other data
# The answers to whether 1.234 has decimals.
are-decimals = Decimals
are-thousands = Thousands

## Correcting the rows

correct-rows = Correct the rows
# These three sum up how the rows are read.
separated-by = separator: { $separator }
from-sheet = sheet “{ $name }”
header-place = { $has_header ->
   *[yes] header in row { EXACT($row) }
    [no] no header
}
top-of-file = The top of the file
choose = Choose
not-a-count = Type a whole number, with no sign.
# The label of each control, by the choice that it makes.
row-option = { $option ->
   *[sheet] Sheet
    [encoding] Encoding
    [form] Format
    [separator] Separator
    [quote] Quotes
    [start] Starts at row
    [header] That row is
    [skip] Rows to skip
    [end] Ends at row
    [trim] Remove notes, totals and repeated headers
    [unwrap] Split rows that have everything in one cell
    [hidden] Read hidden rows and columns too
    [merged] Repeat the value of merged cells
    [percent] Read { PERCENT(0.95) } as 95, not as { DECIMAL(0.95, places: 2) }
    [row_names] The header lacks its first cell
}
form-plain = text
form-arff = Weka ARFF
form-orange = Orange table
separator-comma = comma
separator-semicolon = semicolon
separator-tab = tab
separator-space = spaces
separator-bar = vertical bar
quote-double = double
quote-single = single
row-is-header = the header
row-is-data = data

## Correcting a column

correct-column = Correct a column
    .about = { $with_use ->
       *[yes] type, missing values and use
        [no] type and missing values
    }
column = Column
column-kind = Type
# The short name goes under a column's name in the preview.
kind = { $kind ->
       *[number] number
        [text] text
        [hours] time or duration
        [date] date
        [us_date] date, month first
        [score] score
        [limit] number, with limits
    }
    .short = { $kind ->
       *[number] number
        [text] text
        [hours] time or duration
        [date] date
        [us_date] date
        [score] score
        [limit] number
    }
# A menu and its two choices. $mark is a point, a comma or an apostrophe.
mark-meaning = “1{ $mark }234” has
    .decimals = decimals
    .thousands = thousands
use-column = Use it to predict in “Tables”
merge-spellings = { $pairs ->
    [1] Merge “{ $rare }” with “{ $usual }”
   *[other] Merge “{ $rare }” with “{ $usual }”, and others like them
}
is-gap = “{ $word }” is a missing value
other-gap = Another value that means missing, such as -999
too-large-for-task = An assignment can carry up to { $cells } cells of your data. Remove rows or columns from your file.
