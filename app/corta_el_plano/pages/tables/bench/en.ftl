# The bench. $numeric is explained in ../en.ftl, and $columns is a list of quoted names.

parts = Part of the workshop
    .compare = Compare
    .examine = Examine
    .predict = Predict
no-trials = First run a trial in “Compare”.
trial = Trial
trial-title = { $number }. { $model }
with-threshold = { $arguments }; says “{ $label }” with a threshold of { PERCENT($threshold) }

## A new trial

new-trial = New trial
    .model = Model
    .run = Run
argument = { $name ->
    [trees] Trees
    [depth] Depth
    [leaf] Smallest leaf
    [criterion] Criterion
    [rate] Learning rate
   *[drawn] Columns per cut
}
argument-value = { $value ->
    [sqrt] square root
    [half] half
    [gini] Gini
    [entropy] entropy
    [0] no limit
   *[other] { EXACT($value) }
}
columns-used = Columns: { $used } of { $count }
one-column = Keep at least one column to predict with.
already-tried = That is already trial { $number }: change something before you run it.
too-many-trials = The list holds { $most } trials: remove one first.
no-such-trial = That trial is no longer on the list.

## The items of the list that describes a trial

depth = { $depth ->
    [0] no depth limit
   *[other] depth { $depth }
}
leaf = leaves of at least { $size }
rate = rate { EXACT($rate) }
drawn = { $drawn ->
    [half] draws half of the columns
   *[sqrt] draws the square root of the number of columns
}
by-entropy = with entropy
without = without { $columns }
only = only { $columns }

## Comparing

trials = Trials
    .empty = Choose a model to predict “{ $target }” and press “Run”. You will compare your trials here.
    .title = { $whole ->
        [yes] Your trials, leaving one row out each time
       *[no] Your trials, on the same { $folds } folds
    }
    .growing = growing…
drop-trial = Remove trial { $number }
    .short = Remove
try-another = Change something and run it again: every trial uses the same folds.
trials-tie = Trials { $numbers } tie.
winner = Trial { $first } leads trial { $second } by { $difference }.
few-rows = With so few rows, a single one can change the order.
# There are always several $folds. $close says that the lead is within their spread.
margin = { $close ->
    [yes] It wins in { $wins } of { $folds } folds, and its lead is no larger than their spread: it could be luck.
   *[no] It wins in { $wins } of { $folds } folds, and its lead is larger than their spread.
}

## Examining

validated = In validation
    .title = { $whole ->
        [yes] Leaving one row out
       *[no] In cross-validation
    }
out-of-bag = [Out of bag|fuera-de-bolsa], with all the training rows: **{ $score }**.
missed-rows = { $numeric ->
    [yes] Where it misses most, in validation
   *[no] Rows that it misses in validation: { $count }
}
disagreements = { $numeric ->
    [yes] Where it differs most from trial { $rival }
   *[no] Rows on which it disagrees with trial { $rival }: { $count }
}
against = Compare its answers with
    .truth = the real answer
nothing-held-out = The whole table is in use: no rows are left for the test or for shuffling columns.
by-drop = Permutation importance
    .title = Which columns does it rely on?
    .about = How much its validation { $numeric ->
        [yes] R²
       *[no] accuracy
    } drops when each column is shuffled, ± how much that varies between folds. Importance is not cause.
    .shuffle = Shuffle the columns
    .shuffling = Shuffling…
# $rows is a count with its noun, as “223 people”.
test = The test
    .title = The test: { $rows } held out
    .once = Open it just once, when you have decided everything: that way its score tells you what to expect on new data.
    .open = Open the test
    .again = Look again
    .marking = Scoring the test…
looked-again = { $times ->
    [one] You have already looked at the test once.
   *[other] You have already looked at the test { $times } times.
} If you choose by its scores, it is no longer fair and promises too much: the first score is the one that counts.
test-spent = You have looked at the test so many times that its score no longer means anything. Use validation.

## Predicting a typed row

typed-row = Type a row
    .typical = Anything you leave empty is filled with its column’s typical value.
outcome = Prediction: { $said }
with-probability = { $label } (probability { PERCENT($share) })
beyond = In { $columns } you are outside the range seen in training. Trees do not extrapolate: they answer as they would at the edge of what they know.

## Predicting a second file

second-file = Another file
    .about = Upload new rows with the same columns, and get a prediction for each one. They do not need to include “{ $target }”.
    .upload = Upload new rows
    .limit = Up to 1 MB. The file is not saved: it is forgotten when you leave this page.
second-file-named = Another file: { $name }
too-large = The file is over 1 MB: divide it into several.
which-sheet = The workbook has { $count } sheets. Which one has the rows you want to predict?
second-preview = First predictions
    .prediction = prediction
    .predicting = Predicting…
    .download = Download the predictions
lacks-columns = { $count ->
    [one] The column { $columns } is missing.
   *[other] The columns { $columns } are missing.
} The first row must hold the columns’ names.
not-numbers = “{ $column }” contains text (“{ $example }”), but the model learned from numbers.
percents-as-shares = In “{ $column }”, { PERCENT(0.95) } is read as { EXACT(0.95) }, because that is how the table has it.
shares-as-percents = In “{ $column }”, { EXACT(0.95) } is read as 95, because the table has percentages.
predicted = { $count ->
    [one] { $count } row predicted.
   *[other] { $count } rows predicted.
}
# $cells lists one or both of the next two messages.
filled = The typical value is used in place of { $cells }.
gaps = { $count ->
    [one] { $count } missing value
   *[other] { $count } missing values
}
unknown-categories = { $count ->
    [one] { $count } category never seen before (“{ $example }”, in “{ $column }”)
   *[other] { $count } categories never seen before (such as “{ $example }”, in “{ $column }”)
}
nothing-yet = There are no predictions to download yet.
# The download's name, without its ending, and the headers of the columns that it adds.
file-name = predictions
prediction-of = predicted { $target }
probability-of = probability of { $label }
