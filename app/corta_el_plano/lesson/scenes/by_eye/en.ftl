title = One cut, by eye
    .topic = Cuts
    .idea = A [cut|corte] is a yes-or-no question about x or about y: it divides the plane in two.
    .note = Project everyone’s cuts and ask two students to defend theirs. Don’t take sides: the argument shows that a measure is needed. Many think that a vertical line asks about y.

## Steps

cut = Which question should you ask? Each one is a line across the plane. **Drag the green line**, vertical or horizontal, to where it best separates ink from coral. No line is perfect: choose by eye and press “Cut here.”
    .then = You made a [cut|corte], which books call a split. It asks **{ $cut }?** and divides the plane in two. Each side takes the color of its most common [class|clase]: that is its guess for a new point. { $tied ->
        [yes] You can still move the cut. A tied side turns ink.
       *[no] You can still move the cut.
    }

# The cut asks about $axis, and $points answer “yes”.
read = Now look at this cut. The points on one side answer “yes” to its question, and those on the other side answer “no.”
    .question = Which question does it ask?
    .option-bien = { $axis } ≤ { $at }?
    .option-otro-eje = { $other_axis } ≤ { $at }?
    .why-otro-eje = { $direction ->
        [horizontal] That question would be a vertical line: the points to its left would answer “yes.”
       *[vertical] That question would be a horizontal line: the points below it would answer “yes.”
    }
    .option-igual = { $axis } = { $at }?
    .why-igual = Only a point right on the line would say “yes” to that. Both sides answer “no,” so it doesn’t separate them.
    .hint = See which axis the line meets, and what the “yes” points have in common.
    .then = { $direction ->
        [horizontal] A horizontal cut asks about **{ $axis }**. The { $points } points below it answer “yes”: their **{ $axis }** is at most { $at }.
       *[vertical] A vertical cut asks about **{ $axis }**. The { $points } points to its left answer “yes”: their **{ $axis }** is at most { $at }.
    }
    .paper = A cut is a { $direction ->
        [horizontal] horizontal
       *[vertical] vertical
    } line through { $at }. What question does it ask?

duel = Someone else made a different cut, and says theirs is better. For each cut, look at how mixed the colors are on its two sides.
    .question = Which one separates them better?
    .option-mio = Mine
    .option-otro = Theirs
    .option-duda = Not sure
    .then = And how would you convince someone who disagrees? You can’t settle it by eye, and a computer doesn’t even have eyes. We need **a number that measures the mix**. Let’s find one.

## The picture

own-cut = **Yours**
other-cut = **Theirs**
cut-to-read = { $direction ->
    [horizontal] A horizontal cut at { $at }
   *[vertical] A vertical cut at { $at }
}
direction = Direction
vertical = Vertical
horizontal = Horizontal
position = Position
cut-here = Cut here

## The class's moves, on the board

class-cuts = The class came up with { $cuts ->
        [one] { $cuts } cut
       *[other] { $cuts } different cuts
    }. How can we measure whether a cut is good?

## The formula

formula = A cut picks a column j and a threshold t, and sorts the points into two sides:
    .derivation = Each point meets just one of the two conditions, so none is left out or counted twice:
