title = Lesson

## The chapters

asking = Asking
    .about = How a computer sorts out points, one question at a time.
memorizing = Memorizing
    .about = Why getting everything right can be a bad sign.
voting = Voting
    .about = Many different trees do better than one.
correcting = Correcting
    .about = Each tree fixes what the last one got wrong.
deciding = Deciding
    .about = Which model to choose for real data, and how far to trust it.

## The page

chapter-opening = { $chapter } · about { $minutes } minutes
explore = Explore it in “{ $page }”
scene-over = You have finished this scene.
again = Try again
to-summary = Back to summary
unknown-scene = There is no such scene. You are back where you left off.
damaged-scene = Your work in this scene could not be read. The other scenes are unchanged.
conflict = The two copies of your work have different answers in { $scenes }. Both are kept, and the better one counts for each question.

## The index

index = Contents
close = Close
minutes = { $minutes } minutes
# Of a scene.
status = { $status ->
    [mastered] mastered
    [done] seen
    [skipped] skipped
    [started] started
   *[optional] optional
}
practise = Practice ({ $count })
notebook-part = { $part ->
    [7] Code it: the end of the notebook
   *[other] Code it: part { $part } of the notebook
}
how-it-is-kept = This browser keeps your lesson, but may erase it if you stay away for a week. With the link or the file of your work, you can continue any day, on another device too.
take-away = Take my work with me
anew = Start another lesson

## The lessons that the browser keeps

resumed = You are continuing the lesson saved in this browser.
not-mine = It’s not mine
other-lesson = This browser has another lesson saved. If it is yours, merge it with this one.
join = Merge
other-lessons = Other lessons in this browser
kept =
    .progress = It is at scene { $scene }. Scenes done: { $finished }.
open = Open
join-with-this = Merge with this one

## The teacher's guide, which guide.py writes

guide = The lesson, scene by scene
guide-link = teacher’s guide
guide-opening = Notes and answers to go with the { $link }. { $program } writes them from the scenes. To open a scene, add { $query } and its name to the address. Questions marked “Example” change with each student or with what they have done.
guide-chapter = { $title } ({ $minutes } minutes)
guide-scene = { $optional ->
    [yes] { $name }, { $minutes } minutes, optional.
   *[no] { $name }, { $minutes } minutes.
}
guide-example = (Example) { $question }
guide-mistake = If wrong: { $reason }
guide-wrong-option = If they choose “{ $option }”: { $reason }
