title = Boosting

## What both views have

view = View
    .wave = Regression: wave
    .plane = Classification: plane
view-shortcut = Switch views
controls = Controls
rounds = Rounds
    .previous = Previous round
    .next = Next round
rate = Learning rate
    .value = { EXACT($rate) }
depth = Depth
new-points = New points

## The wave

wave-guess = How many trees will give the lowest error on new points?
wave-reveal = On new points (rate { EXACT($rate) }, depth { $depth }), the error is { $errors }.
# Each item of that list of errors.
error-with-trees = { DECIMAL($error) } with { $trees } trees
wave-description = Wave of { $points } points, with the prediction of { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }
mean-alone = With no trees, the prediction is the mean, { DECIMAL($mean, places: 2) }. Each stick is a residual.
error-left = The sticks are what is left to correct: { $is_tiny ->
        [yes] less than { PERCENT(0.001, places: 1) }
       *[no] { PERCENT($share, places: 1) }
    } of the starting error remains.
settings = rate { EXACT($rate) }, depth { $depth }
errors = Mean squared error
    .training = error (MSE)
    .new = new points

## The residuals, and the tree that is fitted to them

# A screen reader says this before the remark on them.
residuals = Residuals.
residual = residual
first-residuals = Tree 1 will be fitted to these residuals. The largest is { SIGNED($largest) }.
strongest-correction = Tree { $number } is fitted to the previous residuals. Where it corrects most, near x = { DECIMAL($x, places: 1) }, the prediction { $rises ->
        [yes] rises
       *[no] falls
    } by { EXACT($rate) } × { DECIMAL($leaf) } = { DECIMAL($step) }.
wave-tree = Tree { $number }
    .about = Each leaf holds the mean residual of its points.
no-tree = No trees yet
    .about = Go forward one round to fit the first.

## The student's own stump. Its errors come written, with as many decimals as tell them apart.

by-hand = Place a stump
stump = Your stump
    .cut = The stump’s cut
    .compare = Show the best
    .hint = A stump is a tree with a single cut. Tap the chart or slide until the high residuals are apart from the low ones.
own-stump = Your stump predicts each side’s mean residual. Added in full: error { $before } → { $after }.
nothing-to-correct = There is nothing left for a stump to correct: the error stays at { $error }.
stump-is-best = That’s the best stump! No cut leaves less error than { $condition }: { $error }.
stump-falls-short = The best one cuts at { $condition } and brings the error to { $error }. Yours gets { PERCENT($share) } of that improvement.

## The error by round

error-chart = Error by round
    .spoken = Error by round.
    .x = rounds
    .y = error
training-error-falls = The training error never goes up: with { $trees } trees it reaches { DECIMAL($error) }. Will the same happen on new points?
new-error-falls = On new points, the error is not rising yet at { $trees } trees: { DECIMAL($last) }.
new-error-rises = Lowest on new points: { DECIMAL($lowest) } with { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }; then it rises to { DECIMAL($last) }.
stops-early = Early stopping would end at round { $round }.
never-stops = Early stopping is never triggered.

## The legends

key-prediction = prediction
key-tree = tree { $number }
key-own-stump = your stump
key-best-stump = the best
key-new-point = new
key-new-points = new points
key-lowest = lowest
key-stop = stop
key-boosting = boosting
key-forest = forest
key-frontier = boundary

## The plane, where boosting and a forest have as many trees each. $new: on the new points.

one-class = All the training points are of one class, so there is nothing to correct. Choose other points in “Data”.
plane-guess = With { $trees } trees each, which gets more { $new ->
            [yes] new points
           *[no] training points
        } right?
    .boosting = Boosting
    .forest = Forest
    .even = About even
checking = Checking your answer…
plane-reveal = With { $trees } trees, boosting (rate { EXACT($rate) }, depth { $depth }) gets { ACCURACY($boosting) } right and the forest gets { ACCURACY($forest) }{ $even ->
        [yes] : about even.
       *[no] .
    }
boosting-map = Boosting
    .shading = color: probabilities
forest-map = Forest (bagging)
    .shading = color: votes
map-description = { $model ->
       *[boosting] Map of boosting
        [forest] Map of the forest
    } with { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }, over { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
map-misses = { $wrong ->
    [0] It gets no training points wrong.
   *[other] It gets { $wrong } of { $points } training points wrong.
}
map-confidence = { $model ->
   *[boosting] On average, the winning class has a probability of { PERCENT($share) }.
    [forest] On average, the winning class has { PERCENT($share) } of the votes.
}
scores = Accuracy
    .training = Training
    .new = New
scores-with = { $trees ->
    [one] Accuracy with { $trees } tree
   *[other] Accuracy with { $trees } trees
}
leaves = Leaf values
    .newton = Newton
    .mean = Mean
accuracy-chart = Accuracy by round
    .spoken = Accuracy by round.
    .x = rounds
    .y = accuracy (%)
race = With { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }, { $ahead ->
        [tied] they tie
       *[even] they are about even
        [boosting] boosting leads
        [forest] the forest leads
    } { $new ->
        [yes] on new points
       *[no] in training
    }: { $ahead ->
        [tied] { ACCURACY($boosting) }.
       *[even] { ACCURACY($boosting) } for boosting and { ACCURACY($forest) } for the forest.
        [boosting] { ACCURACY($boosting) } to { ACCURACY($forest) }.
        [forest] { ACCURACY($forest) } to { ACCURACY($boosting) }.
    }
# $trees: how many each round fits.
round-tree = { $trees ->
    [1] The tree from round { $round }
   *[other] A tree from round { $round }
}
tree-settings = With rate { EXACT($rate) }, depth { $depth } and { $leaves ->
       *[newton] Newton leaves
        [mean] leaves that hold the mean
    }.
pushes-towards = A positive leaf pushes toward { $symbol } { $name }.
tree-for-each-class = Each round fits one tree per class:

## The folded cards

about-boosting = How does boosting work?
    .rounds = It starts by predicting the mean. In each round it works out the **residuals** (the actual value minus the prediction), fits a small tree to them and adds only a fraction of what that tree says: the **learning rate**.
    .formula = new prediction = prediction + rate × tree
    .error = The error is the mean squared error (MSE): the mean of the squared residuals.
    .stopping = **Early stopping** watches the error on points that are not used for training, and stops at the first round that beats none of the { $patience } before it. That is why it ends a little after the lowest error.
about-leaves = Newton or mean?
    .residual = In classification, a point’s residual is 1 or 0 (is it of this class?) minus the probability p that it is given. The trees add up scores, which are then turned into probabilities.
    .steps = With **mean**, each leaf holds its mean residual: short steps, which take more rounds. With **Newton**, the step adapts to how sure the model already is:
    .formula = leaf = Σ residual / Σ p · (1 − p)
    .classes = With K classes, when K is more than two, that step is multiplied by (K − 1) / K.
about-forest = How is it different from the forest?
    .difference = This forest is plain bagging: it does not draw columns. Its trees grow with no limit, each on its own sample and unaware of the others, and then they vote: one vote per tree, and a tie goes to the first class in the legend. Boosting’s trees are small and come one after another: each corrects those before it. The rate, the depth and the leaves change only boosting.

## Program: its comments, and the labels that it prints

code-wave = The wave: X has a single column, and y is the height.
code-mean = With no trees, the mean.
code-stump = Each side corrects by its mean residual.
code-trial = The stump you are trying.
code-trial-error = MSE with it:
code-new-error = MSE on new points:
