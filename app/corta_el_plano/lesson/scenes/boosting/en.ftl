title = A chain of corrections
    .topic = Boosting
    .idea = In [boosting|boosting], each tree learns the residuals left by the ones before it, and they are all added up.
    .note = Compare it with golf: each stroke starts from where the ball stopped. The usual misconception is to treat it like bagging, with independent trees that are averaged. A student may end up with less error than the computer, which is greedy and looks only one step ahead.

## Steps

first-stump = At the top, you predict the mean. Below are the [residuals|residuo]: what is left to correct. Drag a cut to separate the positive ones from the negative ones. Each side proposes its mean residual: press “Add” to add it to the prediction.
    .then = A tree with a single cut is a [stump|tocon]. Adding it turned the line into a step and shrank the residuals: the [MSE|mse] drops from { DECIMAL($before) } to **{ DECIMAL($after) }**.
# In place of adding a stump that gains too little.
poor-cut = That cut would leave an error of { DECIMAL($own) }, and another one gets it down to { DECIMAL($least) }. { $go_left ->
    [yes] Try farther to the left.
   *[no] Try farther to the right.
}

same-cut = Here is a close-up of the residuals that remain. Imagine training a second stump on them, with its cut in the **same place**.
    .question = If you repeat the cut, what does the error do?
    .option-baja = It drops again
    .option-igual = It stays put
    .option-sube = It rises
    .why-baja = Look at the new stump: it’s flat, with 0 on both sides. It doesn’t learn from the original points, but from the current residuals.
    .why-sube = It would rise if you added the first stump again, but this one learns from the current residuals. Look at the new stump: it’s flat, with 0 on both sides.
    .hint = What changes when you add 0?
    .then = The first stump already brought each side’s mean residual to 0, so that cut has nothing left to correct. The next stump has to look for a **different** error.
    .paper = You add a whole stump to the chain. Then you fit another to the residuals that are left, with its cut in the same place. What does the error do?

more-stumps = Add two more stumps, one after the other. Each time, look for a long stretch where nearly all the residuals are on the same side of zero, and keep an eye on the error that your cut would leave.
    .nudge = { $stumps ->
        [2] That makes two. The residuals have changed again: take another look and find the third cut.
       *[other] { "" }
    }
    .then = Your chain’s error is **{ DECIMAL($own) }**; the [greedy|voraz] computer’s is { DECIMAL($best) }. Adding up small trees, each trained on the residuals left by the ones before it, is called [boosting|boosting].

# $terms is the three corrections in a row, each written by `term`.
add-up = Here comes a new point, at the vertical line. The mean is { SIGNED($mean) }, and at that spot your three stumps say { SIGNED($first) }, { SIGNED($second) } and { SIGNED($third) }.
    .question = What does your chain predict?
    .why-promedio = You averaged, as in bagging, and landed on the ring. A stump doesn’t give a whole answer: it gives a correction.
    .why-ultimo = That is only the last correction, and lands you on the ring. The earlier stumps still count.
    .why-sin-media = Almost: those are the three corrections. You still need the starting point, the mean, which is the dashed line.
    .otherwise = Not quite. The answer is the height of the green line where the vertical one crosses it. Watch the signs.
    .hint = Start from the mean and apply the three corrections, one after the other.
    .then = { SIGNED($mean) } { $terms } = **{ DECIMAL($answer, places: 2) }**. Nobody votes here: you start from the mean, and each stump adds its correction.
    .paper = The mean is { DECIMAL($mean, places: 2) }. For one point, a chain’s three stumps say { SIGNED($first) }, { SIGNED($second) } and { SIGNED($third) }. What does the chain predict?
term = { $sign ->
    [plus] + { DECIMAL($size, places: 2) }
    [minus] − { DECIMAL($size, places: 2) }
   *[zero] + 0
}

all-at-once = Three friends each place a stump **at the same time**, each with their own sample, as in [bagging|bagging].
    .question = What will happen with their three stumps?
    .option-promedio = Averaged, they will match a chain
    .option-suma = Added up, they will lower the error more
    .option-no = They will fix nearly the same error
    .why-promedio = Look at their average: it’s almost a single step. All three fixed the same error, and nobody fixed the others.
    .why-suma = Look at their sum: all three fix the same error, so together they overshoot.
    .hint = Does each friend know what the others have already fixed?
    .then = In bagging, the trees work separately and are averaged. In boosting, they go **in order** and are **added up**: each needs the residuals left by the one before.
    .paper = Three friends each fit a stump at the same time, each with their own sample, as in bagging. What will happen with their three stumps?

## The picture

wave = The wave and its prediction. Stumps added: { $stumps }
residuals = The residuals that remain
residual-axis = residual
cut = Cut
add = Add
remove = Remove

## After a figure

mse = MSE
if-added = if you add it
mean = mean
# Of a stump.
ordinal = { $number ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $number }th
}
chained = in a chain
friends = the friends

## The class's moves, on the board

class-computer = With three stumps, the computer’s MSE is { DECIMAL($error) }.
class-best = The best chain in the class has { DECIMAL($error) }.

## The formula

formula = Start from the mean, and let each tree h learn the residuals r of the sum so far:
    .derivation = The residual is the gradient of the loss, with its sign changed. Adding it takes a step downhill:
