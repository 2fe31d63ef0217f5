## A task and its parts

title = Assignment
challenge = { $number ->
    [1] Challenge 1: the highest gain
    [2] Challenge 2: pure regions
    [3] Challenge 3: against the computer
    [4] Challenge 4: the narrow regions
   *[5] Challenge 5: one tree or 25
}

## A part's mark, as in “partly done, 1 of 1 on the first try, 1 question unanswered”

status = { $status ->
    [not-started] not started
    [working] partly done
    [skipped] skipped
    [shown] done after seeing the answer
   *[done] done
    [met] completed
    [unmet] not completed
    [impossible] impossible moves
}
unanswered = { $count ->
    [one] 1 question unanswered
   *[other] { $count } questions unanswered
}
cuts = { $count ->
    [one] 1 cut
   *[other] { $count } cuts
}
cuts-with-help = { $count ->
    [one] 1 cut with “Best cut”
   *[other] { $count } cuts with “Best cut”
}

## The file that a student hands in

receipt-head =
    Cut the Plane: submission
    Assignment: { $title }
    Name: { $student }
receipt-part = { $part }: { $mark }
receipt-foot = Hand in this file as it is. What follows is the record of your moves: do not change it.
# Becomes a file's name, in lower case and with hyphens.
file-name = submission { $student } { $title }

## Why a file cannot be used

file-empty = “{ $file }” is empty, or could not be opened.
not-a-hand-in = “{ $file }” is not a submission. It must be the .txt file from “Download my submission”.
file-damaged = “{ $file }” is damaged or incomplete. The submission needs to be downloaded again.
file-newer = “{ $file }” comes from a newer version of the app. Update this one to open it.
other-task = “{ $file }” belongs to another assignment: “{ $title }”.
other-task-same-title = “{ $file }” belongs to another assignment with the same title: its parts or its note are different.

## In a learning management system

does-not-count = Your course site opened this assignment for viewing only. What you do now is not saved and does not change your grade.
# $lost lists some of the next four, and titles of parts.
did-not-fit = Your course site cannot hold everything. Left out: { $lost }. Your grade still counts it, and it stays in this browser and in “Download my submission”.
lost-plane = your current cuts on the plane of the challenges
lost-tries = your second tries
lost-rivals = the other answers you gave on another device
lost-writing = the end of your written answer
right = { $mastery ->
    [yes] { $right } of { $tried } mastered
   *[no] { $right } of { $tried } on the first try
}
## The file of a task

task-head =
    Cut the Plane: assignment
    Title: { $title }
    Open it from the app. Do not change what follows.
# Becomes a file's name, in lower case and with hyphens.
task-file-name = assignment { $title }
not-a-task = “{ $file }” is not an assignment's file, or it is damaged. You need the one from “Save to a file”.
rewritten = rewritten after seeing a model answer
