title = How much does a cut gain?
    .topic = Gain
    .idea = [Gain|ganancia] is how far a cut lowers the Gini, with each side weighted by its number of points.
    .note = Compare it with the average grade of two groups of different sizes: the small group barely moves it. Two misconceptions come up: that one pure side is enough, and that gain counts mistakes. In the calculation, the usual slip is to average the sides without weighting them.

## Steps. A cut is written as “x ≤ 3.6”

bet = A [cut|corte] makes two bags, one on each side. Cut A gets one [pure|pura] side, all ink. With cut B, both sides are still somewhat mixed.
    .question = Which do you think removes more of the mix?
    .option-a = Cut A
    .option-b = Cut B

weigh = Each side is a block: its **height** is its [Gini|gini], and its **width** is its number of points. “After” is their average height: the mix that remains. This is cut B. Drag it over to A, at { $a }.
    .then = A’s pure side has only { $points } points, so it carries little weight. How far a cut lowers the mix is called its [gain|ganancia]. { $bet ->
        [b] A gains { DECIMAL($a_gain) } and **B gains { DECIMAL($b_gain) }**: you picked the winner.
       *[a] A gains { DECIMAL($a_gain) } and **B gains { DECIMAL($b_gain) }**, with no pure side at all.
    }

# The next step's $left and $right.
side-term = { $points }/{ $total } × { $gini ->
        [0] 0
       *[other] { DECIMAL($gini, places: 2) }
    }

work-out = Your turn, with { $total } points. Before the cut, their Gini is { DECIMAL($before, places: 2) }. Find the Gini after it: multiply each side’s Gini by its fraction of the points, and add. The gain is the drop.
    .question = How much does this cut gain?
    .why-sin-pesar = You averaged as if both sides were equally wide. Multiply each Gini by its fraction of the points, add, and subtract that from the Gini before.
    .why-media = You averaged as if both sides were equally wide. Multiply each Gini by its fraction of the points, add, and subtract that from the Gini before.
    .why-despues = You weighted it well: that is the Gini **after**. Now find how far it dropped.
    .why-solo-puro = It would gain that much if both sides were pure. One is still mixed.
    .otherwise = Not quite. First find the Gini after the cut, then subtract it from the Gini before.
    .hint = The Gini after is { $left } + { $right }.
    .then = The Gini after is { $left } + { $right } = { DECIMAL($after, places: 2) }. The gain is before minus after: **{ DECIMAL($before, places: 2) } − { DECIMAL($after, places: 2) } = { DECIMAL($gain, places: 2) }**.
    .paper = A cut leaves these points on its two sides: { $sides }. What is its Gini gain?

seek = The circled points are mistakes: they are on a side of the other color. This cut starts with { $errors } mistakes and gains { DECIMAL($gain) }. Move it until you find a cut that makes **more mistakes** but still has **more gain**.
    .then = { $found } makes { $found_errors } mistakes and gains { DECIMAL($found_gain) }, more than the cut with { $errors } mistakes. So **gain doesn’t count mistakes**: it measures how much of the mix a cut removes.

# $best leaves $pure points on its pure side, and $rest on the other.
why = The cut { $best } makes slightly more mistakes than { $few_errors }, and yet it gains much more.
    .question = Why does it gain so much?
    .option-grande = It has a pure side with many points
    .option-puro = It has a pure side, and any size will do
    .why-puro = Look at { $sliver }: it has a pure side too, and gains only { DECIMAL($sliver_gain) }.
    .option-mitades = It divides the points more evenly
    .why-mitades = It divides them into { $pure } and { $rest }. Look at { $halves }: it divides them exactly in half, and gains only { DECIMAL($halves_gain) }.
    .hint = Remember the blocks: it matters how low a side is, and also how wide.
    .then = It settles { $pure } points at once. The mistakes are all on the other side, where another cut can fix them. That is why cuts are chosen by their gain.

## The picture

lettered-cut = **{ $letter }**: { $cut }
errors = **{ $errors } mistakes**
errors-and-gain = { $cut }: { $errors } mistakes, **gains { DECIMAL($gain) }**
# These four stand before a figure.
gain = gain
mixture-drops = the mix drops by
before = before
after = after
left = Left
right = Right
side = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, Gini { $gini }
position = Position of the cut

## The class's moves, on the board

class-cuts = All these cuts make more mistakes than { $cut }, and all of them gain more.

## Program: its comments, and the labels that it prints

code-sides = The two sides: 0 is ink, 1 is coral.
code-gain = Gain:

## The formula

formula = The gain is the Gini before, minus that of the two sides weighted by their points:
    .derivation = Each share before is the weighted mean of the sides’ shares. Putting that in leaves a square, so a cut never loses:
