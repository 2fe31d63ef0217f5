title = List
close = Close
name = Name
id = Student ID
alias = Alias
not-come = has not come in yet
students = { $count ->
    [one] 1 student
   *[other] { $count } students
}
needs-code = The ID is not enough: students need their slip's code, or my permission

## Bringing the list

bring = Bring your list
drop-list = Drop the Excel or CSV file here, or press to choose it
paste = Or paste the list
read = Read
add-one = Add one student
add = Add
your-list = Your list
found = { $count ->
    [0] No name was found
    [one] 1 name was found
   *[other] { $count } names were found
}
name-columns = Columns that make up the name
id-column = Column of the ID that they will enter with
no-id = None
    .about = With no ID, they enter with their slip's code, or type their name and you let them in.
accept = Add { $count } to the list
discard = Cancel
already-in = Already in the list: { $count }.
get-ids = Given the ID that they lacked: { $count }.
accept-ids = Save the IDs
too-large = A list can be up to { $megabytes } MB. Copy just the names and the IDs, and paste them.
too-long = That file has too many rows: a course takes up to { $limit } students.

## One student

one-student = Student
save = Save
their-code = Personal code: **{ $code }**
their-slip = Their slip
undo-claim = Someone else took their place
    .about = The place is free again. What was done so far goes to an “Unidentified” row, which you can then merge with whoever did it, or erase.
    .yes = Free the place
shut-out = They lost their phone or their slip
    .about = Their devices and codes stop working, and they get a new code. Their work stays.
    .yes = Change the code
merge = They are in the list twice
    .about = This row and its slip go, and its work passes to the one that you choose. This cannot be undone.
    .with = Merge with…
    .yes = Merge
erase = Erase from the course
    .about = Their name, work and grades are erased. This cannot be undone.
    .yes = Erase forever

## Slips

slips = Slips to print
print = Print
back = Back to the list
slips-explained = Cut them apart and hand them out. The QR works while the server has this address, and the code always does.
slips-unreachable = They have no QR, because only your computer can open this server. To get one, start it with `--lan`.
slip-qr = Personal QR code
slip = Your personal code. Do not share it.
