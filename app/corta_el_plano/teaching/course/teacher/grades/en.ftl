title = Grades
reading = One moment…
empty = The grades show here once the course has its list, and a class or an assignment.
hardest = The hardest ideas:
struggling = { $topic } ({ $count })
explained = First tries count, and an absence counts as 0. Press a grade to see the work or to change it.
scale = Top grade
bad-scale = The top grade is a number from 1 to { $most }.
download-xlsx = Download for Excel
download-csv = CSV for Moodle
still-marking = Some submissions are still being graded. Press again in a moment.
left-out = These are not in the CSV because they have no ID, and Moodle would give their grades to someone else: { $names }.
# Becomes a file's name, in lower case and with hyphens.
grades-file = grades { $name }

## The table

name = Name
rows = Rows of the list
total = Total
attendance = Attendance
needs-help = Needs help with
does-not-count = does not count yet
absent = absent
present = present
not-done = not done
excused = excused
to-read = to review

## One student's work

one-work = One student's work
close = Close
next = Next
grade = { $whose ->
    [excused] **Excused** from their total.
    [own] Grade: **{ $grade }** out of { $scale }, given by you.
   *[app] Grade: **{ $grade }** out of { $scale }.
}
overrule = Give another grade
give = Save
take-back = Go back to the computed one
excuse = Excuse them
bad-grade = Type a grade from 0 to { EXACT($scale) }.
writing-grade = This answer's grade, out of { $scale }
no-work = They have no work here.
from-file = Submission “{ $file }”, done under the name “{ $name }”.
from-server = Done on this server.
this-one-counts = It is the best of theirs, and the one that counts.
