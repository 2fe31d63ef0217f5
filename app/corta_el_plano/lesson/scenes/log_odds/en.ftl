title = Two classes, one number
    .topic = Log-odds
    .idea = With two classes one score is enough, the [log-odds|log-odds]: 0 is a tie, and the sign says which class wins.
    .note = This is softmax with ink’s score fixed at 0, whose weight is 1. The curve is the logistic function, or sigmoid.

## Steps

tie = With only ink and coral, all that matters is how far ahead one is. So ink’s score stays at 0, and its weight at 1. Move coral’s score until they tie, at { PERCENT($half) } each.
    .then = At 0, both weights are 1. That single score is called the [log-odds|log-odds]: if it is positive coral wins, and if it is negative, ink does. The farther it is from 0, the more confident the answer.

work-out = Another point has a log-odds of { DECIMAL($score, places: 2) }. Coral weighs { $odds } and ink weighs 1: the odds are { $odds } to 1.
    .question = What is coral’s probability? You can type a fraction.
    .why-tinta = That is ink’s. Look at the curve: with a positive log-odds, coral wins.
    .why-sin-sumar = { $odds } to 1 is not 1 in every { $odds } for ink. There are { $total } parts in all.
    .otherwise = Not quite. Look at the height at which the line meets the curve.
    .hint = Divide coral’s weight by the sum of both weights.
    .then = { $odds } / { $total } = **{ ACCURACY($answer) }**. Boosting adds up its trees on this scale, which has no limit, and turns it into a probability only at the end.
    .paper = A class’s log-odds is the natural logarithm of { $odds }. What is its probability?

## The picture

curve = Coral’s probability for each score
score-control = Coral’s score
chance-axis = probability (%)

## After a figure

score = score
weight = weight
chance = coral

## The formula

formula = The log-odds is the logarithm of the odds in favor of a class:
    .derivation = Solving for p gives softmax with two classes:
