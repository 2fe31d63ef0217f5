title = Forest

## The guess

guess = On new points, is the forest’s accuracy higher or lower than a single tree’s?
reveal = On new points, a single tree gets { ACCURACY($alone) } right on average; all { $trees } together get { ACCURACY($together) }.

## The plane. With $voting “hard” each tree casts one vote, and with “soft” it shares it out.

# $tied is the share of the plane on which classes tie.
joint-map = With { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }, the color shows { $voting ->
        [hard] the share of votes
       *[soft] the averaged probability
    }{ $ties ->
       *[none] : the paler, the less sure.
        [few] . Less than { PERCENT(0.01) } of the plane is a tie, with no color: the first tied class wins.
        [some] . { PERCENT($tied) } of the plane is a tie, with no color: the first tied class wins.
    }
sample = Tree { $number } leaves out { $left_out } of { $points } points: { PERCENT($share, places: 1) }. The expected share is 1/e ≈ { PERCENT($expected, places: 1) }.
key-left-out = hollow: not in the sample
key-repeated = large, ×2: repeated

## The trees

trees = The trees
forest-size = Trees in the forest
voting = How they combine
    .hard = Votes
    .soft = Probabilities
voting-shortcut = Votes or probabilities
gallery = Gallery of trees
tree = Tree { $number }
choose-a-tree = Choose a tree to see its sample.
show-forest = Show the forest
other-trees = Show other trees

## The vote on one point. A tally reads “28 ink, 16 coral”, or “63.6% ink, 36.4% coral”.

ballot = The vote on one point
ballots = Each tree’s vote
tap-a-point = Tap a point to see each tree’s vote.
share-of-class = { PERCENT($share, places: 1) } { $name }
everyone = **All trees**, { $voting ->
        [hard] votes
       *[soft] averaged probability
    }: { $tally }.
outsiders = **Out-of-bag** ({ $trees ->
        [one] { $trees } boxed tree, without this point in its sample
       *[other] { $trees } boxed trees, without this point in their samples
    }), { $voting ->
        [hard] votes
       *[soft] averaged probability
    }: { $tally }.
no-outsiders = Every tree had it in its sample, so none can judge it out-of-bag.
winner = { $narrowly ->
    [yes] The winner is { $name }, very narrowly.
   *[no] The winner is { $name }.
}
tie = A tie between { $names }: the first on the list, { $first }, wins.

## The curves

scores = Accuracy
along = Curves by
    .trees = Trees
    .depth = Depth
# The depth $unlimited stands for no limit.
chart = { $along ->
       *[trees] Accuracy; horizontal axis: trees
        [depth] Accuracy; horizontal axis: maximum depth
    }
    .x = { $along ->
       *[trees] trees
        [depth] maximum depth ({ $unlimited }: no limit)
    }
    .y = percent
curve-out-of-bag = out-of-bag
curve-coverage = out-of-bag coverage
none-left-out = No tree has left out a point yet.
by-trees = With { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }, { PERCENT($coverage, places: 1) } of the points have a tree that never saw them. Accuracy on those is { ACCURACY($score) }, without using up any new points.
by-depth = Out-of-bag, { $count ->
        [1] the best depth limit is { $depths }
       *[other] the depth limits { $depths } tie
    }, with { ACCURACY($top) }; no limit gives { ACCURACY($unlimited) }.

## More options

more-options = More options
depth = Maximum depth
no-limit = no limit
least-leaf = Smallest leaf
resample = New samples
coverage = Out-of-bag coverage
about-forest = This is a random forest: each tree draws its points at random, with replacement, and draws an axis at each cut. With “Votes”, each tree casts one whole vote; with “Probabilities”, it divides its vote like the points in its leaf.

## Program: its comments, and the labels that it prints

code-member = The chosen tree; Python counts from 0.
code-out-of-bag = Out-of-bag: each point is judged by the trees that never saw it, if there are any.
