title = Plane

## The challenges

challenges = Challenges
    .previous = Previous challenge
    .next = Next challenge
goal = Make cuts to separate the colors.
# An assignment may set only some challenges. Then there is no total.
challenge = Challenge { $number }
challenge-of = Challenge { $number } of { $total }
met = Done!
earned = Challenge { $number } done!

task-highest-gain = Find where a first cut gains the most, and cut there.
task-all-pure = Make each region a single color. How many cuts do you need?
task-compare-with-best = Cut a region your own way, undo the cut and press “Best cut”.
task-narrow-regions = Press “Automatic tree”. Will its narrow regions be right? Look at “New points”.
task-one-against-many = Put 1 tree in the forest, and then 25. How does the boundary change?

## What to do next, where a challenge's task would mislead

keep-looking = Your first cut gains { DECIMAL($gain) }, and there are better ones. { $can_undo ->
        [yes] Undo it and try another.
       *[no] Move it or start over.
    }
computers-first-cut = The computer made the first cut. Press “Start over” and find it yourself.
computers-cuts = Some cuts are the automatic tree’s. Press “Start over” and do it yourself.
nothing-to-cut = There is nothing left to cut. For this challenge, press “Start over”.
rewound = Slide “Cut by cut” to the end and look at “New points”.
forest-in-the-way = Set the forest to 0 trees to see the automatic tree, and look at “New points”.
no-new-points = This data has no new points to judge the tree on.

## What a challenge says once it is met

highest-gain = No first cut gains more than yours: { DECIMAL($gain) }.
best-first-gain = The best first cut gains { DECIMAL($best) }.
best-and-present-gain = The best first cut gains { DECIMAL($best) }; the current one gains { DECIMAL($present) }.
# $helped: some of the cuts came from “Best cut”. $computer: the automatic tree's cuts.
cuts-needed = { $helped ->
        [yes] With “Best cut” you needed
       *[no] You needed
    } { $cuts ->
        [one] { $cuts } cut
       *[other] { $cuts } cuts
    }{ $same ->
        [yes] , the same as the computer.
       *[no] ; the computer needed { $computer }.
    }
# The fewest cuts so far. The computer's are left out ($alone) when they have just been said.
record = { $helped ->
        [yes] Your record with “Best cut”
       *[no] Your record
    }: { $cuts ->
        [one] { $cuts } cut
       *[other] { $cuts } cuts
    }{ $alone ->
        [yes] .
       *[no] ; the computer’s is { $computer }.
    }
unavoidable = No cut can fix the remaining mistakes.
compared = The computer tries every possible cut and keeps the one that gains most.
no-lone-regions = Your current tree has no single-point regions.
# $landed new points fall in the regions that hold a single training point.
lone-regions = In { $regions ->
        [one] the single-point region
       *[other] the { $regions } single-point regions
    }, { $landed ->
        [0] there are no new points.
        [one] your tree gets { $right } of { $landed } new point right.
       *[other] your tree gets { $right } of { $landed } new points right.
    }
frontiers-compared = A single tree depends a lot on its sample; the vote of 25 changes less.
one-against-many = On new points, 1 tree gets { ACCURACY($one) } right and { $trees } trees get { ACCURACY($many) }.

## The plane and its controls

new-point = new point
lone-point = single point
undo = Undo
redo = Redo
restart = Start over
welcome = First time here?
    .start = Start the lesson
    .resume = Continue the lesson
gain-curve = Gain curve
controls = Controls
cut-best = Best cut
grow = Automatic tree
new-points = New points
hint-to-cut = Move the pointer or your finger over the plane to try a cut. Click or tap to make it.
hint-to-move = Drag a cut to move it; tap it to remove it.

## The tree

own-tree = Your tree
tree-figures = regions: { $regions }, misclassified points: { $wrong }
no-questions-yet = It asks no questions yet. Each cut adds one.
replay = Cut by cut
    .previous = Previous cut
    .next = Next cut

## The forest

forest = Forest
forest-size = Trees in the forest
    .shortcut = Fewer or more trees in the forest
resample = New samples
new-samples = New samples: each tree has drawn its points again.
votes = The forest’s vote
forest-of = { $trees ->
    [one] Forest of { $trees } tree
   *[other] Forest of { $trees } trees
}
forest-errors = misclassified training points: { $wrong }
votes-here = Votes at that spot: { $tally }. To cut, go back to 0 trees.
hint-of-forest = This is bagging: each tree grows on its own sample of { $points } points, drawn with replacement. Tap the plane to see the votes.

## The table of “New points”

scores = Accuracy
    .training = Training
    .validation = Validation
# How many new points there are.
held-out = { $points } new
row-present = Your current tree
row-by-hand = Your last tree by hand
row-helped = Your last tree with “Best cut”
row-automatic = Automatic tree
row-from-scratch = Automatic tree from scratch
row-forest = Bagged forest
# These two follow a row's name. $on_show: it is the model that the plane shows.
tree-detail = ({ $regions ->
        [1] no cuts
       *[other] { $regions } regions
    }{ $on_show ->
        [yes] , on the plane)
       *[no] )
    }
forest-detail = ({ $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }{ $on_show ->
        [yes] , on the plane)
       *[no] )
    }
none-held-out = With so few points, none are held out for validation.
new-points-count = What counts is being right on points never seen before.
best-rows = { $count ->
    [1] Best on those: { $names }.
   *[other] Tied on those: { $names }.
}

## The folded cards

about-gini = What is Gini impurity?
    .meaning = It measures how mixed a region is: the chance that two points drawn from it at random, with replacement, belong to different classes. It is 0 if all the points are of one class, and { EXACT(0.5) } if two classes are half and half.
    .formula = Gini = 1 − (p₁² + p₂² + …)
    .gain = Each p is one class’s share. The **gain** is how much a cut (books call it a split) lowers the Gini: the region’s Gini minus that of its two sides, each weighted by its share of the points.
more-options = More options
criterion = Measure of the mix
    .gini = Gini
    .entropy = Entropy
about-entropy = Entropy, −Σ p · log₂ p, measures the same thing in bits: it is 0 in a pure region and 1 when two classes are half and half. It nearly always picks the same cuts.

## Program: its comments, and the labels that it prints

code-trial-cut = The trial cut.
code-only-the-region = Only the chosen region counts.
