# $numeric and $noun are explained in ../en.ftl. $rows is a count with its noun, as “891 people”;
# $columns is a list of quoted names; and $difference or $drop is “1.5 points”, or a part of R².

## Any step

guess = Guess
guess-kept = Your answer is saved. The trees are growing…
after-guessing = This appears once you answer.
growing = The trees are growing…
score-axis = { $numeric ->
    [yes] R²
   *[no] accuracy (%)
}
cross-validated = { $numeric ->
    [yes] cross-validation R²
   *[no] cross-validation accuracy
}
strips-key = { $dot ->
    [fold] Each dot is a fold. The line is the mean, and the band spans one standard deviation on each side.
   *[seed] Each dot is a forest with a different seed. The line is the mean, and the band spans one standard deviation on each side.
}
row = Row
prediction = prediction
missing = missing
missing-filled = missing ({ $value })
reset = Reset
unlimited = no limit
too-few = Too few rows
    .title = { $count ->
        [one] A single row is too few to hold any out
       *[other] { $noun ->
            [person] { $count } people are too few to hold any out
            [shard] { $count } shards are too few to hold any out
            [bottle] { $count } bottles are too few to hold any out
            [specimen] { $count } specimens are too few to hold any out
           *[row] { $count } rows are too few to hold any out
        }
    }
    .why = This step scores the trees on rows they have not seen, and here they learned from every row. Scoring them on those same rows would only show how much they memorize.
    .way-out = There is one way out: hold out a single row, learn from the rest and see what the model says about it. Then do the same for every row, one by one.
    .leave-one-out = Leave one out each time
    .other-table = To see this step, choose a longer table in “Data”, or move on.

## Step 2: reading a tree

guess-class = Answer the questions for the made-up { $noun ->
    [person] person
    [shard] shard
    [bottle] bottle
    [specimen] specimen
   *[row] row
}. What does the tree predict?
    .below = Below the mean
    .above = Above the mean
opening-class = For the starting { $noun ->
    [person] person
    [shard] shard
    [bottle] bottle
    [specimen] specimen
   *[row] row
} it predicts “{ $label }”. Now make up your own.
opening-number = For the starting { $noun ->
    [person] person
    [shard] shard
    [bottle] bottle
    [specimen] specimen
   *[row] row
} it predicts { $said }, and the mean is { $mean }. Now make up your own.
tree = The tree
    .growing = The tree is growing…
    .depth = Depth
about-leaves = { $numeric ->
    [yes] { $noun ->
        [person] Each leaf predicts the mean of its people
        [shard] Each leaf predicts the mean of its shards
        [bottle] Each leaf predicts the mean of its bottles
        [specimen] Each leaf predicts the mean of its specimens
       *[row] Each leaf predicts the mean of its rows
    }
   *[no] { $noun ->
        [person] Each leaf shows its prediction and how many people it gets right
        [shard] Each leaf shows its prediction and how many shards it gets right
        [bottle] Each leaf shows its prediction and how many bottles it gets right
        [specimen] Each leaf shows its prediction and how many specimens it gets right
       *[row] Each leaf shows its prediction and how many rows it gets right
    }
}
tree-asks = { $leaves ->
    [one] With { $leaves } leaf, it asks nothing.
   *[other] With { $leaves } leaves, it asks about { $columns }.
}
tree-score = { $numeric ->
    [yes] Its training R² is { DECIMAL($score) }: it removes that share of the variance.
   *[no] Its training accuracy is { ACCURACY($score) }.
}
made-up = { $noun ->
    [person] Made-up person
    [shard] Made-up shard
    [bottle] Made-up bottle
    [specimen] Made-up specimen
   *[row] Made-up row
}
    .title = { $noun ->
        [person] A made-up person
        [shard] A made-up shard
        [bottle] A made-up bottle
        [specimen] A made-up specimen
       *[row] A made-up row
    }
    .trail = The answers
    .typical = Each column starts at its typical value, which also fills in anything you leave empty.
    .some-columns = Only the columns that the tree asks about are shown.
leaf-class = The tree predicts “{ $label }”. In training, that leaf is right for { $agreeing } of { $rows } ({ ACCURACY($share) }).
leaf-mean = The tree predicts { $mean }: the mean of that leaf, which holds { $rows } from training.
branches = One branch per category
    .title = As in textbooks: one branch per category
    .about = The tree above asks only yes-or-no questions. The ID3 algorithm opens one branch for each category, and measures gain with entropy.
branch-gain = gains { DECIMAL($gain) }

## Step 3: limiting a tree

guess-depth = Which depth will do best on { $noun ->
    [person] people
    [shard] shards
    [bottle] bottles
    [specimen] specimens
   *[row] rows
} the tree has not seen?
    .low = 2 or less
    .middle = 3 to 6
    .high = 7 or more
# $count is how many $depths there are.
best-depth = { $count ->
    [one] { $numeric ->
        [yes] The best depth is { $depths }, with an R² of { DECIMAL($score) }.
       *[no] The best depth is { $depths }, with { ACCURACY($score) }.
    }
   *[other] { $numeric ->
        [yes] Depths { $depths } tie, with an R² of { DECIMAL($score) }.
       *[no] Depths { $depths } tie, with { ACCURACY($score) }.
    }
}
unlimited-scores = { $numeric ->
    [yes] With no limit, the tree gets an R² of { DECIMAL($training) } in training and { DECIMAL($validation) } in validation.
   *[no] With no limit, the tree gets { ACCURACY($training) } in training and { ACCURACY($validation) } in validation.
}
by-depth = { $numeric ->
    [yes] R² by depth
   *[no] Accuracy by depth
}
    .axis = maximum depth
    .slider = Maximum depth
by-leaf = { $numeric ->
    [yes] R² by smallest leaf
   *[no] Accuracy by smallest leaf
}
    .axis = { $noun ->
        [person] minimum people per leaf
        [shard] minimum shards per leaf
        [bottle] minimum bottles per leaf
        [specimen] minimum specimens per leaf
       *[row] minimum rows per leaf
    }
    .slider = { $noun ->
        [person] Minimum people per leaf
        [shard] Minimum shards per leaf
        [bottle] Minimum bottles per leaf
        [specimen] Minimum specimens per leaf
       *[row] Minimum rows per leaf
    }
# A chart for a screen reader: its title, and the remark under it.
chart = { $title }. { $remark }
cross-validation = cross-validation
leaves = leaves
training-range = { $numeric ->
    [yes] From one end to the other, training R² goes from { DECIMAL($first) } to { DECIMAL($last) }.
   *[no] From one end to the other, training accuracy goes from { ACCURACY($first) } to { ACCURACY($last) }.
}
limit-useless = { $numeric ->
    [yes] Here, limiting the tree does not improve on its validation R² of { DECIMAL($free) }.
   *[no] Here, limiting the tree does not improve on its validation accuracy of { ACCURACY($free) }.
}
depth-helps = { $numeric ->
    [yes] Validation peaks at depth { $depth }: { DECIMAL($best) }, against { DECIMAL($free) } with no limits.
   *[no] Validation peaks at depth { $depth }: { ACCURACY($best) }, against { ACCURACY($free) } with no limits.
}
leaf-helps = { $numeric ->
    [yes] Validation peaks with leaves of at least { $rows }: { DECIMAL($best) }, against { DECIMAL($free) } with no limits.
   *[no] Validation peaks with leaves of at least { $rows }: { ACCURACY($best) }, against { ACCURACY($free) } with no limits.
}
about-leaving-one-out = **Leave-one-out cross-validation:** each row checks a tree that learned from all the others. With so few rows, a single one moves the score a lot.
about-folds = **Cross-validation:** the training rows are divided into { $folds } folds. Each fold scores a tree that learned everything from the other folds, even how to fill missing values, and the scores are averaged.

## Step 4: five trees

experiment = Experiment
    .five = Five trees
    .roots = Bagging or forest
    .draw = When to draw
guess-beaten = Five trees grow on samples of the same table. How many of them will the mean of their predictions beat?
    .low = None
    .middle = Some
    .high = All five
guess-dispute = Five trees grow on samples of the same table. On how many new { $noun ->
    [person] people
    [shard] shards
    [bottle] bottles
    [specimen] specimens
   *[row] rows
} will at least one disagree?
    .low = Under { PERCENT(0.1) }
    .middle = { PERCENT(0.1) } to { PERCENT(0.25) }
    .high = { PERCENT(0.25) } or more
disputed = In validation they disagree on { $count } of { $rows }: { PERCENT($share, places: 1) }.
alone = { $numeric ->
    [yes] On their own, they average an R² of { DECIMAL($score) }.
   *[no] On their own, they average { ACCURACY($score) } accuracy.
}
# $beaten is how many of the five trees do worse alone.
together = { $numeric ->
    [yes] { $beaten ->
        [0] Their mean gets an R² of { DECIMAL($score) } and beats none of them.
        [5] Their mean gets an R² of { DECIMAL($score) } and beats them all.
       *[other] Their mean gets an R² of { DECIMAL($score) } and beats { $beaten } of them.
    }
   *[no] { $beaten ->
        [0] Their vote gets { ACCURACY($score) } and beats none of them.
        [5] Their vote gets { ACCURACY($score) } and beats them all.
       *[other] Their vote gets { ACCURACY($score) } and beats { $beaten } of them.
    }
}
jury = The five trees
    .bars = Scores
    .mean = Their mean
    .vote = Their vote
    .by-majority = by majority
    .errors-cancel = If one tree guesses too high and another too low, their errors offset each other in the mean.
jury-title = { $numeric ->
    [yes] Validation R² on { $rows }
   *[no] Validation accuracy on { $rows }
}
# $method is the name below, which a screen reader always says in English.
each-sample = { $count ->
    [one] Each tree draws { $count } row with replacement (a { $method } sample) and grows with no limit.
   *[other] Each tree draws { $count } rows with replacement (a { $method } sample) and grows with no limit.
}
bootstrap = bootstrap
tree-number = Tree { $number }
distinct-rows = { $count ->
    [one] { $count } row
   *[other] { $count } distinct rows
}
alone-range = { $numeric ->
    [yes] They score between { DECIMAL($worst) } and { DECIMAL($best) }. Will they go wrong on the same rows?
   *[no] They get between { ACCURACY($worst) } and { ACCURACY($best) } right. Will they go wrong on the same rows?
}
disputes = Where they disagree
    .predictions = Predictions
    .real = Actual
    .five = The five
    .none = Nowhere: all five always say the same thing.
    .votes = Votes
    .five-votes = The five votes
    .majority = Majority
    .right = Right?
    .tie = (tie)
    .legend = Legend
    .tie-rule = A tie goes to the class that comes first in the legend.
from-to = { $low } to { $high }
furthest-apart = These are the rows where their predictions of “{ $target }” are furthest apart.
settled = { $count ->
    [one] The majority is right on { $right } of { $count } disputed row.
   *[other] The majority is right on { $right } of { $count } disputed rows.
}
settled-first = The majority is right on { $right } of { $count } disputed rows; here are the first { $shown }.

## Step 4: bagging or a forest

guess-roots = Where will the first question vary more from tree to tree?
    .bagging = In bagging
    .forest = In the random forest
different-roots = Different columns in the first question: { $bagging } in bagging and { $forest } in the random forest.
roots-title = { $model } with { $trees }: how many start with each column
    .bars = First question
about-bagging = Each tree grows on its own sample and can choose any column at each cut.
about-forest = { $count ->
    [one] The same, but each cut draws { $drawn } of { $count } column (counting the yes-or-no ones) and chooses among those.
   *[other] The same, but each cut draws { $drawn } of { $count } columns (counting the yes-or-no ones) and chooses among those.
}
# $tied is how many $columns there are.
favourite-root = { $tied ->
    [0] No tree asks any question at all.
    [one] The most common first question is about { $columns }: { $count } of { $trees }.
   *[other] { $columns } tie as the first question: { $count } of { $trees } each.
}

## Step 4: when the columns are drawn

guess-draw = A random forest can draw its columns at each cut or once per tree. Which will predict better?
    .split = At each cut
    .tree = Once per tree
draw-means = { $numeric ->
    [yes] On average, drawing at each cut gets an R² of { DECIMAL($by_split) }; once per tree gets { DECIMAL($by_tree) }.
   *[no] With averaged probabilities, drawing at each cut gets { ACCURACY($by_split) } right on average; once per tree gets { ACCURACY($by_tree) }.
}
draws = { $numeric ->
    [yes] R² by way of drawing
   *[no] Accuracy by way of drawing
}
    .title = { $seeds } forests of { $trees } for each way of drawing
    .strips = Ways of drawing
draw-ranges = { $numeric ->
    [yes] Depending on the seed, R² runs from { DECIMAL($split_low) } to { DECIMAL($split_high) } when drawing at each cut, and from { DECIMAL($tree_low) } to { DECIMAL($tree_high) } when drawing per tree.
   *[no] With { $voting ->
        [hard] one vote per tree
       *[soft] averaged probabilities
    }, accuracy runs from { ACCURACY($split_low) } to { ACCURACY($split_high) } when drawing at each cut, and from { ACCURACY($tree_low) } to { ACCURACY($tree_high) } when drawing per tree, depending on the seed.
}
voting = How they vote
    .soft = Averaged probabilities
    .hard = One vote per tree
two-draws = The two ways of drawing
    .title = { $count ->
        [one] Two ways to draw { $drawn } of { $count } column
       *[other] Two ways to draw { $drawn } of { $count } columns
    }
    .split = **At each cut.** The draw is repeated for every question: a column that did not come up at the top can come up further down.
    .tree = **Once per tree.** The whole tree keeps the columns it drew. If none of them is useful, it votes almost blindly.
    .seed = **The seed** fixes every draw. A single result can be luck, which is why several seeds are tried.

## Step 5: how many trees

guess-decline = { $numeric ->
    [yes] If you keep going up to { $trees }, which will lose more R² from its peak?
   *[no] If you keep going up to { $trees }, which will lose more accuracy from its peak?
}
    .forest = The forest
    .boosting = Boosting
declines = Between its peak and { $trees }, the forest loses { $forest } and boosting loses { $boosting }.
growth = { $numeric ->
    [yes] R² by number of trees
   *[no] Accuracy by number of trees
}
    .title = { $numeric ->
        [yes] Cross-validation R² by number of trees
       *[no] Cross-validation accuracy by number of trees
    }
    .axis = trees (log scale)
curve = { $model ->
    [forest] forest
   *[boosting] boosting
}
# How one model's curve goes. It is best with its first tree, with its last, or in between.
course-flat = { $model ->
    [forest] The forest
   *[boosting] Boosting
} { $numeric ->
    [yes] never beats its first tree’s { DECIMAL($first) }.
   *[no] never beats its first tree’s { ACCURACY($first) }.
}
course-rising = { $model ->
    [forest] The forest
   *[boosting] Boosting
} { $numeric ->
    [yes] starts at { DECIMAL($first) } and reaches { DECIMAL($best) } with { $trees }.
   *[no] starts at { ACCURACY($first) } and reaches { ACCURACY($best) } with { $trees }.
}
course-peaking = { $model ->
    [forest] The forest
   *[boosting] Boosting
} { $numeric ->
    [yes] starts at { DECIMAL($first) }, reaches { DECIMAL($best) } with { $trees } and ends at { DECIMAL($last) }.
   *[no] starts at { ACCURACY($first) }, reaches { ACCURACY($best) } with { $trees } and ends at { ACCURACY($last) }.
}
controls = Controls
    .trees = Trees
    .seed = The forest’s seed
    .other-seed = New seed
two-ways = Two ways to add trees
    .forest = **The random forest** averages deep trees that draw their rows and columns at random. Its curve depends on the seed.
    .boosting = **Boosting** chains trees of depth { $depth }: each one corrects those before it a little (rate { DECIMAL($rate, places: 1) }), and it can end up learning the noise. Nothing in it is random.
    .many-classes = Here each of its steps adds one tree per class.
other-folds = Step 6 cross-validates on other folds, so its figures may differ.
curve-stops = With a table of this size and these classes, the curve stops at { $trees } so that you don’t have to wait.

## Step 6: choosing a model

guess-gap = How far ahead of the worst will the best of these four models be?
    .less = Less than the spread between folds
    .more = More than that
gap = { $numeric ->
    [yes] The best and worst models are { $between } apart in R². A single model varies by ±{ $within } from fold to fold.
   *[no] The best and worst models are { $between } apart. A single model varies by ±{ $within } from fold to fold.
}
comparison = Comparison
    .title = { $whole ->
        [yes] Four models, leaving one row out each time
       *[no] Four models, the same { $folds } folds
    }
    .strips = Models
all-tie = They all tie: none is ahead.
# $tied is how many $models lead. Their lead is over too few rows, within the folds' spread, or past it.
best-by-few-rows = { $tied ->
    [one] { $models } has the best mean.
   *[other] { $models } tie for the best mean.
} With so few rows, a single one can change the order.
best-narrowly = { $tied ->
    [one] { $models } has the best mean, though other folds could change the order.
   *[other] { $models } tie for the best mean, though other folds could change the order.
}
best-clearly = { $tied ->
    [one] { $models } has the best mean, and leads the worst by more than the spread between folds.
   *[other] { $models } tie for the best mean, and lead the worst by more than the spread between folds.
}
tree-recipe = **Tree:** just one, of depth { $depth }.
bagging-recipe = **Bagging:** { $trees } with no limit.
forest-recipe = { $leaf ->
    [one] **Random forest:** { $trees } that draw columns.
   *[other] **Random forest:** { $trees } that draw columns, with leaves of at least { $leaf } rows.
}
boosting-recipe = { $rounds ->
    [one] **{ $model }:** { $rounds } round, depth { $depth }, rate { DECIMAL($rate, places: 2) }.
   *[other] **{ $model }:** { $rounds } rounds, depth { $depth }, rate { DECIMAL($rate, places: 2) }.
}
validated = In validation
    .choice = Your model
    .pick = { $numeric ->
        [yes] Choose one to see how far off it is.
       *[no] Choose one to see which classes it confuses.
    }
no-test = The whole table is in use: no rows are left for a final test.
test = The test
    .title = The test: { $rows } that no model has seen
    .closed = It is still closed: compare and choose first.
    .seen-on-bench = You also opened this test in the workshop. Only the first score you saw is fair.
    .seen-by-hand = You saw this test with your tree in step 1. It is only fair if you do not choose by what you saw.
    .seen-earlier = You opened the test before you corrected the data. Only the first score you saw is fair.
    .once = Choose by cross-validation and open the test just once: that way its score tells you what to expect on new data.
    .open = Open the test
    .marking = Scoring the test…
peeked = You changed models after seeing the test, and have now tested { $count }. If you choose by these scores, the test is no longer fair and promises too much. The score that counts is that of your first choice, “{ $first }”.
tested-threshold = This uses the { PERCENT($threshold) } threshold you had when you opened it.
misses = It is wrong on { $count } of { $rows }.
expected = { $numeric ->
    [yes] Cross-validation predicted an R² of { DECIMAL($score) }, { $difference } away from the result.
   *[no] Cross-validation predicted { ACCURACY($score) }, { $difference } away from the result.
}
mistakes = Rows it gets wrong
    .title = { $numeric ->
        [yes] Where it is furthest off
       *[no] Where it goes wrong
    }
    .page = page { $page } of { $pages }
    .previous = Previous mistakes
    .next = Next mistakes
    .rows = Mistakes

## A model's report, on the test or on the folds

always-class = Always saying “{ $label }” gets { ACCURACY($score) } right.
always-mean = Always saying { $mean } (the mean) gets an R² of { DECIMAL($score) }, with a mean error of { $error }.
report = { $test ->
    [yes] { $numeric ->
        [yes] test [R²|r2]
       *[no] test accuracy
    }
   *[no] { $numeric ->
        [yes] validation [R²|r2]
       *[no] validation accuracy
    }
}
    .error = mean error
    .plot = { $test ->
        [yes] Predicted against actual values, on the test
       *[no] Predicted against actual values, in validation
    }
    .axis = actual: { $target }
    .confusion = { $test ->
        [yes] Confusion matrix on the test
       *[no] Confusion matrix in validation
    }
    .corner = Actual ↓ predicted →
    .by-class = { $test ->
        [yes] Class by class on the test
       *[no] Class by class in validation
    }
    .class = Class
    .recall = [recall|sensibilidad]
    .precision = [precision|precision]
threshold = Threshold for saying “{ $label }”
    .about = It says “{ $label }” when it gives that class a probability above the threshold.
largest-error = If it were never off, every point would lie on the diagonal and R² would be 1. The largest error is { $error }.
class-absent = There are no { $noun ->
    [person] people
    [shard] shards
    [bottle] bottles
    [specimen] specimens
   *[row] rows
} labeled “{ $label }” here.
class-found = Of { $rows } labeled “{ $label }”, it finds { $hits } (recall).
class-said = { $times ->
    [0] It never says “{ $label }”.
    [one] It says “{ $label }” once, and gets { $hits } right (precision).
   *[other] It says “{ $label }” { $times } times, and gets { $hits } right (precision).
}

## Step 7: which columns matter. $tied is how many $columns there are

guess-column = { $numeric ->
    [yes] If you shuffle the values of just one column, which will cost the forest the most R²?
   *[no] If you shuffle the values of just one column, which will cost the forest the most accuracy?
}
most-needed = { $tied ->
    [0] Shuffling a single column costs it nothing, whichever one you pick.
    [one] The column that the forest needs most is { $columns }.
   *[other] { $columns } tie as the columns that the forest needs most.
}
most-needed-before-noise = { $tied ->
    [0] Before the noise was added, the forest lost nothing.
   *[other] Before the noise was added, the forest needed { $columns } most.
} The charts now show a different forest.
by-drop = Permutation importance
    .title = By permutation
    .too-few = This is measured on rows the forest has not seen, and here there are too few to hold any out.
    .about = How much the test { $numeric ->
        [yes] R²
       *[no] accuracy
    } of the forest from step 6 drops when the column is shuffled: the mean of { $shuffles } shuffles, ± their standard deviation.
    .not-for-choosing = Use it to explain, not to choose a model.
drops = { $numeric ->
    [yes] Drop in R²
   *[no] Drop in accuracy
}
by-gain = { $numeric ->
    [yes] Importance by gain
   *[no] Gini importance
}
    .title = { $numeric ->
        [yes] By gain
       *[no] By Gini
    }
    .about = The column’s share of the gain from all the cuts, in training. It favors columns with many values, which offer more cuts.
    .bars = Share of the gain
largest-drop = { $tied ->
    [0] By this measure, no column stands out.
    [one] { $numeric ->
        [yes] When it cannot rely on { $columns }, R² falls by { $drop }: the largest drop.
       *[no] When it cannot rely on { $columns }, accuracy falls by { $drop }: the largest drop.
    }
   *[other] { $columns } tie, with { $drop } each.
}
largest-gain = { $tied ->
    [0] By this measure, no column stands out.
    [one] { $columns } accounts for { PERCENT($share, places: 1) } of the gain from all the cuts.
   *[other] { $columns } tie, with { PERCENT($share, places: 1) } each.
}
guess-noise = Add a column of random numbers. { $numeric ->
    [yes] Where will gain rank it?
   *[no] Where will Gini rank it?
}
    .last = Last
    .ahead = Ahead of a real column
    .toggle = Noise column
noise-gain = { $numeric ->
    [yes] Gain
   *[no] Gini
} gives the noise { PERCENT($share, places: 1) }, { $beaten ->
    [0] which beats no real column.
    [one] which beats { $beaten } real column.
   *[other] which beats { $beaten } real columns.
}
noise-drop = By permutation it gets { $drop }. This is a different forest, so all the figures change.
not-cause = **Importance is not cause.** It tells you what this model relies on, not why something happened.
    .example = A column can help predict just because it goes along with the real cause.
