title = Someone on board
    .topic = A leaf’s probability
    .idea = A leaf gives a [probability|probabilidad-de-hoja], not a certainty. And a tree cares only about the order of values, not their unit.
    .note = Remind students that the rows were people. Pause at the leaf of the women in third class: it predicts “died,” but it is nearly half and half. Anyone who knows other models will expect the columns to need scaling; a tree doesn’t need it.

## Steps

invent = This [tree|arbol-de-decision] learned from { $people } real people on the Titanic, with 1st, 2nd or 3rd class tickets. Make up a passenger and see which [leaf|hoja] they reach. Find a **male** for whom it predicts “survived” and a **female** for whom it predicts “died.”
    .nudge = { $found ->
        [man] You found the male passenger: a boy. Now find a female for whom it predicts “died.”
        [woman] You found the female passenger. Now find a male for whom it predicts “survived”: try other ages.
       *[nobody] { "" }
    }
    .then = Each leaf predicts what happened to most of its people, but no leaf is pure. The share who survived is the [leaf’s probability|probabilidad-de-hoja]: it tells you how far to trust the prediction.

# $few and $many are the smaller and the larger of $died and $survived.
read-leaf = { $who ->
       *[man] A man
        [woman] A woman
        [boy] A boy
        [girl] A girl
    }, age { $age }, is traveling in { $ticket ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    } class and paid { $fare } pounds. Go down the tree yourself.
    .question = What probability of surviving does this passenger’s leaf give? You can type a fraction.
    .why-morir = That is the probability of dying: the { $died } ● in the leaf. Count the ■.
    .why-certeza = That would be a certainty, but in this leaf some survived and some died.
    .why-cociente = You divided { $few } by { $many }. Divide by **all** the people in the leaf.
    .otherwise = Not quite. Here is the path: see how many people are in its leaf, and how many survived.
    .hint = Divide the leaf’s ■ by the sum of its ● and ■.
    .then = Of the { $total } people in that leaf, { $survived } survived: **{ PERCENT($answer) }**. The tree gives that same figure to anyone who lands there.
    .paper = Of the people in a leaf, { $died } died and { $survived } survived. What chance of surviving does that leaf give?

bet = The fare is in pounds, and a pound was 240 pence. In pence, the fares would be huge numbers next to the ages.
    .question = If you train in pence, how much will the fare count in the tree?
    .option-mas = More
    .option-igual = The same
    .option-menos = Less

rescale = See for yourself. Change the fare’s unit, and the tree is trained again from scratch. Watch its question about the fare, and the people in each leaf.
    .then = The [threshold|umbral] changes units, and nobody changes leaves. A cut looks only at who is below it and who is above. That is why a tree **doesn’t need** its columns on the same scale.

rewrite = You’re going to change one column and train the tree again.
    .question = Which change will move someone to another leaf?
    .why-meses = Whoever was older is still older. The threshold adapts, and the leaves stay the same.
    .why-suma = Whoever paid more is still ahead. The threshold adapts, and the leaves stay the same.
    .why-cuadrado = The distances change, but not the order. The threshold adapts, and the leaves stay the same.
    .why-raiz = The distances change, but not the order. The threshold adapts, and the leaves stay the same.
    .hint = Which one creates ties between people who weren’t tied before?
    .then = That change gives different people the same value, and then no cut can separate them. As long as the **order** is kept, the leaves don’t change.
    .paper = You are going to rewrite one column of the Titanic’s passengers, and train the tree again. Which change can move someone to another leaf?

## Ways to rewrite a column

in-pounds = Pounds
in-shillings = Shillings
in-pence = Pence
age-in-months = Count every age in months
fare-plus-100 = Add 100 pounds to every fare
fare-squared = Replace each fare by its square
root-of-age = Use the square root of the age
age-in-tens = Give ages in whole decades
fare-rounded = Round fares to the nearest 10

## The picture

tree = The Titanic tree
ask-sex = male?
ask-ticket = { $highest ->
    [1] 1st?
   *[2] 1st or 2nd?
}
died = died
survived = survived
# These two follow a figure.
survivors = survived: { $survived } of { $total }
moved = { $people ->
    [one] person changes leaves
   *[other] people change leaves
}

## Controls

sex = Sex
man = Male
woman = Female
ticket = Ticket
age = Age
years = { $count ->
    [one] { $count } year
   *[other] { $count } years
}
fare = Fare
pounds = { $count ->
    [one] { $count } pound
   *[other] { $count } pounds
}
unit = Unit of the fare

## The class's moves, on the board

class-people = { $people ->
    [one] Of { $people } made-up passenger
   *[other] Of { $people } made-up passengers
}, the tree predicts “survived” for { $saved } (coral dots; the rest are rings).

## Program: its comments, and the labels that it prints

code-rewrite = { $rewrite ->
    [libras] The fare, in pounds.
    [chelines] The fare, in shillings.
    [peniques] The fare, in pence.
   *[other] { $label }.
}
code-chance = Probability of surviving:

## The formula

formula = A leaf’s probability is the class’s share of its rows:
    .derivation = A change of unit g that keeps the order leaves the same rows on each side, and so the same probability:
