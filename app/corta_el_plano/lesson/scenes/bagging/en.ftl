title = Let them vote
    .topic = Bagging
    .idea = In [bagging|bagging], each tree learns from its own sample and they all vote: the mistakes they don’t share cancel out.
    .note = The board shows the class’s forest: the vote of everyone’s trees. Before you reveal it, ask whether it will beat the average tree, and whether it will beat the best. It usually beats the average; it doesn’t always beat the best, but nobody knew in advance which that would be.

## Steps

# $left is the sentence on how many mixed leaves remain, or nothing.
cut-sample = This is your [bootstrap|bootstrap] sample: a point marked “×2” counts twice, and the hollow points weren’t drawn. Keep cutting until you get all the solid points right. “Best cut” is still there to help.
    .nudge = { $left }
    .then = Now you have a tree that knows its sample by heart, and has high [variance|varianza]: with another sample it would have turned out differently. That is just what we’ll put to use.

join-trees = Other trees have learned from other samples. Add { $others } of them. At each spot on the plane, each tree casts **one vote** and the majority wins. The more they agree, the stronger the color.
    .nudge = { $joined ->
        [2] The areas with no color are **ties**: as many votes for ink as for coral. Add another tree.
        [3] With three votes and two classes, there can’t be a tie. Add one more.
       *[other] { "" }
    }
    .then = Each tree is a **model**, and several models that decide together are an [ensemble|ensamble]. When each has its own bootstrap sample and they vote, that is [bagging|bagging]. Where they tie (in white), we give the win to the first class, ink.

count-votes = Here comes a new point, the black one. In each tree, look at the color of the leaf it lands in.
    .question = What does the ensemble answer?
    .option-tinta = Ink, by majority
    .option-coral = Coral, by majority
    .option-empate = Ink, by tiebreak
    .otherwise = The votes are { $ink } for ink and { $coral } for coral. { $tied ->
        [yes] Neither has a majority.
       *[no] There is a majority, and every vote counts the same.
    }
    .hint = In a tie, the first class wins.
    .then = The votes are { $ink } for ink and { $coral } for coral. { $tied ->
        [yes] The tiebreak is only a convention: with many trees, it’s hardly ever needed.
       *[no] The majority wins.
    }
    .paper = The trees’ votes: { $ink } for ink and { $coral } for coral. Ties go to ink. What does the ensemble answer?

bet = Each of these trees [overfits|sobreajuste] its sample. We’re going to put { $trees } together. Will their quirks add up, or cancel out?
    .question = On new points, how will the vote compare with a typical tree?
    .option-peor = Worse
    .option-igual = The same
    .option-mejor = Better

# The student is $lucky if their own tree does as well as the vote.
grow = Go up to { $trees } trees. Watch what happens to the narrow strips on the plane, and to the [accuracy|acierto] on new points: does it ever tumble, as it did with depth?
    .then = A typical tree scores { ACCURACY($mean) }; { $lucky ->
        [yes] yours, with some luck, { ACCURACY($own) }
       *[no] yours, { ACCURACY($own) }
    }; the vote, **{ ACCURACY($vote) }**. One tree’s quirks are outvoted by the rest. Adding trees doesn’t overfit: the curve levels off.

who-gains = The moons are back, with their { $trees } trees of each kind. Dark rings are mistakes that many trees repeat.
    .question = Which trees will voting help?
    .option-simples = One-cut trees: more room to improve
    .option-completos = Full trees: their mistakes vary
    .option-ambos = Both kinds: voting always helps
    .why-simples = The one-cut trees score { ACCURACY($simple) }, and their vote scores { ACCURACY($simple_vote) }. If nearly all of them miss a point, so does the majority.
    .why-ambos = The one-cut trees score { ACCURACY($simple) }, and their vote scores { ACCURACY($simple_vote) }. Voting can’t fix a mistake they share.
    .hint = Which trees go wrong in different places?
    .then = The full trees rise from { ACCURACY($whole) } to **{ ACCURACY($whole_vote) }**; the one-cut trees stay at { ACCURACY($simple_vote) }. Voting reduces [variance|varianza], not [bias|sesgo].
    .paper = You have { $trees } one-cut trees, which miss the same points, and as many full trees, which miss different points. Which will voting help?

## The picture

own-sample = Your sample and your cuts
own-tree = Yours
tree = Tree { $number }
falls-in = The point lands in a leaf that says { $name }
# Before a class's name.
votes = votes
vote-of = { $trees ->
    [one] The vote of { $trees } tree
   *[other] The vote of { $trees } trees
}
vote-accuracy = { $trees ->
    [one] { $trees } tree: **{ ACCURACY($accuracy) }**
   *[other] { $trees } trees: **{ ACCURACY($accuracy) }**
}
accuracy-chart = The vote’s accuracy by number of trees
trees-axis = trees
accuracy-axis = accuracy (%)
any-tree = a typical tree
the-vote = the vote
one-tree = one tree
their-vote = their vote
add-tree = Add a tree
voters = Trees that vote

## The class's moves, on the board

class-plane = The points, with no trees yet
class-no-trees = Nobody has cut their sample yet.
class-vote = On new points, the class’s vote ({ $trees ->
    [one] { $trees } tree
   *[other] { $trees } trees
}) scores { ACCURACY($vote) }. Taken one by one, the mean is { ACCURACY($mean) } and the best is { ACCURACY($best) }.

## Program: its comments, and the labels that it prints

code-one-fewer = One fewer, to make room for yours.
code-tie = In a tie, class 0 wins.

## The formula

formula = B trees vote, and the class with the most votes wins:
    .derivation = If they were independent their variances would add, and that of the mean would be divided by B. The bias stays the same.
