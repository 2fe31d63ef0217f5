# $numeric is explained in ../es.ftl, and $rows is a count with its noun.

## The tree

your-tree = Your tree
training-score = { $numeric ->
    [yes] **Your tree** has R² **{ $score }** and a mean error of { $error } in training
   *[no] **Your tree** scores **{ $score }** in training
}
undo = Undo
undone = Step undone.

## The node in hand

pure = { $is_all ->
    [yes] **All your leaves are pure!** There is nothing left to separate.
   *[no] This leaf is pure: there is nothing left to separate. Tap another in the tree.
}
pick-a-column = { $has_cuts ->
    [yes] Pick a column to cut this leaf by. Or tap another leaf, or a question, in the tree.
   *[no] { $numeric ->
        [yes] Which column best separates the high values from the low ones? Pick one.
       *[no] Which column best separates the colors? Pick one.
    }
}
columns = Columns
mean = mean { $mean }
overrule = This leaf answers
one-value = Here “{ $column }” has only one value: pick another column.
category = Category to ask about
threshold = Threshold
    .lower = Lower the threshold
    .higher = Raise the threshold
drag = drag the line
gaps = { $is_yes ->
    [yes] { $count } missing, to “yes”
   *[no] { $count } missing, to “no”
}
send-gaps = { $to_yes ->
    [yes] ← Move to “yes”
   *[no] Move to “no” →
}
rows = rows
mean-label = mean
measure = { $numeric ->
    [yes] MSE
   *[no] Gini
}
gain = { $numeric ->
    [yes] MSE falls by
   *[no] gain
}
cut-here = Cut here
change-cut = Change the cut
rank = Best cut
prune = Remove
ranked = { $is_best ->
    [yes] Your cut gains { $own }, as much as the best one! The columns are now in order of gain.
   *[no] Your cut gained { $own }. The best one asks about “{ $column }” and gains { $gain }.
}
cut-made = You added { $question }
moved = { $lost ->
    [0] Cut changed.
    [one] Cut changed. Another that no longer divided anything was removed.
   *[other] Cut changed. { $lost } others that no longer divided anything were removed.
}
pruned = Cut removed, with those under it.
too-many-cuts = A hand-made tree can have up to { $most } cuts.

## Mistakes and rows

confusion = Confusion matrix
    .title = What does it get wrong?
    .corner = Real ↓ · your tree →
which-is-worse = Which mistake is worse? Tap a leaf, and change its answer.
rows-label = Rows
rows-of-node = The rows in this part of the tree: { $count }
rows-of-cell = They are “{ $real }” and your tree says “{ $said }”: { $count }
previous-rows = Previous rows
next-rows = Next rows

## The race

test = The test
    .title = You against the machine
    .about = These rows are hidden. Open them only once, when your tree is ready.
    .open = Put my tree to the test
    .again = Look at the test again
looked = { $times ->
    [one] You have looked at the test { $times } time.
   *[other] You have looked at the test { $times } times.
} If you tweak the tree until it does well, those rows are no longer new: the score that counts is the first.
first-score = Your first tree’s score: { $score }.
test-spent = You have looked at the test so many times that its score no longer means anything.
yours = { $cuts ->
    [one] Your tree, with { $cuts } cut
   *[other] Your tree, with { $cuts } cuts
}
same-size = The automatic one, with { $cuts }
full-tree = The automatic one, in full
forest = A random forest
few-rows = That is only { $rows }: with others, your score could change by up to about { DECIMAL($margin, places: 0) } points. { $is_close ->
    [yes] You are no farther than that from the best machine.
   *[no] You are farther than that from the best machine.
}
few-rows-numeric = Each figure is an R², measured on only { $rows }. With others, small differences could reverse.

## Files, and the program's comments

rule = { $answers } → { $verdict } ({ $among })
rule-step = { $question } { $is_yes ->
    [yes] yes
   *[no] no
}{ $takes_gaps ->
    [yes] , or missing
   *[no] { "" }
}
headers =
    .predicted = prediction
    .part = part
    .test = test
code-title = A decision tree made by hand with “Corta el plano”.
code-gap = None or NaN
code-row = A dictionary: each column's value.

## How the machine's trees get the table

row-numbers = “Row” is its position in your file, not counting the header. Rows that are left out count too.
gaps-in = **Missing values.** There are some in { $columns }.
no-gaps = **Missing values.** This table has none.
# $method is the name below, which a screen reader always says in English.
preparation = How the machine prepares the table
    .gaps = A missing value is filled with the median or the most frequent category, worked out from the training rows alone.
    .categories = **Categories.** Each one becomes a yes-or-no column ({ $method }). If there are only two, one column is enough.
    .scaling = **Nothing is scaled.** A tree only asks whether one value is less than another: changing the units changes neither the order nor the cuts.
one-hot = one-hot
