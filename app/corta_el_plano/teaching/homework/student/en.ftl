## Opening a task

link-newer = This assignment was made with a newer version of the app. Tell your teacher.
link-damaged = The link to the assignment is incomplete or damaged. Copy all of it, or ask for it again.
work-unreadable = There was saved work for this assignment, but it could not be read. If you continue, what you do will replace it.
write-your-name = Type your full name.
joined = You had work here that is not in that file: you are continuing with both.
length = { $parts ->
    [one] Assignment · 1 part · about { $minutes } minutes
   *[other] Assignment · { $parts } parts · about { $minutes } minutes
}
cannot-open = The assignment cannot be opened
to-plane = Go to “Plane”
wait = One moment…
your-name = Your full name
begin = Start
name-use = Your exercises are made from your name, so a different name starts from scratch. It is kept only in this browser and in what you hand in.

## Doing it

answering-as = You are answering as **{ $student }**.
back = ‹ Assignment
not-me = Not me
ending = Continue or hand in
first-try-counts = Your first try at each question is the one that counts.
my-course = My course
kept-by-course = Each answer saves itself and reaches your teacher. You can stop and go on another day.
finished-in-course = **You have finished.** Your teacher already has your work.
kept-by-lms = You can stop and continue another day.
kept-by-browser = This browser keeps your work, but may erase it if you stay away for a week. If you stop partway, download your submission: with it you can continue any day.
finished-in-lms = **You are done.** Your result is sent to your course site.
finished = **You are done.** Download your submission and send it to your teacher: it is not sent automatically.
writing-needs-file = Your teacher can read your written answer only if you send them the submission file.
go-on = Continue
to-first-part = Go to the first part
hand-in = Download my submission
have-a-file = Already downloaded a submission for this assignment?
resume = Continue from my submission
lms-not-saving = Your course site is not saving your work. Before you close this page, press “Download my submission” in the assignment’s list.
browser-not-saving = This browser does not let your work be saved. Before you close this page, press “Download my submission” in the assignment’s list.
mastery-counts = What you master counts: practice makes up for a miss in a scene. Your teacher’s questions count if you solve them without seeing the answer.
comes-in-a-file = This assignment's data does not fit in a link. Open the assignment's file, which your teacher gave you.
open-task-file = Open the file
practise = Practice what you missed ({ $count })
