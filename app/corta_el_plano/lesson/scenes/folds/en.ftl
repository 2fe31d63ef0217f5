title = Which model wins?
    .topic = Cross-validation
    .idea = No model always wins: choose with [cross-validation|validacion-cruzada], and open the [test set|prueba] just once, at the end.
    .note = Nearly everyone bets on an ensemble, and on the Titanic the models tie; on the glass, the forest wins. The models are small: a tree of depth 4, a forest of 50 trees and 20 rounds of boosting. The way the glass rows are divided was chosen because it is typical. Compare the test set with an exam whose questions nobody may see beforehand.

## Steps. Leads, swings and spreads are in points of accuracy.

bet = You know three models: a single tree, a [random forest|bosque-aleatorio] and [boosting|boosting]. They are going to compete on the Titanic’s passengers.
    .question = Which will do best on people it hasn’t seen?
    .option-arbol = The tree
    .option-bosque = The forest
    .option-boosting = Boosting
    .option-empate = About even

take-turns = A single [validation|validacion] can go well by luck. So we deal the rows into five groups, or **folds**. Hold one out: the models train on the other four and take their exam on that one. Do this with all five.
    .then = Each row has been in the exam once, always for models that hadn’t seen it. This is [cross-validation|validacion-cruzada]: five scores per model, and their mean.

judge = Look at the means, and at how much each model changes from fold to fold.
    .question = What can you say about the Titanic?
    .option-empate = All three score about the same
    .option-media = Boosting is the best of the three
    .option-ensambles = Both ensembles beat the tree
    .why-media = Its mean leads by only { DECIMAL($lead, places: 1) } percentage points, but its score varies by { WHOLE($swing) } across folds. And another model beats it in { $beaten } of the { $folds } folds.
    .why-ensambles = You might expect so, but look at the marked folds: the tree beats the forest in { $tree_wins } of { $folds }.
    .hint = Is the same line always on top?
    .then = The lines cross, and the means are only { DECIMAL($spread, places: 1) } percentage points apart: a tie. Here a few questions are enough, and a single tree has the bonus that you can read it.

try-glass = So are [ensembles|ensamble] pointless? Try another table: pieces of glass from a forensic lab. From { $columns } measurements, you have to tell { $classes } sources apart: windows, containers, headlights…
    .then = { $verdict }
glass-verdict = Now the forest beats the tree { $won } folds to { $lost }, and by **{ WHOLE($lead) } percentage points** on average. Ensembles don’t always win, but sometimes they win big: you have to measure it on each table.

open-test = If you pick the model with the best score, you also pick up its luck. That is why we locked away { $size } pieces that nobody has used. Choose a model and score it on them: you can do this only **once**.
    .then = { $model ->
       *[tree] The tree
        [forest] The forest
        [boosting] Boosting
    } gets { WHOLE($right) } of { $size } right: **{ ACCURACY($score) }**. These rows, used neither to train nor to choose, are the [test set|prueba].

report = { $model ->
       *[tree] The tree
        [forest] The forest
        [boosting] Boosting
    } scored { ACCURACY($score) } on the test set. The lab wants to know how accurate it will be on new pieces.
    .question = What figure do you give them?
    .option-aproximada = About { PERCENT($score) }, but it may vary
    .option-exacta = Exactly { ACCURACY($score) }, just as measured
    .option-otra-vez = The best test score of the three models
    .why-exacta = There are only { $size } pieces. With so few, its true accuracy could be anywhere in the green band.
    .why-otra-vez = Then you would have used the test set to **choose**. It would be one more validation, luck and all, and you would have no test left.
    .hint = Would other pieces give the same score? And what were these locked away for?
    .then = With { $size } pieces, the score bounces around. On this test set, which we picked as typical, the forest beats the tree by { WHOLE($lead) } points. We redid everything { $repeats } times, setting aside a different { $size }, and its lead ranged from { WHOLE($least) } to { WHOLE($most) }.
    .paper = The model that you chose, out of three, scores { ACCURACY($score) } on a test of { $size } rows. What figure do you give for new rows?

## The glass. Its columns and origins are in the file's order.

glass = Glass
glass-credit = Data: German, UCI (CC BY 4.0), relabeled, without duplicates.
glass-columns =
    .refraction = refraction
    .sodium = sodium
    .magnesium = magnesium
    .aluminium = aluminum
    .silicon = silicon
    .potassium = potassium
    .calcium = calcium
    .barium = barium
    .iron = iron
glass-origins =
    .float-window = float window
    .other-window = non-float window
    .car-window = car window
    .container = container
    .tableware = tableware
    .headlamp = headlight

## The picture

model = { $model ->
       *[tree] tree
        [forest] forest
        [boosting] boosting
    }
    .capitalised = { $model ->
       *[tree] Tree
        [forest] Forest
        [boosting] Boosting
    }
folds = { $table }: accuracy on each fold.
model-scores = { $complete ->
    [yes] { $name }: { $scores }; mean, { ACCURACY($mean) }.
   *[no] { $name }: { $scores }.
}
# These two go over the folds and over the test: “668 rows … and 223”.
rows = { $count } rows
test-rows = and { $count }
held-out = exam
trains = train
# By how many models the test has been opened for.
test-box = { $models ->
    [0] locked
    [1] test
   *[other] used up
}
accuracy-axis = accuracy
mean = mean: { ACCURACY($mean) }
hold-out = Hold out a fold
try-all = Try all five folds
your-model = Your model
unlock = Open the lock

## The class's moves, on the board

class-models = For the glass, the class chose the tree { $tree ->
    [one] once
   *[other] { $tree } times
}, the forest { $forest ->
    [one] once
   *[other] { $forest } times
} and boosting { $boosting ->
    [one] once
   *[other] { $boosting } times
}.
model-axis = 1: tree · 2: forest · 3: boosting
students-axis = students

## Program: its comments, and the labels that it prints

code-models =
    .tree = Tree:
    .forest = Forest:
    .boosting = Boosting:

## The formula

formula = Cross-validation averages the accuracy a of K folds, each with a model that never saw it:
    .derivation = The right answers among m rows are binomial. With few rows, a single score has a wide margin:
