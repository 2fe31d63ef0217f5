## After a cut. A condition reads “x ≤ 3.6”.

cut-made = You cut at { $condition }: gain { DECIMAL($gain) }.
now-all-pure = Every region is now pure.
cut-moved = You moved the cut to { $condition }: gain { DECIMAL($gain) }.
cuts-lost = { $cuts ->
    [one] That removed { $cuts } cut that no longer separated anything.
   *[other] That removed { $cuts } cuts that no longer separated anything.
}
cut-removed = { $beneath ->
    [0] You removed the cut { $condition }.
    [one] You removed the cut { $condition } and { $beneath } cut that depended on it.
   *[other] You removed the cut { $condition } and { $beneath } cuts that depended on it.
}
best-cut = Best cut: { $condition }, gain { DECIMAL($gain) }.
# These two follow it, if the student had cut the same region before.
own-cut-matches = Yours, { $condition }, gained just as much!
own-cut-falls-short = Yours, { $condition }, gained { DECIMAL($gain) }: { PERCENT($share) } of the best.
undone = Step undone.
redone = Step redone.
restarted = The plane is clear. “Undo” brings your tree back.

## Why a cut cannot be made

no-room = This region has no room for a cut in that direction.
empty-side = You can’t cut there: there would be no points { $side ->
        [left] on the left
        [right] on the right
        [below] below
       *[above] above
    }.
no-such-cut = That cut is no longer on the plane.
pure-region = This region is already pure: all its points are { $name } ({ $criterion } 0), so no cut can gain anything.
all-pure = Every region is already pure: there is nothing left to cut.
identical-points = The points in this region are in the same spot but belong to different classes: no cut can separate them.
too-many-moves = A tree can take { $limit } steps by hand. Undo some or start over.

## The automatic tree, and its replay

grown = Automatic tree: it adds { $cuts ->
        [one] { $cuts } cut
       *[other] { $cuts } cuts
    } and ends with { $regions ->
        [one] { $regions } region
       *[other] { $regions } regions
    }.
# The regions that hold a single point are drawn hatched.
lone-regions = { $regions ->
    [one] The striped one holds a single point.
   *[other] The { $regions } striped ones hold a single point each.
}
inseparable = { $regions ->
        [one] { $regions } region has
       *[other] { $regions } regions have
    } identical points of different classes: no cut separates them.
before-replay = This is how the plane looked before. The computer adds { $cuts ->
        [one] { $cuts } cut
       *[other] { $cuts } cuts
    }.
replayed = Cut { $number } of { $total }: { $condition }, gain { DECIMAL($gain) }.

## Choosing a training point

previous-point = Previous point
next-point = Next point
no-point = Deselect the point
chosen-point = **Point { $number }**: { $symbol } { $name }

## A model's accuracy, and the guess that comes before it

training-accuracy = training { $figure }
validation-accuracy = validation { $figure }
# Stands for a figure until the student has guessed.
hidden-figure = ?
comparison =
    .more = Higher
    .same = The same
    .less = Lower

## The classes of the shipped point sets and of drawings. Each is named after its color.

class-ink = ink
class-coral = coral
class-ochre = ochre
class-sky = sky
class-violet = violet
class-green = green

## The shipped point sets

set-plane = The 44 points
    .about = The lesson’s activity.
set-moons = Two moons
    .about = A curved boundary, with noise.
set-xor = XOR
    .about = Three cuts are enough, but the highest gain misleads.
set-diagonal = Diagonal
    .about = A straight line that a tree can only copy as a staircase.
set-rings = Rings
    .about = One class surrounds the other.
set-three = Three classes
    .about = Three clouds that touch.

## What a screen reader says of a plane

plane-with-regions = Plane with { $points ->
        [one] { $points } point
       *[other] { $points } points
    } and { $regions ->
        [one] { $regions } region
       *[other] { $regions } regions
    }
plane-with-vote = Plane with { $points ->
        [one] { $points } point
       *[other] { $points } points
    } and the vote of { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }

## Exports: the tiles under “Share”, and the files that they give

export-work = Save your work
    .about = With the whole table you are using. Open it in “Plane”, with “Data”.
    .file = work.corta.json
export-picture = Picture of the plane
    .about = PNG
export-diagram = Picture of the tree
    .about = SVG
    .file = tree.svg
export-rules = Rules
    .about = The tree, in sentences.
    .file = rules.txt
export-python = Python function
    .about = The tree, as a program.
    .file = tree.py
export-predictions = Predictions
    .about = The tree’s, as CSV.
    .file = predictions.csv
export-forest-rules = Rules
    .about = Each tree of the forest, in sentences.
    .file = rules.txt
export-forest-python = Python function
    .about = The whole forest, as a program.
    .file = forest.py
export-forest-predictions = Predictions
    .about = The forest’s, as CSV.
    .file = predictions.csv
export-no-tree = There is no tree to download right now.
export-forest-too-large = This forest is too large to write out in full. Use fewer trees, or get the program that trains it from “Code”.
export-tree-title = A decision tree made with “Cut the Plane”.
export-forest-title = { $soft ->
    [yes] A forest made with “Cut the Plane”. The class with the highest mean probability wins.
   *[no] A forest made with “Cut the Plane”. The class with the most votes wins.
}
export-tree-number = Tree { $number }
# $conditions is a list of export-interval, and $tally is like “15 ink, 0 coral”.
export-rule = { $has_cuts ->
   *[yes] Region { $region }: if { $conditions }, then the class is { $verdict } ({ $tally }).
    [no] Region { $region }: with no cuts, the class is { $verdict } ({ $tally }).
}
export-interval = { $ends ->
    [low] { $column } is greater than { $low }
    [high] { $column } is at most { $high }
   *[both] { $column } is greater than { $low } and at most { $high }
}
# The columns of the predictions. “part” holds “training” or “validation”.
export-headers =
    .actual = class
    .predicted = prediction
    .part = part
# The last three are comments in the Python files.
export-argument = { $letter } is the column { $column }
export-too-deep = Python does not allow so many nested ifs: here there is one per region.
export-tie = in a tie, the first
