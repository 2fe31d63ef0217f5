title = Assignments
your-tasks = Your assignments
prepare = Set one up
no-tasks = A course's assignment saves itself while students do it, and its grade shows under “Grades”.
drafted = Just set up, about { $minutes } minutes long. It is not in the course yet.
due = Last day (optional)
add = Add to the course
begun = { $count } of { $total } with work
closed = past its due date
delete = Delete
    .about = The class's work and grades for it are deleted too. This cannot be undone.
    .no = No, keep it
    .yes = Delete forever
delete-question = Delete “{ $title }”?
link = Your students open them at
    .about = They must be able to reach this server. If they cannot from home, hand it out as a website from “Assignment”, and bring the submissions here.
    .unreachable = That address works only on your computer. Start the server with `--lan`, or hand the assignment out as a website from “Assignment” and bring the submissions here.
    .qr = The course's QR code

## Hand-ins

hand-ins = Submissions
drop-here = **Did they do it on another site?** Drop their submissions here, loose, in a folder or in a .zip.
choose-files = Choose files
reading = Reading…
taken = **{ $count } of { $total }** are now in the grades.
clear = Done
doubts = To decide
foreign = “{ $title }” is not an assignment of the course. Submissions: { $count }.
adopt = Add the assignment
whose = Whose is it?
someone-new = Add to the list
assign = Assign
