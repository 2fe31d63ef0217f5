title = Classroom

## Why a student has no seat, or a move did not count

gone = This class has ended, and its results have been deleted.
removed = The teacher removed you from the classroom. Your answers no longer count.
too-late = The class had already moved on: your last answer was not saved.
not-now = You cannot cut right now: look at the projector.
no-such-room = There is no classroom with the code “{ $code }”. Check it on the projector.

## The banner. The first three follow the student's alias

paused = The class is paused: look at the projector.
still-in-room = you are still in the classroom.
class-is-here = the class is here.
go-back = Go back
leave = Leave
