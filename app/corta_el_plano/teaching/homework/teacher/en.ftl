mode = What you want to do
prepare = Set up an assignment
    .about = Scenes and challenges to do at home. Each student gets their own exercises.
print = Print
    .about = The same task, in black and white, for A4 or Letter. The answer key is on the last sheet.
mark = Grade submissions
    .about = Grades are worked out by replaying the moves. This is practice, not an exam: nothing proves who made them.
close = Close

## Preparing a task

challenges = Challenges in “Plane”
address-local = This address (localhost) works only on your computer: nobody else will be able to open the link. Type the address of the site or server where the app is published, or use the SCORM package.
address-private = This address works only inside your network, while the server is on: it will not open from home.
address-bad = Type the whole address, starting with https:// or http://.
length = { $parts ->
    [one] 1 part · about { $minutes } minutes
   *[other] { $parts } parts · about { $minutes } minutes
}
choosing = 1. Choose the work
wording = 2. Give it a title
task-title = Title
task-note = Note to the class (optional)
giving = 3. Hand it out
preview = View as a student
choose-something = Choose at least one scene or challenge.
address = Address where they will open the app
link = Link to the assignment
copy = Copy the link
enlarge-qr = Enlarge the QR code
enlarge = Enlarge
qr = QR code of the assignment’s link
to-course = Add it to a course
    .about = It saves itself, and its grade goes to your list.
site = Download the website
    .about = For you to publish. It works without your server.
scorm = Download SCORM package
scorm-explained = For Moodle or another LMS. The app is inside it.
changes-make-another = If you change anything after handing it out, it becomes a different assignment.
copied = Link copied.

## What there is to say of a file

too-many-files = The limit is { $most } files at a time. The rest were not read: grade them in another batch.
file-is-copy = “{ $file }” is a copy of “{ $first }”. It counts only once.
cannot-unzip = “{ $file }” could not be unzipped. Open it yourself and add the files inside.
impossible-moves = “{ $file }” has impossible moves in { $parts }. That counts as 0; the rest is graded.
# How it stands among the files of one student.
standing = { $place ->
    [latest] “{ $file }” is the latest submission under that name.
    [earlier] “{ $file }” is an earlier submission: another under the same name continues it.
   *[apart] “{ $file }” was done separately from another submission under the same name, and there is no telling which came later. It may be another attempt, another device or another person.
}
standing-label = { $place ->
    [latest] Latest
    [earlier] Earlier
   *[apart] Separate
}

## Bringing the files

hand-ins = Submissions
reading = Reading…
files-read = Files read
drop-here = **Drop your class’s submissions here**, as files, in a folder or in a .zip.
marking = Grading…
no-hand-ins = None of the files is a submission.
add-files = Add files
choose-files = Choose files
clear = Clear
download-marks = Download grades (CSV)
files-explained = There is no need to choose the assignment: each submission carries its own. None of them is stored.
which-task = There are submissions for several assignments. Now grading:
reports = Files to check
marked = { $count ->
    [one] **{ $title }** · 1 submission graded
   *[other] **{ $title }** · { $count } submissions graded
}
task-option = { $title } ({ $parts ->
    [one] 1 part
   *[other] { $parts } parts
}, { $files ->
    [one] 1 file
   *[other] { $files } files
})

## The marks

right-at-first = Right on the first try
name = Name
grade = Grade out of 10
to-read = to read
misconceptions = The most common mistakes
writings-explained = These answers have no grade: that is up to you.
marks-explained = { $has_writing ->
    [yes] Press a name to see that student’s trees and mistakes. All parts count equally in the grade, except the written one, which does not count.
   *[no] Press a name to see that student’s trees and mistakes. All parts count equally in the grade.
}
cell = { $state ->
    [unanswered] { $right } of { $tried }, and { $unanswered } unanswered
    [unfinished] { $right } of { $tried }, unfinished
    [shown] { $right } of { $tried }, saw the answer
   *[finished] { $right } of { $tried }
}
# $example is the message `slip`.
misconception = **{ $students } of { $total }** in “{ $part }”. One example: { $example }
slip = “{ $question }” Answer given: **{ $given }**. Right answer: { $solution }.
reason-read = What they read after the mistake: { $reason }

## One student's work

one-hand-in = One submission
previous = Back
next = Next
unfinished-tree = { $part } (partly done)
their-tree = Their tree in “{ $part }”
# $regions is “4 regions”.
plane = The plane, with { $regions }
tree-score = gets { ACCURACY($training) } of its points right
tree-scores = gets { ACCURACY($training) } of its points right, and { ACCURACY($validation) } of the new ones

## The spreadsheet. $part is the title of a scene or of a challenge

# Becomes a file's name, in lower case and with hyphens.
marks-file = grades { $title }
column-name = name
column-file = file
column-grade = grade out of 10
column-warning = warning
column-status = { $part }: status
column-written = { $part }: answer
column-right = { $part }: on the first try
column-questions = { $part }: questions
## The teacher's own exercises

own = Your exercises
    .about = The ones that you tick go in the assignment. To ask about a page, with your data, press “Share” and “Add to an assignment” on it. They also work as polls in “Classroom”.
unwritten = Not written yet
kind = { $kind ->
    [number] A number
    [options] Options
    [text] A text
   *[goal] A goal
}
edit = Edit
move-up = Move up
move-down = Move down
add-question = A question with no page
add-ready = Add five on “Tables”
open-task = Open an assignment's file
too-many-exercises = An assignment takes up to { $most } of your exercises.
too-much-data = The data of so many exercises does not fit in one assignment. Remove one, or use a smaller table.
editor = Your question about “{ $page }”
question = Question
short-title = Short title (optional)
answered-with = It is answered with
right-number = Right answer
tolerance = Margin, above and below
option = Option { $number }
    .why = Reason for { $number }
    .right = The right one is { $number }
options-explained = Mark the right one, and leave the spare ones empty. They are shuffled, and whoever picks one reads its reason.
most-errors = Errors, at most
most-cuts = Cuts, at most
why = What they read when they finish (optional)
save = Save
save-and-add = Save and write another
cancel = Cancel
drop = Delete it
challenge-data = { $is_own ->
    [yes] The challenges use the { $count } points that you chose in “Data”, which travel with the assignment.
   *[no] The challenges use the { $count } points of “Plane”. To use your own, choose them in “Data”.
}
counts-mastery = Count what they master by practicing, and not the first try
mastered = Questions mastered
too-large = Your data does not fit in a link, so this one works only on the site that you download here, or with the assignment's file. A course or a SCORM package has it inside.
save-task = Save to a file
    .about = For another year, or for a colleague.
