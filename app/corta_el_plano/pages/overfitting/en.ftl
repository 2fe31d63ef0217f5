title = Overfitting

## The guess

guess = On new points, is accuracy higher or lower at depth { $deep } than at depth { $shallow }?
# The two trees have no other limit, which is said if the student has set one.
reveal = { $has_least_leaf ->
        [yes] { $is_pruned ->
            [yes] On new points, with a smallest leaf of 1 and no pruning
           *[no] On new points, with a smallest leaf of 1
        }
       *[no] { $is_pruned ->
            [yes] On new points, with no pruning
           *[no] On new points
        }
    }, depth { $shallow } gets { ACCURACY($shallow_score) } right and depth { $deep } gets { ACCURACY($deep_score) }.

## The plane

regions-and-errors = { $regions ->
        [one] { $regions } region
       *[other] { $regions } regions
    } and { $errors ->
        [one] { $errors } training mistake
       *[other] { $errors } training mistakes
    }.
small-regions = { $regions ->
    [one] { $regions } region with one or two points: pattern or noise?
   *[other] { $regions } regions with one or two points: pattern or noise?
}
disagreement = { $trees } trees, each with its own sample, disagree on { PERCENT($share, places: 1) } of { $new ->
        [yes] the new points
       *[no] the points
    }.
# The legend, while several trees are on show.
key-disputed = they disagree
key-frontiers = boundaries

## The controls

limits = Limits on the tree
depth = Maximum depth
least-leaf = Smallest leaf
pruning = Pruning α
    .shortcut = Pruning
strength = { $alpha ->
    [0] 0
   *[other] { DECIMAL($alpha) }
}
more-options = More options
pruning-in-force = pruning α = { DECIMAL($alpha) }
about-pruning = The tree grows and is then [pruned|poda]: a branch goes unless it lowers the Gini by more than α per cut.
resampled = Resample
resample = New samples
leaves = { $count ->
    [one] **{ $count }** leaf
   *[other] **{ $count }** leaves
}

## The curves of accuracy, along one of the three limits

scores = Accuracy
chart = { $along ->
       *[depth] Accuracy by maximum depth
        [leaf] Accuracy by smallest leaf
        [prune] Accuracy by pruning α, in thousandths
    }
    .x = { $along ->
       *[depth] maximum depth
        [leaf] minimum points per leaf
        [prune] pruning α, in thousandths
    }
    .y = accuracy (%)
only-training = Training rewards the tree with the most freedom. What about points it has not seen?

## The verdict on the tree. $fixed lists the limits that the curve holds fixed, $held counts them,
## and $best is the limit at which validation peaks.

limit-depth = depth { $depth }
limit-leaf = a smallest leaf of { $points }
limit-prune = pruning α = { $strength }
at-peak = { $held ->
        [0] Validation
       *[other] With { $fixed }, validation
    } is at its peak here: { ACCURACY($top) }.
below-peak = { $held ->
        [0] Validation
       *[other] With { $fixed }, validation
    } reaches { ACCURACY($top) } at { $best }: { $freedom ->
        [too-much] here the tree has too much freedom.
        [too-little] here the tree is too simple.
       *[different] here the tree cuts in other places, and gets fewer right.
    }
capped = { $held ->
        [0] Validation
       *[other] With { $fixed }, validation
    } goes no higher than { ACCURACY($top) }.
# A tree with the looser limits $free beats the whole curve.
held-back = With { $free }, it reaches { ACCURACY($score) }: here the tree is held back by { $causes ->
       *[depth] its depth
        [leaf] its smallest leaf
        [prune] pruning
        [depth-leaf] its depth or its smallest leaf
        [depth-prune] its depth or pruning
        [leaf-prune] its smallest leaf or pruning
        [depth-leaf-prune] its depth, its smallest leaf or pruning
    }.

## The way of one point through the tree

tree = The tree
tap-a-point = Tap a point to follow its questions.
predicts = predicts { $symbol } **{ $name }**

## Program: its comments, and the labels that it prints

code-other-samples = The same kind of tree, on other samples.
code-disagreement = Disagreement:
