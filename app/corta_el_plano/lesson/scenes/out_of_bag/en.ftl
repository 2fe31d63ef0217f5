title = A fair jury
    .topic = Out-of-bag accuracy
    .idea = [Out-of-bag|fuera-de-bolsa] accuracy judges each point using only the trees that didn’t see it: validation with no data set aside.
    .note = Compare it with an exam whose questions some of the class have already seen. Each student gets a hard point, chosen so that its jury is wrong; for most points, the jury is right. Make it clear that on a new point every tree votes.

## Steps. $truth and $verdict are names of classes.

ask-all = Can you give an [ensemble|ensamble] an exam without new points? Here is a close-up of { $trees } trees for the moons, each with its own [sample|bootstrap]. Ask them about the marked point: it’s a training point, and it is **{ $truth }**.
    .then = They vote { $truth }, { $right } to { $wrong }, which is right. But there was cheating on this exam. Some trees already knew the answer.

# $cheat is the number of a picked tree that drew the point, so many $times.
pick-jury = Under each tree is the number of times the point came up in its sample. Put together a fair jury: **pick all the trees that can judge it without cheating**.
    .nudge = { $picked ->
        [cheat] Tree { $cheat } learned from that point: it drew it { $times ->
            [one] once
           *[other] { $times } times
        }. It already knows the answer. Press it again to take it off the jury.
        [some] Good: a tree that didn’t see the point can judge it. The jury isn’t complete yet.
       *[none] { "" }
    }
    .then = For these { $jurors } trees, the point is [out-of-bag|fuera-de-bolsa]: it wasn’t in their samples, so it’s new to them. And they vote { $verdict }, which is **wrong**. The others were right because they had memorized it.

count-votes = Another training point, and other trees. Each shows how many times it drew the point, and how it votes.
    .question = How many out-of-bag votes does { $truth } get?
    .why-todos = You counted all the marked trees, but some had the point in their sample. Those don’t vote.
    .why-dentro = It’s the other way around: the marked trees **did** see the point. The others vote.
    .why-jurado = The marked trees are the whole jury. Count only those that vote { $truth }.
    .otherwise = Not quite. The marked trees are the jury: how many of them vote { $truth }?
    .hint = Look only at the trees that drew the point 0 times.
    .then = The jury has { $jurors } trees, and { $truth } gets { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }. Each point is left out of different samples, so **each has its own jury**.

judge-each = Now there are { $trees } trees, and their exam is the { $points } training points. If they all vote, they score { ACCURACY($by_all) }, but that’s cheating. Give the exam again, fairly this time.
    .then = Each point had its own jury, of about { WHOLE($jurors) } trees. The juries miss the circled points, and accuracy drops to **{ ACCURACY($by_jury) }**. This is the out-of-bag accuracy.

expect = Here come { $points } new points, and all { $trees } trees vote.
    .question = What accuracy do you expect on the new points?
    .option-jurado = Near { ACCURACY($by_jury) }: no tree saw them
    .option-todos = { ACCURACY($by_all) } again: every tree votes
    .option-peor = Much lower: these are really new
    .why-todos = Look at the mistakes. That { ACCURACY($by_all) } didn’t come from every tree voting, but from most of them having memorized each point.
    .why-peor = See how few mistakes there are. To its jury, each training point was already as new as these.
    .hint = In which of the two exams was the point unknown to the trees that voted?
    .then = They score { ACCURACY($on_new) }. Out-of-bag accuracy is an estimate, a slightly cautious one here, but it works as [validation|validacion] **without setting any points aside**.
    .paper = When all its trees vote, a forest scores { ACCURACY($by_all) } on its training points. Out of bag, it scores { ACCURACY($by_jury) }. What accuracy do you expect on new points?

## The picture

bench = Trees
tree = Tree { $number }
times-drawn = { $times ->
    [one] drawn **{ $times } time**
   *[other] drawn **{ $times } times**
}
unknown = ?
# Before a class's name.
votes = votes
marked = (marked)
tally = { $votes ->
    [one] { $name }: **{ $votes } vote**
   *[other] { $name }: **{ $votes } votes**
}
misses = { $new ->
    [yes] New points
   *[no] Training points
}: { $misses ->
    [one] { $misses } mistake
   *[other] { $misses } mistakes
}
# These three follow an accuracy.
cheating = cheating
out-of-bag = out-of-bag
new-points = new points
ask = Let them all vote
judge = Give each point its jury

## The class's moves, on the board

class-points = The moons, with the points that the class judged
class-slips = Juries that let in a tree that had seen the point: { $slips } of { $juries }.

## Program: its comments, and the labels that it prints

code-with-all = Cheating:
code-new = New points:

## The formula

formula = A point’s jury J is the trees whose sample S left it out. Only they vote:
    .derivation = Each of the B trees leaves it out with the same probability:
