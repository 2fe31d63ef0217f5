title = Making samples
    .topic = Bootstrap
    .idea = A [bootstrap sample|bootstrap] is drawn with replacement: it repeats some points and leaves out just over a third.
    .note = Do it first with a die: six rolls hardly ever show all six faces. Many think that the repeats are a mistake; ask what sample they would get without them. Each student’s first sample is chosen so that the first repeat comes early.

## Steps

draw-one = If each tree goes wrong in a different place, let them vote! Each needs its own sample, and you have only { $points } points. The trick: draw one at random, **copy it**, and **put it back**. Keep going until something odd happens.
    .then = A repeat! Since you put that point back, it could come up again. This is drawing [with replacement|reposicion]. In your sample, a point counts as many times as it comes up.

bet = You’ll keep going until you fill all { $points } slots in your sample: as many slots as there are points.
    .question = Of the { $points } points, how many do you think will never come up?
    .option-0 = None
    .option-5 = About 5
    .option-15 = About 15
    .option-30 = About 30

fill-sample = { $bet_none ->
        [yes] You said none.
       *[no] You said about { $bet }.
    } Fill the sample and see which points end up hollow: those never came up.
    .then = **{ $out } points were left out**, and the repeats took their place. This is a [bootstrap sample|bootstrap]. Draw some more: the points change, but about { WHOLE($usual) } are usually left out.

no-replacement = Repeating points looks like a mistake. Imagine that you draw all { $points } **without putting them back**, several times over, and grow a tree from each sample.
    .question = Without replacement, how do the trees turn out?
    .option-iguales = Identical: no point is missing
    .option-orden = Varied: the order of the draws changes
    .option-mejores = Better for voting: nothing repeats
    .why-orden = These three got the points in different orders. A cut only counts how many fall on each side: the order makes no difference.
    .why-mejores = Here are three, with no repeats. Can you see any difference? Their vote would say the same as one tree alone.
    .hint = If you draw { $points } out of { $points } without putting any back, which are left out?
    .then = Without replacement, you always get every point, and always the same tree. Repeating some points and leaving out others is exactly what **makes the trees different**.
    .paper = From { $points } points you draw { $points } without putting any back, several times, and grow a tree on each sample. How do the trees turn out?

chance-out = Why are so many left out? With **n** points, a given point escapes each draw with probability 1{ "\u00A0" }−{ "\u00A0" }1/n. And it has to escape n times in a row: each bar multiplies once more. Raise n all the way.
    .then = With { $few } points it comes to { DECIMAL($with_few) }; with { $many }, { DECIMAL($with_many) }. Escaping gets easier, but there are more draws. It approaches the number 1/e: however much data you have, **about { PERCENT($limit) }** is left out.

work-out = Now you have { $points } points. You draw a bootstrap sample and grow a tree from it.
    .question = About how many different points, out of { $points }, will the tree see?
    .why-todos = That is the number of slots in the sample. But the marked points come up more than once, and take other points’ slots.
    .why-fuera = Those are the marked ones, which **never** come up. The tree sees the rest.
    .why-mitad = Less than half is left out: only the marked part.
    .otherwise = Not quite. Type a number of points: those that come up at least once.
    .hint = { PERCENT($out) } of the { $points } are left out. How many remain?
    .then = { PERCENT($out) } are left out, so the tree sees the other **{ PERCENT($seen) }**: about { $answer } points. And each tree sees a different part.
    .paper = You draw a bootstrap sample of { $points } points. About how many different points does it hold?

## The picture

sample = A plane with { $points } points. Your sample has { $drawn } so far; not drawn: { $out }.
all-points = The { $points } points
your-sample = Your sample
left-out = { $full ->
    [yes] left out: { $out }
   *[no] not drawn: { $out }
}
same-trees = Without replacement, three identical trees.
different-trees = With replacement, three different ones.
without-replacement = Without replacement
with-replacement = With replacement
stairs = With { $points } points, the probability of being left out is { DECIMAL($chance) }.
chance-axis = probability of still being out
draws-axis = draws so far
sorted-cells = { $points } points; never drawn: { PERCENT($never) }; drawn once: { PERCENT($once) }; drawn more often: { PERCENT($again) }
cell-size = each square is { $points ->
    [one] { $points } point
   *[other] { $points } points
}
never = never drawn
once = drawn once
again = drawn again
draw = Draw a point
fill = Fill the sample
another-sample = New sample
size = Number of points (n)

## The class's moves, on the board

class-expected = The expected number left out is { DECIMAL($out, places: 1) }.
class-mean = The class’s mean is { DECIMAL($mean, places: 1) }.
out-axis = points left out
students-axis = students

## Program: its comments, and the labels that it prints

code-points = How many points there are.
code-numbered-points = How many points there are. They are numbered from 0.
code-skipped = The lesson skips some draws so that you see a repeat early.
code-replacement = With replacement: any point can come up each time, even if it already has.
code-not-drawn = Not drawn:
code-chance = A point has to escape n times.
code-left-out = Left out:
# How many different points a tree sees.
code-seen = Sees:

## The formula

formula = A point escapes one draw with probability 1 − 1/n. It is left out if it escapes all n:
    .derivation = Take logarithms, and use ln(1 − x) = −x − x²/2 − …:
