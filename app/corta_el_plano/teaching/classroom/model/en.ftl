## Plans

plan-short = A 50-minute class
    .about = From the first cut to the vote of many trees.
plan-long = A 90-minute class
    .about = Adds overfitting and boosting, with the class chain.
plan-whole = The whole lesson
    .about = For several days: the classroom picks up where you left off.
plan-rounds = The three rounds
    .about = A cut, a tree and a forest, with your own data if you like.
plan-day = { $day ->
    [1] Class 1: one tree
    [2] Class 2: many trees
   *[3] Class 3: the forest and the Titanic
}
plan-polls = Your questions
    .about = Those that you wrote in “Assignment”, as polls.
plan-own = Your own plan
    .about = Choose chapters, scenes and rounds.

## What only a class can do. A topic is its name in a syllabus, and a note is for the teacher

first-cut = Round 1: first cut
    .topic = Gain
    .note = One cut by eye, with no numbers. Before “Reveal”, ask which is best and why: they will see that they need a measure.
own-tree = Round 2: your tree
    .topic = Overfitting
    .note = Nobody sees the new points until “Reveal”, and then the cutting is over. Project the largest tree and the one that does best in validation.
class-forest = Round 3: the class forest
    .topic = Bagging
    .note = Ask for pure regions. The forest does not always beat its best tree: ask whether they could have picked that tree without looking at the new points.
class-chain = The class chain
    .topic = Boosting
    .note = Everyone proposes a stump; “Reveal” ranks them and you add one. Repeat about four times, and add a bad one at some point: the next one repairs it. In the forest they all went in at once; here each waits for the one before.
round-task = { $round ->
    [1] Make the cut that best separates the classes, by eye. You can change it.
    [2] Build the tree that you think will do best on new points.
   *[3] This sample is yours alone. Cut it: your tree will vote with the others.
}

## What the rounds show. $best is a cut's condition, or a student's alias

no-cuts-yet = Nobody has made a cut yet.
own-cut = Your cut, { $condition }, gains { DECIMAL($gain) }.
best-cut-found = You found the best cut! It is { $best }, which gains { DECIMAL($gain) }.
best-cut = The best is { $best }, which gains { DECIMAL($gain) }.
own-score = Your tree gets { ACCURACY($training) } of the training points right.
own-scores = Your tree gets { ACCURACY($training) } of the training points right, and { ACCURACY($validation) } of the new ones.
# $regions is “4 regions”.
best-tree = { $tied ->
    [0] Best in validation: { $best }, { ACCURACY($validation) } with { $regions }.
    [one] Best in validation: { $best }, { ACCURACY($validation) } with { $regions }, tied with 1 other tree.
   *[other] Best in validation: { $best }, { ACCURACY($validation) } with { $regions }, tied with { $tied } other trees.
}
worse-on-new-points = Trees that do worse than in training: { $worse } of { $total }.
# $validated is whether the data has new points.
forest-of-one = { $validated ->
   *[yes] In validation, the forest gets { ACCURACY($forest) } right: so far it is a single tree.
    [no] In training, the forest gets { ACCURACY($forest) } right: so far it is a single tree.
}
forest-against-trees = { $validated ->
   *[yes] In validation, the forest gets { ACCURACY($forest) } right; its trees average { ACCURACY($mean) }.
    [no] In training, the forest gets { ACCURACY($forest) } right; its trees average { ACCURACY($mean) }.
}
forest-wins = It beats them all.
forest-ties = { $beaten ->
    [0] It ties with them all.
   *[other] It beats { $beaten } of { $total } and ties with { $best }.
}
forest-loses = { $beaten ->
    [0] It beats none of them; { $best } does better, with { ACCURACY($top) }.
   *[other] It beats { $beaten } of { $total }; { $best } does better, with { ACCURACY($top) }.
}

## Why a student or a teacher is turned away

ended = This class has ended.
waiting-for-room = Waiting for the classroom to come back. Your cuts are safe in this browser.
locked = The classroom is not letting anyone else in. Ask your teacher to open it, and you will join automatically.
room-full = The classroom is full: it holds { $limit } students.
too-many-rooms = This server already keeps { $limit } classrooms, which is its limit. Delete one of yours.
too-fast = You are going too fast: the classroom takes { $rate } changes per second. Repeat the last one.

## The file of rooms

unreadable = { $rooms ->
    [one] The classrooms file is damaged: data is missing from 1 classroom.
   *[other] The classrooms file is damaged: data is missing from { $rooms } classrooms.
}
file-damaged = The classrooms file is damaged. The class can go on, but it is not being saved: download the results when you finish. Then move the file aside and restart.
file-newer = The classrooms file is from a newer version. The class can go on, but it is not being saved: download the results when you finish. Update Cut the Plane.
disk-full = The disk is full. The class can go on, but it is not being saved: download the results when you finish. If you free some space, everything will be saved.
folder-unwritable = The classrooms folder cannot be written to. The class can go on, but it is not being saved: download the results when you finish. Choose another folder with --rooms.
saving-again = The classrooms are being saved again.

## How a student has done in a scene

status = { $status ->
   *[not-started] not started
    [working] in progress
    [right-at-first] right on the first try
    [right-later] right later
    [shown] saw the answer
    [answered] answered
    [skipped] skipped
}

## The spreadsheet of results. $stop is the title of a scene, or of the chain

column-alias = alias
column-axis = round 1: axis
column-threshold = round 1: threshold
column-gain = round 1: gain
column-regions = round { $round }: regions
    .training = round { $round }: training
    .validation = round { $round }: validation
column-status = { $stop }: status
column-right = { $stop }: right on the first try
column-answered = { $stop }: questions answered
column-grade = grade out of 10
column-written = { $stop }: written answer
column-proposed = { $stop }: stumps proposed
column-chosen = { $stop }: stumps chosen
row-forest = Class forest
