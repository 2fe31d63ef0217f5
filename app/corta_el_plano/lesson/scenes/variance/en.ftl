title = New sample, new tree?
    .topic = Bias and variance
    .idea = [Bias|sesgo] is the error that repeats with any sample; [variance|varianza] is what changes from one sample to the next.
    .note = A dartboard helps: one player’s throws cluster far from the center, and another’s scatter all around it. Leave a question hanging: which player would gain from averaging their throws? The samples are bootstrap samples, which the next scene explains.

## Steps

bet = Your points are a **sample**: you could have gotten different ones. We’ll draw a similar sample at random and train two trees again: one with a single cut, and a **full** one, which keeps cutting until it gets every point right.
    .question = Which tree will change more?
    .option-corte = One cut
    .option-completo = Full tree
    .option-ninguno = Neither

draw = The green line is the **boundary**: where the tree’s answer switches from ink to coral. Take { $samples } new samples and watch how much it moves. Earlier boundaries stay behind, fainter.
    .nudge = { $left ->
        [0] { "" }
        [one] Compare each boundary with the fainter, earlier ones. Draw { $left } more sample.
       *[other] Compare each boundary with the fainter, earlier ones. Draw { $left } more samples.
    }
    .then = The single cut usually moves very little. The full tree changes shape with every sample, though the moons are the same. Depending this much on the points you happen to get is called high [variance|varianza].

test = So is the tree that doesn’t change the better one? Now you see the new points, with a ring around each mistake. Draw { $samples } more samples: do the rings stay put or move around?
    .nudge = { $left ->
        [0] { "" }
        [one] Do the rings stay put or move around? Draw { $left } more sample.
       *[other] Do the rings stay put or move around? Draw { $left } more samples.
    }
    .then = The single cut misses the tips of the moons again and again: a straight line can’t bend, whatever sample you give it. This error that keeps repeating is called [bias|sesgo].

draw-many = A few samples can fool you. Draw { $samples } at once: the more trees miss a point, the darker its ring.
    .then = The one-cut trees score { ACCURACY($simple) } and miss the same points: black rings, **bias**. The full trees score { ACCURACY($whole) } and miss different points: pale rings, **variance**. Remember this: we’ll put it to use.

which-point = In each row, we ask { $trees } trees about one new point. The trees are of one kind, but trained on different samples.
    .question = { $asked ->
        [sesgo] Which point shows bias?
       *[varianza] Which point shows variance?
    }
    .why-sesgo = There, all { $trees } trees give the same wrong answer, though each had its own sample. That is bias.
    .why-varianza = There, some trees are right and some are wrong, depending on their sample. That is variance.
    .why-bien = There, they all give the same answer, and it’s right: there is no error to explain.
    .hint = See whether the answers agree with each other, and then whether they match the point’s true class.
    .then = { $asked ->
        [sesgo] There, all { $trees } trees give the same wrong answer, though each had its own sample. That is bias.
       *[varianza] There, some trees are right and some are wrong, depending on their sample. That is variance.
    }
# An option. $name is a point's letter.
in-row = Point { $name }

## Under each plane, before a figure

sample = sample
changed = answers changed
errors = mistakes
repeated = same as last time
disagreement = two trees disagree on
mean-accuracy = mean accuracy

## The picture

asked-points = The points in the table
frontiers-of = { $kind }: its { $trees } boundaries
point-heading = Point
class-heading = It is
answers-heading = Its { $trees } trees say
answers = { $ink } ink and { $coral } coral
another-sample = New sample
many-samples = 100 samples

## The class's moves, on the board

class-frontiers = The boundaries from the samples drawn
class-disagreement = Two one-cut trees (in black) disagree on { PERCENT($simple) } of the new points; two full trees (in green), on { PERCENT($whole) }.

## Program: its comments, and the labels that it prints

code-pairs = For each point, the pairs of trees
    with different answers.
code-disagree = Disagree:
code-changed = Changed:
code-errors = Mistakes:
code-repeated = Repeated:

## The formula

formula = The squared error, averaged over samples, is the squared bias plus the variance. The bar marks the mean prediction:
    .derivation = Add and subtract the mean prediction, then square. The cross term vanishes. With classes the idea holds, but the sum is not exact.
