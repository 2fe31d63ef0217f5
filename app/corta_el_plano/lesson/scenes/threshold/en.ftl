title = Try them all
    .topic = Finding the best cut
    .idea = The computer tries one [threshold|umbral] in each gap, and is [greedy|voraz]: it keeps the one that gains most right now.
    .note = There seem to be infinitely many cuts, but only the gaps between neighbors matter. Stress that there is no intuition here: the computer tries and compares. Leave open whether the best cut now leads to the best result in the end: the next chapter settles it.

## Steps. A cut is written as “x ≤ 3.6”

by-hand = The number in a question is its [threshold|umbral]. Which one gives the most [gain|ganancia]? This is the left part of the plane, enlarged. Drag the cut **slowly** to { $until } and watch when the chart changes.
    .then = You get a staircase: the gain changes only when the cut **passes a point**. In the gap between two neighbors, every threshold gives the same two sides. So it’s enough to try one per gap: the one in the middle.

count = Here there are only { $points } points. The computer tries one threshold in each gap, for both vertical and horizontal cuts.
    .question = How many cuts does it try in all?
    .why-un-eje = Those are the vertical ones. You still need the horizontal ones.
    .why-por-punto = That is one cut per point. Cuts go in the gaps **between** points.
    .why-por-punto-y-eje = That is one cut per point. Cuts go in the gaps **between** points.
    .why-por-fuera = A cut outside all the points has an empty side: it separates nothing.
    .otherwise = Not quite. Start with the vertical cuts: here is the first one.
    .hint = Count the gaps from left to right, and then from bottom to top.
    .then = Between { $points } points there are { $gaps } gaps: { $gaps } vertical cuts and { $gaps } horizontal ones. They seemed endless, but there are so few that you can try them all.
    .paper = There are { $points } points on a plane, with no coordinate repeated. The machine tries one threshold in each gap, with vertical and horizontal cuts. How many cuts does it try?

bet = Our { $points } points have { $gaps } gaps in each direction: { $cuts } cuts. The computer has no intuition, but it never gets tired either.
    .question = Which way do you think the cut with the most gain runs?
    .option-vertical = Vertical
    .option-horizontal = Horizontal

try-all = Press “Try all.” The computer goes through the gaps, first with vertical cuts and then with horizontal ones. It works out each one’s gain and remembers the best so far: the dot on the chart.
    .then = The peak is { $direction ->
        [horizontal] a horizontal cut
       *[vertical] a vertical cut
    }: **{ $best }**, which gains { DECIMAL($gain) }. The computer takes it with no thought for the cuts that will follow. Choosing whatever is best right now is called being [greedy|voraz].

sure = The greedy computer chose { $best }.
    .question = What can you say for sure about that cut?
    .option-ahora = No other removes more mix now
    .option-fallos = No other makes fewer mistakes now
    .why-fallos = It makes { $errors } mistakes, and this one, { $other }, makes { $other_errors }. The computer compares gains, not mistakes.
    .option-futuro = No other saves more cuts later
    .why-futuro = It never looked at that: it hasn’t tried any second cut, and the striped side is still mixed.
    .hint = It looked for the peak of a chart. What did that chart measure?
    .then = Of the { $cuts } cuts, it has the most gain, and that is all. Being greedy is very fast, but doesn’t promise the best result in the end. Later you can try to beat it.
    .paper = The machine is greedy, and picks the cut with the largest gain. What can you be sure of about that cut?

## The picture

few-points = { $points } points, each with a different x and a different y
all-cuts = The { $cuts } cuts that can be tried
cut-gains = { $cut } gains { DECIMAL($gain) }
chart = The gain of each threshold tried. { $cut } gains { DECIMAL($gain) }
threshold-axis = threshold
gain-axis = gain
vertical-curve = vertical cut
horizontal-curve = horizontal
threshold = Threshold
play = Try all
pause = Pause
tried = Tried

## The class's moves, on the board

class-peak = The peak is { $cut }, which gains { DECIMAL($gain) }.

## Program: its comments, and the labels that it prints

code-sorted = sorted
code-midpoints = A threshold in the middle of each gap.
code-axis = Axis:
code-threshold = Threshold:

## The formula

formula = The best cut is the column and the threshold with the largest gain:
    .derivation = The gain does not change between neighboring values, so their midpoint is enough. With d columns and n points, there are at most this many cuts:
