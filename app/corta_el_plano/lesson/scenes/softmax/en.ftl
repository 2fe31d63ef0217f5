title = More classes, more data
    .topic = Softmax and histograms
    .idea = With classes, boosting adds up scores and [softmax|softmax] turns them into probabilities. With lots of data, it uses [histograms|histogramas].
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
    .then = { $own } / { $total } = **{ PERCENT($answer) }**. With only two classes, one number is enough: the difference between their scores, called the [log-odds|log-odds]. At 0 they tie; the farther it is from 0, the more confident the answer.

fewest-bins = With millions of rows, trying every [threshold|umbral] is slow. A shortcut: sort the points into **bins** and cut only between bins. Back on the wave, find the fewest bins that keep the error at or below { DECIMAL($limit) }.
    .nudge = { $too_few ->
        [yes] With so few bins the line is too rough: the error is over { DECIMAL($limit) }.
       *[no] { "" }
    }
    .then = With { $few } thresholds instead of { $every }, the error is almost the same. Each bin only needs to store its number of points and the sum of their residuals. This is [histogram-based boosting|histogramas].

count-thresholds = More data arrives: now there are { $points } points, and you sort them into { $bins } bins.
    .question = How many thresholds must you try for the first cut?
    .why-huecos = Those are all the gaps between points. With bins, you cut only at the green lines.
    .why-por-caja = That is how many points go in each bin. The thresholds are the green lines.
    .why-cajas = Almost: those are the bins. Count the green lines between them.
    .otherwise = Not quite. You can cut only at the green lines.
    .hint = There is one threshold between each bin and the next.
    .then = Only **{ $answer }**, and it would still be { $answer } with a million points. That is why **XGBoost** and **LightGBM**, two boosting programs widely used on tables, are so fast: they work with about 255 bins per column.

## The picture

plane = Points of three classes, with an ochre one marked
wave = A wave of { $points } points, in { $bins } bins
another-round = Another round
score-control = Ochre’s score
bins-control = Bins

## The table's headings

class = class
stump = stump
score = score
weight = weight
probability = probability

## After a figure

thresholds = { $count ->
    [one] threshold
   *[other] thresholds
}
new-error = MSE on new points
points = points
bins = bins

## The class's moves, on the board

score-axis = ochre’s score
probability-axis = probability (%)
class-limit = However high the score goes, the probability never reaches { PERCENT($whole) }.

## Program: its comments, and the labels that it prints

code-shares = With no trees, each class’s share.
code-scores = One score per class.
code-positive = always positive
code-chance = Probability of { $name }:
code-bins = For each x, keep only which of
    the { $bins } bins it falls in.
