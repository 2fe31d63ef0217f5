title = Private view

## Before it shows anything

for-the-teacher = Private view, for the teacher
how-to-pair = On the computer that leads the classroom, press “Private view” and type this number. It lasts ten minutes; for a new one, reload the page.
wait = One moment…
covered = The private view is covered
covered-explained = It has the answers. Before you uncover it, move this tab to a screen that the class cannot see.
uncover = Uncover

## Notes and answers

cover = Cover
entrance = Join screen
ended = This classroom is closed.
planned = Planned: { $minutes } min.
# Both are minutes: those spent on this scene, and those that the rest of the plan takes.
elapsed = So far: { $minutes }. After this: { $left }.
class-is-at = The class is on “{ $stop }”.
how-to-start = Once they have joined, press “Start”. The plan takes about { $minutes } minutes.
solution = { $is_shared ->
   *[yes] Answer: **{ $answer }**.
    [no] Answer (to one example; each student has their own): **{ $answer }**.
}
commonest-mistake = **The most common mistake** ({ $votes } of { $total }): “{ $answer }”.

## The students

grid = How everyone is doing
grid-label = Students by scene
alias = Alias
removed = removed
offline = offline
readmit = Readmit
remove = Remove
paused = Paused
# Screen readers say it after “Remove” or “Readmit”.
whom = { $alias }
online = **{ $count } of { $total }** online
