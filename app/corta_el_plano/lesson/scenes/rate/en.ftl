title = Small steps, and when to stop
    .topic = Learning rate and early stopping
    .idea = A lower [learning rate|tasa-de-aprendizaje] needs more rounds, and too many rounds overfit: you have to [stop in time|parada-temprana].
    .note = Many bet on 200, because in the forest more trees never hurt: have them explain the difference. Here they tune by looking at the new points on purpose. Those are validation points, which is why a separate test set will be needed later.

## Steps

short-steps = You added each correction in full. The computer is more careful: in each **round** it trains a tree of [depth|profundidad] { $depth } on the [residuals|residuo], and adds only **one tenth** of what that tree says. Run { $rounds } rounds.
    .then = The line closes in little by little. That fraction, { $rate }, is the [learning rate|tasa-de-aprendizaje]. With small steps no tree counts for too much, and if one goes wrong, the next ones fix it.

downhill = Look at just one point: its value is { $real } and you predict { $now }. The curve is its error. The tree correctly predicts the residual, { $residual }, and the rate is { $rate }.
    .question = What do you predict after this round?
    .why-entero = That jump, to the ring, adds the whole residual. With a rate of { $rate } you take only part of the step.
    .why-al-reves = Look at the ring: you went uphill. The step has the same sign as the residual.
    .why-solo-paso = That is only the step, and lands you on the ring. Add it to what you were already predicting, { $now }.
    .otherwise = Not quite. You start at the ball and go only part of the way to the bottom.
    .hint = New prediction = prediction + rate × residual.
    .then = { $now } { $upward ->
        [yes] +
       *[no] −
    } { $rate } × { $distance } = **{ DECIMAL($answer, places: 1) }**. The residual always points **downhill**, and each round goes down a little. Another word for slope is gradient, hence the name [gradient boosting|gradient-boosting].
    .paper = A point’s value is { $real } and you predict { $now }. The next tree matches its residual, and the learning rate is { EXACT($rate) }. What do you predict after this round?

bet = Back to the wave, with a rate of { $rate }. In a forest, adding trees did no harm. Now you’ll try boosting on new points.
    .question = How many rounds will give the lowest error on new points?
    .option-5 = 5
    .option-30 = 30
    .option-200 = 200

compare = You said { $bet }. The hollow points are new ones, which the model hasn’t seen. Look at all three cases, and watch the shape of the line and the two errors.
    .then = The error on new points is { DECIMAL($with_5) } with 5 rounds, **{ DECIMAL($with_30) }** with 30 and { DECIMAL($with_200) } with 200. Here more trees do [overfit|sobreajuste]: once only flukes are left in the residuals, the next trees memorize them.

# Here and in the next step, each round is the one of lowest error for its rate.
tune = This is the error, round by round. With a rate of { $usual_rate }, the curve for new points bottoms out at round { $usual_round }. Choose **another rate** and move the rounds to the bottom of its curve.
    .nudge = { $is_other ->
        [yes] With this rate, the bottom is somewhere else. Move the rounds to the lowest point of the dashed curve, the one for new points.
       *[no] { "" }
    }
    .then = With a rate of { $rate }, the bottom is at round **{ $round }**. The computer can watch this [validation|validacion] error and stop when it no longer falls. That is [early stopping|parada-temprana].

where-to-stop = With a rate of { $usual_rate }, the place to stop was round { $usual_round }. Now you use a rate you haven’t tried: **{ $rate }**.
    .question = With { $rate }, at about which round would you stop?
    .why-igual = { $slower ->
        [yes] The rate changes the pace. With steps half as long, you aren’t there yet at the vertical line.
       *[no] The rate changes the pace. With steps twice as long, you have already gone too far at the vertical line.
    }
    .why-directa = { $slower ->
        [yes] It’s the other way around. With steps half as long, you are nowhere near the bottom at the vertical line.
       *[no] It’s the other way around. With steps twice as long, you have gone much too far at the vertical line.
    }
    .hint = The way to the bottom is just as long. How many steps do you need now?
    .then = The bottom is at round { $round }. Rate and rounds go together: with half the rate, you need about twice the rounds. The usual practice is to set a small rate and let early stopping decide.
    .paper = With a rate of { EXACT($usual_rate) }, boosting was best stopped at round { $usual_round }. With a rate of { EXACT($rate) }, around which round would you stop?
# An option of that question.
round-number = Round { $round }

## The picture

boosting = { $rounds ->
    [one] Boosting with a rate of { $rate }, after { $rounds } round
   *[other] Boosting with a rate of { $rate }, after { $rounds } rounds
}
valley = One point’s error: a valley with its bottom at { $real }, and a ball at { $now }
new-errors = The error on new points, round by round
new-points = new points
rate-curve = rate { $rate }
another-round = Another round
show-rounds = { $rounds } rounds
rate-control = Rate
rounds-control = Rounds

## On an axis, or after a figure

rounds-axis = rounds
of-rounds = of { $rounds } rounds
mse = MSE
new = new
real = actual
prediction = prediction
error = error
rate = rate

## The class's moves, on the board

class-rates = The lower the rate, the more rounds it takes to reach the bottom.

## Program: its comments, and the labels that it prints

code-one-point = Just one point.

## The formula

formula = Each tree is multiplied by the rate η before it is added:
    .derivation = If the tree matched the residual, each round would leave 1 − η of it. So what counts is the rate times the rounds:
