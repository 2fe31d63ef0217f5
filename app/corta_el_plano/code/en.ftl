## A program, on screen and as a file

# Without its extension.
program-file = program
program-heading = Made with “Cut the Plane”.
program-needs = { $library ->
    [ensembles] Needs NumPy and ensembles, which is installed with “Cut the Plane”. In Colab, use the scikit-learn version.
    [sklearn] Needs NumPy and scikit-learn, which Colab already has.
   *[numpy] Needs only NumPy.
}
program-goes-on = … There is more: copy or download it to see it all.
program-whole-data = A copy or a download includes all the data.

## What programs print before a figure

labels =
    .training = Training:
    .validation = Validation:
    .test = Test:
    .out-of-bag = Out-of-bag:
    .errors = Misclassified:
    .gain = Gain:
    .vote = The vote:
    .predicts = Predicts:
    .mse = MSE:
# For a program with several models. $model is the name of one's variable.
labels-of =
    .training = Training ({ $model }):
    .validation = Validation ({ $model }):

## Comments in programs. The names of their variables are in common/en.ftl

data-of-points = X has one row per point. y holds each point’s class: 0 is the first.
data-rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
remarks =
    .pending = The lines that give the result will appear once you have seen it on screen.
    .same-seed = The same seed gives the same draw.
    .row-per-tree = One row per tree, one column per point.
    .fold = Fold k validates; the rest train.
# How scikit-learn differs from ensembles. The last two follow one of the first two.
in-sklearn =
    .ties = If two cuts tie, scikit-learn picks one at random and ensembles picks the first: the result may differ.
    .draws = scikit-learn makes its random draws differently, even with the same seed, so its figures will differ. With few trees or little data, the gap can be large.
    .voting = Also, it does not count votes: it averages the trees’ probabilities.
    .leaf_values = Its leaves always take the Newton step, not the mean.
bagging-as-forest = Bagging: a forest that hides no columns (max_features=None).
tree-as-ifs = The tree: each cut is an if. In here, x and y are the coordinates of one point.
gain =
    .measure = { $criterion ->
        [entropy] the entropy
       *[gini] the Gini impurity
    }
    .weighed = Each side is weighted by its points.

## “Inside”. Its names are those of ensembles/textbook.py, which is never translated

inside-function =
    .predict_row = As long as there is a question (Branch), it compares one of the row’s values with the threshold and goes left if the answer is “yes”. When it reaches a leaf, it gives that leaf’s prediction.
    .gini = shares holds each class’s share. A share squared is the chance of drawing that class twice in a row; what is left to reach 1 is the chance of drawing two different classes.
    .entropy = Entropy measures the mix in another way, from the same shares.
    .all_cuts = In each column (feature) it puts a threshold between every two neighboring values. after is the mix that remains, with each side weighted by its rows; the gain is how much the mix went down.
    .variance = With numbers, a group’s mix is the MSE you get by predicting its mean. The tree looks for the cuts that lower it most.
    .draw_samples = Each tree gets its own sample: as many rows as there are, drawn at random with replacement. Some repeat and others are left out.
    .fit_bagging = Each sample grows a full tree, which knows nothing about the others. A random forest also draws, at each cut, the columns it may look at.
    .predict_bagging = To predict, it asks every tree.
    .majority = The class with the most votes wins; in a tie, the first.
    .fit_boosting = It starts by predicting the mean. In each round it works out the residuals (what it still gets wrong), trains a small tree on them and adds only part of that tree’s correction: learning_rate.
    .predict_boosting = To predict, it repeats the sum: the mean, plus a little of each tree. Classes work the same way, but what gets added up are scores, which become probabilities at the end.
inside-plane = The plane at this step
inside-back = ‹ Back
inside-next = Next ›
inside-source = These lines are from ensembles/textbook.py.
inside-other-points = Here they run on the points from “Plane”.

## The walk through a tree's growth, a line at a time

# $tally is like “28 ink, 16 coral”.
walk-group = { $is_first ->
    [yes] An example, down to depth { $depth }. We start with { $tally }.
   *[no] Here we have { $tally }.
}
walk-is-pure = { $is_pure ->
    [yes] Are they all the same class? Yes.
   *[no] Are they all the same class? No.
}
walk-leaf = { $why ->
   *[pure] There is nothing to separate: this is a leaf, and it says “{ $verdict }”.
    [deep] We have reached max_depth, which is { $depth } here: this is a leaf, and it says “{ $verdict }”.
    [stuck] There is no cut left to make: this is a leaf, and it says “{ $verdict }”.
}
walk-must-cut = We need to cut. best_cut will try every cut.
walk-first-cut = The first one, between the two smallest values: { $condition }.
walk-sides = { $left ->
    [one] It leaves { $left } point on one side and { $right } on the other.
   *[other] It leaves { $left } points on one side and { $right } on the other.
}
walk-impurity = The mix is { DECIMAL($left) } on one side and { DECIMAL($right) } on the other. Weighting each side by its points gives { DECIMAL($after) }.
walk-gain = It was { DECIMAL($before) } before, so the cut gains { DECIMAL($gain) }.
walk-leader = Cut { $number } of { $cuts } gains { DECIMAL($gain) }: the best so far.
walk-chosen = “{ $condition }” wins, with a gain of { DECIMAL($gain) }.
walk-divided = { $left ->
    [one] The question divides the rows: { $left } point on one side and { $right } on the other.
   *[other] The question divides the rows: { $left } points on one side and { $right } on the other.
}
walk-recursion = { $answer ->
    [yes] grow calls itself, with only the rows that answer “yes”.
   *[no] grow calls itself, with only the rows that answer “no”.
}
walk-done = { $is_root ->
    [yes] The example’s tree is done: one question, with what has grown on each side.
   *[no] This branch is done: one question, with what has grown on each side.
}

## “Code your own tree”. Its text is course.en.txt

course-file = { $solved ->
    [yes] code-your-own-tree-solved.ipynb
   *[no] code-your-own-tree.ipynb
}
course-gap = Delete this line and write your code here.
