title = Predicting a number
    .topic = Regression and MSE
    .idea = In [regression|regresion], each leaf predicts the mean of its points, because that gives the lowest [MSE|mse].
    .note = Ask for examples of numbers to predict: a price, a temperature. Stress the residual’s sign, because boosting uses it to know which way to correct. For the leaf, many choose the most frequent value, as if classes were still being voted on.

## Steps

place-line = So far you have predicted a class. Now it’s a **number**: the height of each point on this wave. Start with the simplest thing, a flat line that gives the same answer for every point. Drag it to where you think it misses by the least.
    .then = Predicting a number is called [regression|regresion]. Each stick shows how far off you are at one point. That is its [residual|residuo]: the **actual value minus the prediction**.

residual = Here is another line, which predicts { DECIMAL($line, places: 1) } for every point. The marked point’s actual value is { DECIMAL($real, places: 1) }.
    .question = What is its residual?
    .why-signo = That is the stick’s length, but you also need its direction: to get from the line to the point, you go **down**.
    .why-valor = That is the point’s height measured from zero, the dark stretch. The residual is measured from the line.
    .otherwise = Not quite. Follow the thick stick: it starts at the line and ends at the point.
    .hint = Actual minus prediction: { DECIMAL($real, places: 1) } − { DECIMAL($line, places: 1) }.
    .then = { DECIMAL($real, places: 1) } − { DECIMAL($line, places: 1) } = **{ DECIMAL($residual, places: 1) }**. The sign tells you which way to correct. If it’s negative, you overshot and need to go down; if it’s positive, you need to go up.
    .paper = A model predicts { DECIMAL($line, places: 1) } for a point whose value is { DECIMAL($real, places: 1) }. What is its residual?

tune-line = If you added up the residuals, the positive ones would cancel the negative ones. So we measure the error like this: **square** each residual, then take the mean. Move the line to make that error as small as you can.
    .then = Your line has an error of { DECIMAL($error) }. This measure is the [mean squared error, or MSE|mse]. The lowest possible, **{ DECIMAL($least) }**, comes right at the **mean** of the heights, which here is { DECIMAL($mean, places: 2) }.

# $terms is the leaf's values as a sum: “1 + 1 + 2 + 8”.
leaf = A tree cuts up the points and puts a flat line in each [leaf|hoja]. Here are eight points, with their values, and one cut.
    .question = What number should the left leaf predict to get the lowest MSE?
    .why-repetido = With classes, the most frequent one wins, but with numbers it matters **how far** off you are. Look at the longest stick, and square it.
    .why-centro = That is halfway between the extremes, but all four points count. The sticks above add up to { $above } and those below to { $below }: the best line makes them equal.
    .why-todos = That is the mean of all eight. Each leaf looks only at **its own** points: those on the right have their own line.
    .otherwise = You can do better. At what height was the best line for the wave?
    .hint = The best flat line is the mean of the leaf’s points.
    .then = The mean: ({ $terms }) / { $points } = **{ WHOLE($mean) }**. That is how a tree predicts numbers: each leaf answers with the mean of its points.
    .paper = A leaf holds points with these values: { $values }. What number should it predict for the least squared error?

## The picture

wave = A wave of { $points } points and a flat line at { SIGNED($height) }
valley = The error at each height of the line
leaves = Left of the cut: { $left }. Right of it: { $right }
left-leaf = left leaf
right-leaf = right leaf
height = Height of the line

## After a figure

real = actual
prediction = prediction
error = error
mse = MSE
left-error = MSE on the left

## The class's moves, on the board

mean-line = the mean
class-best = The best line is the mean, { DECIMAL($mean, places: 2) }, with an MSE of { DECIMAL($error) }.
class-by-eye = The best one placed by eye has { DECIMAL($error) }.

## Program: its comments, and the labels that it prints

code-same-for-all = the same for all
code-leaves = Each leaf’s values.
code-leaf-error = Leaf MSE:

## The formula

formula = The error of predicting c is the mean of the squared residuals:
    .derivation = At the minimum, its derivative with respect to c is 0. That gives the mean:
