title = The real exam
    .topic = Validation
    .idea = Getting the training points right proves nothing: a model is judged on new points, in [validation|validacion].
    .note = Let them celebrate their { PERCENT(1) } before they hand it in. Afterward, ask whether they would pass an exam by memorizing the homework answers. Some points have had their class flipped on purpose: have students find the leaves that they spent on those.

## Steps. There are $training points to learn from, and $new ones kept apart

build = Now for a whole [tree|arbol-de-decision]: keep cutting until all the [leaves|hoja] are [pure|pura] and no mistakes are left. Tap the plane where you want to cut. If you get stuck or tired, press “Best cut.”
    .nudge = { $what_is_left }
    .then = Not one mistake, with { $cuts ->
        [one] { $cuts } cut
       *[other] { $cuts } cuts
    }! The share of points that a tree classifies correctly is its [accuracy|acierto]. Yours gets { $training } of { $training }, or **{ PERCENT(1) }**.

bet = We set aside { $new } more points from the same source. Your tree hasn’t seen them, and you won’t be able to change it anymore.
    .question = What will its accuracy be on them?
    .option-100 = { PERCENT(1) }
    .option-95 = { PERCENT(0.95) }
    .option-85 = { PERCENT(0.85) }
    .option-50 = { PERCENT(0.5) }

hand-in = For each new point, your tree will answer with the color of the leaf it lands in. The new points will be small and hollow, with a ring around each mistake.
    .then = It misses { $wrong } of { $new }: its accuracy is **{ ACCURACY($accuracy) }**. It memorized your points, even the unusual ones. That is why we set new points aside for its exam. This is called [validation|validacion].

promise = Someone wants to use your tree on { $crowd } more points from the same source.
    .question = Out of { $crowd }, about how many will it get wrong?
    .why-entrenamiento = It is perfect only on the { $training } points you built it with. The ones to come will be new to it.
    .why-sin-escalar = It misses the { $wrong } marked ones, but that is out of only { $new }. Now there are { $crowd }.
    .why-aciertos = That is how many it will get right. The question asks for mistakes, like the marked ones.
    .otherwise = Not quite. Look at how it did on points it hadn’t seen.
    .hint = It misses { $wrong } out of every { $new } new points.
    .then = It misses { $wrong } out of every { $new }: about { $expected }. That { PERCENT(1) } promised nothing. { $rival ->
        [short] A tree with just two cuts, which doesn’t even get all your points right, scores { ACCURACY($rival_accuracy) } on the new ones!
       *[greedy] Yours did well: the computer’s tree, which also gets every training point right, scores { ACCURACY($rival_accuracy) } on the new ones.
    }
    .paper = A tree gets all its training points right, and { $wrong } of { $new } new points wrong. Of another { $crowd } from the same source, about how many will it get wrong?

# The greedy tree has $greedy cuts, and the other one $fewest.
greedy = The computer is [greedy|voraz]: it always picks the cut with the most [gain|ganancia]. That way it needs { $greedy } cuts to get every point right.
    .question = Can it be done with fewer?
    .option-optimo = No: each cut was the best possible one
    .why-optimo = Each was the best at that moment, with no thought for the next ones. Look at the other tree: { $fewest } cuts.
    .option-peor-corte = Yes, using a cut that gains less
    .option-mezcladas = Only if a leaf is left mixed
    .why-mezcladas = Look at the other tree: { $fewest } cuts, and all its leaves are pure.
    .hint = Compare the gains of their first cuts.
    .then = The other tree accepts a smaller gain along the way, and finishes in { $fewest } cuts. Always taking the best step doesn’t guarantee the best path. We use the greedy method because trying every tree would be far too slow.
    .paper = By always picking the cut with the largest gain, the machine needs { $greedy } cuts to get every point right. Could fewer be enough?

## The picture

examined = Your tree misses { $wrong } of the { $new } new points
hand-in-button = Hand in my tree
# These four follow a figure.
cuts = { $cuts ->
    [one] cut
   *[other] cuts
}
classified = correct
in-training = in training
with-new = on new points
greedy-tree = Greedy tree
other-tree = Another tree
# These two stand before a figure.
cut-count = cuts:
first-gain = the first gains

## The class's moves, on the board

class-cuts = Everyone’s cuts
class-scores = { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    } with { PERCENT(1) } in training. On new points, the mean is { ACCURACY($mean) } and the best is { ACCURACY($best) }.
class-unfinished = Nobody has finished their tree yet.

## Program: its comments, and the labels that it prints

code-cuts = Cuts:

## The formula

formula = The validation error is the share that the tree f gets wrong of m points that it never saw:
    .derivation = Each new point is missed with probability e, independently of the others. The misses are binomial, with this mean and this margin:
