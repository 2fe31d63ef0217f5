title = How mixed is it?
    .topic = Gini impurity
    .idea = [Gini|gini] measures the mix: it is the probability that two random points differ in color.
    .note = Do it first with colored chips and a real bag. Everyone gets a different share: pool them, and students will see them cluster around the Gini. The most common mistake is to give the rarer color’s share.

## Steps

draw-one = To compare cuts, you need to measure how mixed each side is. Imagine one side’s points in a bag. Draw one without looking, **put it back**, and draw another. Are their colors the same or different?
    .then = You have drawn { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }. Since the first point goes back in, it can come up twice. The more mixed the bag, the more often the colors differ. Draw a few more if you like.

bet = The bag holds three ink points and one coral. You’ll draw many pairs, always putting the first point back before you draw the second.
    .question = Out of { $many } pairs, how many do you think will have different colors?
    .option-10 = About 10
    .option-25 = About 25
    .option-40 = About 40
    .option-75 = About 75

draw-many = You said about { $bet }. Draw { $many } pairs at once and watch each pile grow.
    .then = { $different } of { $many }, or { DECIMAL($share, places: 2) }. It changes if you draw again, but stays around **{ DECIMAL($gini) }**. This probability of drawing two different colors measures the mix, and is called [Gini impurity|gini].

extremes = There’s no need to draw: here is every possible pair, with the two-color pairs in green. Change the bag until you find the one with the **lowest** Gini and the one with the **highest**.
    .nudge = { $found ->
        [least] You found the lowest. Now look for the highest Gini.
        [most] You found the highest. Now look for the lowest Gini.
       *[neither] { "" }
    }
    .then = With only one color, the bag is [pure|pura]: its Gini is { $least }. Half and half gives the highest, { $most }. Another measure, [entropy|entropia], ranks these bags the same way.

# $mixed of the $pairs possible pairs have both colors.
work-out = Another bag: { $ink } ink and { $coral } coral. Each square is a possible pair.
    .question = What is its Gini? You can type a fraction.
    .why-escaso = That is the rarer color’s share: what happens when you draw **one** point. Gini counts pairs of different colors.
    .why-iguales = You counted the marked pairs, where the colors are the **same**. Gini counts the others.
    .why-un-orden = You counted the marked pairs: ink, then coral. You still need coral, then ink.
    .why-sin-devolver = The first point goes back in the bag and can come up again, so the marked diagonal counts in the total too.
    .otherwise = Not quite. Count the squares with two colors, and count all the squares.
    .hint = There are { $total } × { $total } squares. What fraction of them have both colors?
    .then = { $mixed } of the { $pairs } pairs differ. A shortcut: start from 1, and subtract the probability of two inks and that of two corals. **1 − ({ $ink }/{ $total })² − ({ $coral }/{ $total })² = { DECIMAL($gini) }**.
    .paper = A bag holds { $ink } ● and { $coral } ■. What is its Gini?

## The picture

bag = A bag with { $ink } ink and { $coral } coral
bag-and-piles = A bag with { $ink } ink and { $coral } coral. Different: { $different } of { $pairs }
same-pile = same: { $count }
different-pile = different: { $count }
first-point = first point
second-point = second point
# After “6 of 16”, of pairs.
different-pairs = differ
gini = Gini
draw = Draw two
draw-times = { $count } times
fill = Coral points in the bag

## The class's moves, on the board

class-axis = student
share-axis = pairs that differ
gini-line = the Gini
class-gini = The bag’s Gini is { DECIMAL($gini) }.
class-mean = The class’s mean is { DECIMAL($mean) }.

## Program: its comments, and the labels that it prints

code-bag = The points in the bag.
code-may-repeat = may repeat
code-different = Different:
code-gini = Gini:

## The formula

formula = The first point is of class k with probability p, and the second is not with 1 − p. Add this up over the classes:
    .derivation = Each yes-or-no question rules out half, so finding something of probability p takes log₂(1/p) questions. Entropy is their mean:
