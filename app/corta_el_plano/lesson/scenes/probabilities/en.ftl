title = Three classes, three scores
    .topic = Softmax
    .idea = With classes, boosting adds up scores and [softmax|softmax] turns them into probabilities.
    .note = This is for students who already know the exponential function. The starting scores are the logarithms of the classes’ shares. Here each leaf holds the mean residual, with a rate of 1; libraries refine that value with a Newton step.

## Steps

rounds = What about classes? Here there are three, and each gives the marked point a **score**. At first, it only reflects how common the class is. In each round, each class corrects its score with its own [stump|tocon]. Run rounds until ochre wins.
    .nudge = { $rounds ->
        [0] { "" }
       *[other] Three stumps, one per class. The point is above the ochre cut, among ochre points, so ochre’s score rises the most. But it isn’t winning yet.
    }
    .then = Now ochre wins. Each stump learns its own class’s [residuals|residuo]: 1 if the point is in that class or 0 if not, minus the probability the class was given. And where does that probability come from?

push = A score can be negative, but a probability can’t. So we raise the number e ({ DECIMAL(2.718) }…) to the power of each score, which always gives a positive **weight**. Move ochre’s score until its probability is over { PERCENT($goal) }.
    .then = When one probability goes up, the others go down: each is its weight divided by the sum of the weights, so together they always make { PERCENT($whole) }. This recipe is called [softmax|softmax].

work-out = Another point, with other scores. The weights are already worked out.
    .question = What probability does softmax give ochre? You can type a fraction.
    .why-puntuaciones = You used shares of the scores, which would fail if one were negative. Softmax uses shares of the weights: the marked column.
    .why-a-partes-iguales = It would be one third if all three classes had the same weight. Look at the marked column.
    .otherwise = Not quite. What share of the marked column’s total is ochre’s?
    .hint = Divide ochre’s weight by the sum of all three, { $total }.
    .then = { $own } / { $total } = **{ PERCENT($answer) }**. The other two classes share the rest, each by its own weight.
    .paper = Raising e to the scores of three classes gives the weights { $weights }. What probability does softmax give the last one?

## The picture

plane = Points of three classes, with an ochre one marked
another-round = Another round
score-control = Ochre’s score

## The table's headings

class = class
stump = stump
score = score
weight = weight
probability = probability

## The class's moves, on the board

score-axis = ochre’s score
probability-axis = probability (%)
class-limit = However high the score goes, the probability never reaches { PERCENT($whole) }.

## Program: its comments, and the labels that it prints

code-shares = With no trees, each class’s share.
code-scores = One score per class.
code-positive = always positive
code-chance = Probability of { $name }:

## The formula

formula = Softmax turns the scores z into probabilities:
    .derivation = The loss punishes a low probability for the true class. Its gradient, with the sign changed, is the residual that each stump learns:
