# In this page's catalogs, $numeric says that the target is a number. Then a score is an R², and
# otherwise an accuracy. $noun says what one row of the table is.

## The frame around a step. Step 0 is the bench

title = Tables
steps = Steps
step-name = { $number ->
    [1] Ask
    [2] Read
    [3] Prune
    [4] Vote
    [5] Add
    [6] Choose
    [7] Explain
   *[0] Workshop
}
step-title = { $number ->
    [1] Build your tree
    [2] Read the tree
    [3] How far should it grow?
    [4] Many trees vote
    [5] How many trees?
    [6] Choose a model and test it
    [7] Which columns matter?
   *[0] Workshop: your own project
}
step-label = Step { $number }: { $name }
previous = Back
    .shortcut = Previous step
next = Next
    .shortcut = Next step
to-bench = To the workshop
own-table = Your table

## Tables that are very short, very long or very varied

used-whole = All { $rows } rows are used for training, and none are held out.
very-short = { $held ->
    [one] The table is very short, and { $held } of its { $rows } rows is held out for the test.
   *[other] The table is very short, and { $held } of its { $rows } rows are held out for the test.
}
use-whole = Use all of it
sampled = { $numeric ->
    [yes] To keep things quick, { $kept } of the { $given } rows are used: a random sample.
   *[no] To keep things quick, { $kept } of the { $given } rows are used: a random sample with the same share of each class.
}
merged-categories = In { $columns }, the rarest categories are merged into “(others)”.
merged-classes = The { $count } rarest classes are merged into “(others)”.

## Refusals

doubtful-number = “{ $typed }” can be read in two ways: type { DECIMAL($large, places: 0) } or { DECIMAL($small) }.
not-a-number = Type a number, such as 29 or { EXACT(7.25) }, or leave the box empty.
choose-first = Choose a model before you open the test.

## Names and amounts that the steps and the bench share

model = { $model ->
    [tree] Tree
    [bagging] Bagging
    [forest] Random forest
    [histogram] Histogram boosting
   *[boosting] Boosting
}
    .short = { $model ->
        [tree] Tree
        [bagging] Bagging
        [forest] Forest
       *[boosting] Boosting
    }
rows = { $noun ->
    [person] { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
    [animal] { $count ->
        [one] { $count } animal
       *[other] { $count } animals
    }
    [shard] { $count ->
        [one] { $count } shard
       *[other] { $count } shards
    }
    [bottle] { $count ->
        [one] { $count } bottle
       *[other] { $count } bottles
    }
    [specimen] { $count ->
        [one] { $count } specimen
       *[other] { $count } specimens
    }
   *[row] { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
}
# Ends a long list of names.
more = { $count } more
# A difference between two scores. $points is a hundred times $difference.
difference = { $numeric ->
    [yes] { DECIMAL($difference) }
   *[no] { DECIMAL($points, places: 1) } points
}
# What a tree asks about a category, without the question mark.
has-category = { $column } is { $category }
passenger-has = { $column ->
    [sex] is { $category }
   *[port] boarded at { $category }
}

## Program: its comments, and the labels that it prints

code-table = X has one row per case. y holds what we want to predict.
code-categories = Categories are numbered from 0, and np.nan is a missing value.
# “base”, “P” and “left_out” are variables. Their names are in common/en.ftl.
code-prepare =
    .fill = Fills missing values with base’s typical ones.
    .numbers = a column of numbers
    .one-hot = One column of 0s and 1s per category.
    .only-two = With only two, the second is enough.
code-groups = Where each of the table’s columns is in P.
code-five-trees =
    .about = One tree per sample. They are scored on
        the “left_out” rows, which none has seen.
    .alone = Alone:
    .together = Together:
code-score = { $is_numeric ->
    [yes] the R²
   *[no] the accuracy
}
code-threshold = the threshold
code-one-class = only one class
code-prediction = Prediction:
code-models =
    .bagging = Bagging
    .forest = Forest
    .boosting = Boosting
code-roots = Starting with { $column }:
code-draws =
    .by-cut = Drawn at each cut
    .by-tree = Drawn once per tree
    .worst = Worst:
    .mean = Mean:
    .best = Best:
    .sklearn = scikit-learn’s forest always draws the columns at each cut.
code-importances =
    .gain = Gain from { $column }:
    .shuffled = Shuffling { $column }:
    .sklearn = scikit-learn shuffles each category separately: here their drops are added up.
