title = Classroom
close = Close
students = { $count ->
    [one] 1 student
   *[other] { $count } students
}

## The lobby

points-lost = The classroom could not be restored: its points are missing.
empty-plan = Choose at least one scene or round.
are-you-student = Are you a student?
code-is-projected = It is on the projector. You need no account and no name: you will get an alias.
are-you-teacher = Are you the teacher?
unfold = Set up a classroom or an assignment
what-a-room-is = You set the pace. Students answer on their phones, and the projector brings it all together.
plan = Plan
the-plan = The plan
own-data = **This is your own data.**
create = Create classroom
no-key = Did you start the server, and is a classroom missing? Open the address with the key, shown in its terminal.
points-shared = { $is_sample ->
    [yes] Anyone with the code will see these { $count } points (a sample of yours) in the rounds, with the names of their axes and classes. You can change them in “Data”.
   *[no] Anyone with the code will see these { $count } points in the rounds, with the names of their axes and classes. You can change them in “Data”.
}
plan-length = About { $minutes } minutes.
capacity = It holds { $students } students. Their results stay on the server until you delete them.
for-grades = Do you want names and grades? { $link }.
for-grades-link = Create a course
to-course = Go to the course
for-home = Is it for homework? { $link }.
for-home-link = Set up or grade an assignment

## The teacher's past rooms

my-rooms = My classrooms
is-closed = closed
is-open = open
reopen = Reopen
carry-on = Continue
download-results = Download results
has-key = This browser has the server’s key, so it opens every classroom on it.
delete = Delete
delete-no = Keep it
delete-yes = Yes, delete it
review-old = Review and delete
delete-old-question = Delete the old classrooms?
delete-old-explained = Their answers will be deleted for good. First download any results you want to keep.
delete-old-no = Keep them
delete-old-yes = Yes, delete them
old-rooms = { $count ->
    [one] There is one classroom that nobody has led in { $days } days.
   *[other] There are { $count } classrooms that nobody has led in { $days } days.
}
delete-room = Delete classroom { $code }
delete-question = Delete classroom { $code }?
delete-explained = { $students ->
    [one] The answers of 1 student will be deleted for good.
   *[other] The answers of { $students } students will be deleted for good.
}
list-all = Show all { $count } classrooms

## The way in

and-more = and { $count } more
offline = Offline: { $count }.
come-in = Join on your phone
address-to-give = Address to give out (if they cannot join, try another)
who-is-in = Who has joined
nobody-in = Nobody has joined yet.
made-by-mistake = Are you a student? You just created another classroom. To join your class:
how-to-enter = How to join
no-address = **There is no address for phones yet:** the one below works only on this computer.
in-container = A container cannot see your computer’s IP. Open the app with that IP in the address bar, on the same port, and create the classroom there; or start it with `--public-url http://IP:PORT/`.
no-network = Connect it to the school’s Wi-Fi or wired network and restart Cut the Plane.
not-shared = To let others join, start it with `corta-el-plano --lan`.
room-qr = QR code of the classroom’s link
locked = Nobody else can join. Change this under “More”.
how-to-enter-room = How to join the classroom
latecomers = For latecomers
code = Code { $code }
code-button = code **{ $code }**

## The way to the private view

how-to-pair = Open **{ $address }** and type here the number that appears on **your** phone. It is fine if the class sees it.
private-view = Private view
private-view-explained = It has the notes, the answers and each student’s progress. Do not project it.
in-another-window = Open it in another window
on-your-phone = Or on your phone
private-qr = QR code of the private view
phone-number = Number on the phone
pair = Pair

## Where the class is

class-is-at = The class is on “{ $page }”
open-page = Open “{ $page }”
paused = Paused
may-project-page = You can project that page: when you return to “Classroom”, everything will still be here.
bring-back = Bring them back
computing = One moment: the trees are growing.
attendance = { $what ->
    [begun] **{ $done } of { $total }** started
    [cut] **{ $done } of { $total }** made a cut
    [proposed] **{ $done } of { $total }** proposed one
    [answered] **{ $done } of { $total }** answered
    [submitted] **{ $done } of { $total }** handed in
   *[finished] **{ $done } of { $total }** finished
}

## A scene

before-the-surprise = Hand in your work. What will happen with points that nobody has seen?
finish-the-scene = Finish the scene on your phone.
own-pace-until = At your own pace, up to “{ $scene }”
passed-over = This stretch leaves out { $stops }: look under “More”.
# How many students are in a scene.
here = { $count } here
on-their-way = Not at this question yet: { $count }.
class-picture = What the class did
bars-explained = Each bar counts those who have finished.
progress = Progress by scene
save-picture = Save the picture
results = Results
results-label = Download the results
end-class = End the class
answer-your-own = Answer the question on your phone
why-not = Why not?
nobody-answered = Nobody answered.
talk-and-vote = Talk to the person next to you: what did they choose, and why? Then **vote again**.

## A round

no-validation = This data has no new points: only training is shown.
# For screen readers. $points is “44 points”.
plane = Plane with { $points } and the class’s cuts
cuts-so-far = { $vertical ->
    [one] 1 vertical cut
   *[other] { $vertical } vertical cuts
} and { $horizontal } horizontal. Which gains the most?
best-cut = The best cut is { $condition }, with a gain of { DECIMAL($gain) }. Students who found it: { $found } of { $total }.
# Each follows a student's alias. $regions is “4 regions”.
tree-score = { $regions }; training { ACCURACY($training) }
tree-scores = { $regions }; training { ACCURACY($training) }, validation { ACCURACY($validation) }
training-axis = training (%)
validation-axis = validation (%)
forest-explained = { $classes ->
    [2] Each dot is a tree; the green line is the vote of them all. A tie goes to { $first }.
   *[other] Each dot is a tree; the green line is the vote of them all. A tie goes to the first class.
}
all-trees = Show all { $count } trees
result = Result
hide-tree = Stop showing this tree
out-of-sample = not in its sample
best-cut-key = best cut
cuts = Cuts
vertical = Vertical
horizontal = Horizontal
cuts-key = Vertical or horizontal cuts
gain-chart = Gain curve with the class’s cuts
gain-axis = gain
gain-explained = The curve is the gain of every possible cut; each dot is someone’s cut.
column-best = The best
column-cut = Cut
column-gain = Gain
trees-chart = Each tree’s accuracy in training and in validation
trees-explained = Each dot is a tree. The farther below the line, the more it has memorized.
forest-chart = Accuracy of each tree and of the forest
rank-axis = trees, worst to best
gallery = The class’s trees
more-trees = More trees
back-to-plane = Back to the plane

## The chain

the-class = the class
the-computer = the computer
chain-error = { $stumps ->
    [one] With **1 stump**, the class’s error is **{ DECIMAL($error) }**; the computer’s is { DECIMAL($computer) }.
   *[other] With **{ $stumps } stumps**, the class’s error is **{ DECIMAL($error) }**; the computer’s is { DECIMAL($computer) }.
}
proposers = { $others ->
    [0] { $first }
   *[other] { $first } and { $others } more
}
propose = Propose stump { $number } on your phone. Nobody votes here: just one goes in, and the next will correct what it leaves.
wave-chart = The wave and the class’s prediction
residuals-chart = The residuals, with each student’s cut
residual-axis = residual
error-chart = The chain’s error, stump by stump
stumps-axis = stumps
error-axis = MSE
proposals = Proposed stumps
drop-stump = Remove the last
