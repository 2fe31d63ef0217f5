title = Not too little, not too much
    .topic = Overfitting and underfitting
    .idea = A tree that is too simple [underfits|subajuste]; one that memorizes [overfits|sobreajuste]. New points show you the right balance.
    .note = Take the bet by a show of hands: the deepest tree nearly always gets the most votes. Have students point out its narrow strips and the point behind each one. The curves jump because there are few points: what matters is the U shape, not exactly where its bottom is.

## Steps

bet = These points form two crescent moons. Three trees learn from them, each with a different [depth|profundidad]: the most questions it can ask in a row.
    .question = Which depth will do best on new points?

# The depths 1, $shallow and $deep score $low, $middle and $high on new points.
test = You bet on depth { $bet }. First look at the narrow strips at depth { $deep }: do they follow the shape of the moons, or chase stray points? Now try the trees on the [validation|validacion] points.
    .then = Depth { $shallow } wins, with { ACCURACY($middle) }. Depth 1 is too simple for moons ({ ACCURACY($low) }): that is [underfitting|subajuste]. Depth { $deep } memorized flukes in its points and falls to { ACCURACY($high) }: that is [overfitting|sobreajuste].

deepen = Could another depth be even better? The chart shows the **error**: the share of points that the tree gets wrong. Go through every depth, then stop at the one with the lowest error on **new** points.
    .nudge = { $nudge }
    .then = For these points, it’s depth { $depth }. In training, the error never goes up. On new points it makes a **U**: underfitting on the left, overfitting on the right. Limiting the depth is a brake on the tree. In code, it’s called [max_depth|profundidad].

widen = There is another brake. We go back to depth { $deep }, but require a [minimum number of points in each leaf|tamano-de-hoja], so the tree can’t spend a leaf on one stray point. Go through the values, then stop at the best one.
    .nudge = { $nudge }
    .then = With a minimum of { $leaf }, it gets { ACCURACY($accuracy) } of the new points right. The curve jumps because there are few points, but the idea is the same: tiny leaves memorize, and huge ones underfit. In code, this is [min_samples_leaf|tamano-de-hoja].

# The $nudge of those two steps.
keep-going = The chart shows the **error**: the share that the tree gets wrong. Keep going to the end, then come back to the lowest error on **new** points.
come-back = Now you can see the shape. Go back to the lowest point of the solid curve, the one for new points.

# On new points it scores $before, $if_deeper at the depth $deeper, and $after with the right change.
treat = This tree has depth { $depth }. It scores { ACCURACY($trained) } in training and { ACCURACY($before) } on new points.
    .question = How can it get more new points right?
    .option-mas-fondo = Raise its depth to { $deeper }
    .why-mas-fondo = Look: it memorizes even more, and drops to { ACCURACY($if_deeper) } on new points.
    .option-hojas-mayores = Require { $leaf } points per leaf
    .why-hojas-mayores = Look: nothing changes. Its leaves were already huge, so it doesn’t need a brake.
    .option-nada = Leave it just the way it is
    .why-nada = { $too_simple ->
        [yes] Its two scores are close, but both are low: see how much it misses in training.
       *[no] It hardly misses in training, but that doesn’t count: see its mistakes on new points.
    }
    .hint = Does it already miss a lot in training, or only on new points?
    .then = { $too_simple ->
        [yes] It missed a lot even in training: **underfitting**. With more questions, it goes from { ACCURACY($before) } to { ACCURACY($after) }.
       *[no] It did much better in training than on new points: **overfitting**. With a brake, it goes from { ACCURACY($before) } to { ACCURACY($after) }.
    }
    .paper = A tree of depth { $depth } scores { ACCURACY($trained) } in training and { ACCURACY($before) } on new points. How will it get more new points right?

## The picture

limits = { $leaf ->
    [1] Depth { $depth }
   *[other] Depth { $depth }, at least { $leaf } per leaf
}
# These three stand before a figure.
accuracy = accuracy
accuracy-in-training = training accuracy
accuracy-with-new = new points
chart = The error in training and on new points
training-curve = training
new-curve = new points
depth-axis = maximum depth
leaf-axis = minimum points per leaf
error-axis = error (%)
test-button = Try all three
depth-slider = Maximum depth
leaf-slider = Minimum points per leaf

## The class's moves, on the board

class-depths = Each dot is a student. The best depth is { $depth }, with { ACCURACY($accuracy) } on new points; { $students ->
        [one] { $students } student is there
       *[other] { $students } students are there
    }.

## The formula

formula = Choose the depth D with the least validation error:
    .derivation = The training error, e₀, is no use: one more level only splits leaves, and each piece can repeat the old answer or better it.
