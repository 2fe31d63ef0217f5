## What the controls answer

no-such-device = No phone is showing that number. Reload its page and type the new one.
device-paired = Done: that phone can now lead the classroom.
only-the-teacher = Only the person who created the classroom can lead it.
# A file's name, without its extension.
results-file = classroom-{ $code }
# When a room was opened or used. The day and the month have two digits.
# The year comes first because English-speaking countries differ on the order of the other two.
moment = { $year }-{ $month }-{ $day } { $time }

## The bar, and what its keys do

more = More
pause = Pause
resume = Resume
pause-key = Pause or resume
previous = Back
previous-key = Go back
reveal = Reveal
hide = Hide
reveal-key = Reveal or hide
start = Start
next = Next
next-key = Go on
vote-again = Discuss and vote again
vote-again-key = Vote again
add-best = Add the best
add-best-key = Add the best stump
reveal-new-points = Reveal the new points ({ $waiting } waiting)

## The dialog under “More”

directing = Lead classroom { $code }
own-pace-until = At their own pace, up to “{ $scene }” ({ $topic })
close = Close
pace = Pace
all-together = The whole class together
send-to = Take the class to
the-room = The classroom
lock = Let nobody else join
go-to = Go to
entrance = Join screen
download-results = Download results
my-rooms = My classrooms
end = Close the classroom
end-question = Close the classroom?
end-explained = Each student will see their summary. The results are kept, and you can reopen it from “Classroom”.
end-no = Keep it open
end-yes = Yes, close it

## A poll

first-vote = First vote:
second-vote = Second vote:
two-votes-key = Gray: the first vote. In color: after the discussion.
at-door = { $count } to let in, in the private view
ask = Ask one of your questions
    .choose = Choose one…
too-many-polls = A classroom takes up to { $limit } of your questions.
