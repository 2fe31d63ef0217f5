title = Which column matters?
    .topic = Permutation importance
    .idea = [Importance|importancia-por-permutacion] tells you what the model relies on, not what causes what.
    .note = Ask for a bet before they shuffle. Not everyone gets the same drop, which is why the shuffle is repeated and averaged. The “raffle” and “press” columns are made up. Ask for other examples of columns that are known only afterward, such as the treatment when predicting a disease.

## Steps

shuffle = You can’t read a forest, but you can experiment on it. This one is scored on { $people } people. **Shuffle a column**, so its values are dealt out at random. Which column will hurt the most? Start with that one, and try all four.
    .then = The further [accuracy|acierto] falls, the more the forest relied on that column. That drop is its [permutation importance|importancia-por-permutacion]. It depends on the shuffle, so we repeat it and take the mean.

try-raffle = Now each bar is the mean of { $repeats } shuffles. Let’s make up a useless column: a random raffle number for each person. How much will it matter? Add it, and the forest is trained again.
    .nudge = { $added ->
        [yes] Hardly at all, as it should be. There is another, quicker measure: add up the [gains|ganancia] of all the cuts that use each column, during training. Try it.
       *[no] { "" }
    }
    .then = The total gain of a column’s cuts is its [Gini importance|importancia-gini]. And it gives the raffle **{ PERCENT($raffle) }** of the total! The ticket, which really does help, gets only { PERCENT($ticket) }.

why-noise = The two measures disagree: shuffling the raffle costs almost no accuracy (green bars), but its Gini importance (purple bars) is high.
    .question = Why does Gini reward the raffle?
    .option-memoriza = Its many values let trees memorize
    .option-pista = It hides a clue that really does help
    .option-escala = Its numbers are the biggest
    .why-pista = If it helped with new people, shuffling it would lower the accuracy. Look at its marked bar: next to nothing.
    .why-escala = Look at the raffle divided by a thousand: the order is the same, and so are its cuts and its bars.
    .hint = Gain is measured on the training rows.
    .then = With so many thresholds, some separate the training passengers by pure chance. That is [overfitting|sobreajuste], and it adds gain. Shuffling with new people exposes it.
    .paper = You add a random raffle number to a table. Shuffling it costs no accuracy, but its Gini importance is high. Why?

try-press = The raffle is gone. Let’s make up another column: whether the press, days later, put that person on the list of the rescued. The list has errors: it matches what happened in { PERCENT($right) } of the rows.
    .then = Accuracy rises from { ACCURACY($before) } to { ACCURACY($after) }, and “press” becomes the **most important** column, ahead of sex.

conclude = No column makes accuracy fall as far as “press” does.
    .question = What do you conclude about “press”?
    .option-apoyo = This forest relies heavily on it
    .option-causa = Being on the list helped you survive
    .option-antes = It helps you predict at departure
    .why-causa = The arrow goes the other way: first you survived, and then you got on the list. Adding someone’s name wouldn’t have saved them.
    .why-antes = At departure there was no list, so nobody was on it. See how accurate this forest is then.
    .hint = When was the list written?
    .then = That is all you can say. The list is a **consequence** of surviving, and it still comes out on top: importance is not cause. And to predict, use only what is known beforehand.
    .paper = The column “press” says who appeared in a newspaper’s list of survivors. Shuffling it costs a forest the most accuracy. What do you conclude?

## The table's headings and cells

raffle = raffle
press = press
fate = lived?
forest = forest
hit = right
miss = wrong

## The picture

first-rows = The table’s first rows.
falls = Points of accuracy lost by shuffling
gini = Gini: its share of the gain in training
not-measured = not measured
arrow = survival first, then the list
shufflers = Shuffle a column
add-raffle = Add “raffle”
add-gini = Add up gains
add-press = Add “press”

## After an accuracy

untouched = unshuffled
shuffled = shuffled
accuracy = accuracy
accuracy-before = accuracy at departure

## The class's moves, on the board

class-falls = Points that the forest loses, on average: { $falls }.
class-fall = { WHOLE($fall) } with “{ $name }”
numbered = { $number }: { $name }
fall-axis = points of accuracy lost

## Program: its comments, and the labels that it prints

code-untouched = Unshuffled:
code-shuffle = Everyone gets someone else’s value.
code-shuffled = Shuffled:
# Points of accuracy that are lost by shuffling it.
code-drop = Points for { $column }:
code-share = Share of { $column }:

## The formula

formula = Permutation importance is how far the accuracy a falls when column j is shuffled, over R shuffles:
    .derivation = Gini importance adds up the gains of its cuts in training. None is negative, so noise adds up too:
