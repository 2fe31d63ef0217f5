title = Hiding columns
    .topic = Random forest
    .idea = A [random forest|bosque-aleatorio] is bagging with a random draw, at each cut, of the columns it may use. That makes its trees less alike.
    .note = Remind students that the rows are people, and that women and children went into the lifeboats first. Don’t promise higher accuracy: here the forest ties with bagging, or falls a little short with other seeds, and on the glass table it gains little. With only two columns, as on the plane, the two hardly differ.

## Steps. $column is the sex column's name, and $alike the trees that start with it.

bet = Each row was a real person aboard the Titanic in 1912. The task is to guess whether they survived. Instead of x and y, there are { $columns } columns, or features, to ask about. The fare is what they paid.
    .question = With [bagging|bagging], how many of { $trees } trees will start with the same column?
    .option-20 = About 20
    .option-60 = About 60
    .option-100 = All

plant-trees = Each of the { $trees } trees gets its own bootstrap sample. Plant them: each tree will line up beside the column of its first question, the [root|raiz].
    .then = **{ $alike } of { $trees }** start with “{ $column }”: women went into the lifeboats first, and that shows in any sample. Trees that are alike make the same mistakes, and voting fixes little.

hide = Force them to vary. Before each cut, { $drawn } columns are drawn at random and **the rest are hidden**. Of those it can see, the tree uses the one with the most [gain|ganancia]. Make { $cuts } cuts in a row this way, in one tree.
    .then = At the first cut, “{ $column }” was hidden, and the tree had to find another clue. But that column wasn’t lost: it came up at cut { $back }. **There is a new draw at every cut.**

hide-more = Now with all { $trees } trees. If they see all { $columns } columns, it’s the same bagging as before. Hide columns until only **{ $drawn } are visible**, and watch where the trees start.
    .then = With { $drawn } visible, only { $alike } trees start with “{ $column }.” Bagging with this draw of columns is a [random forest|bosque-aleatorio]. The number of visible columns is called [max_features|max-features].

# $forest, $one_draw and $no_draw are the trees' letters.
which-tree = Here are three trees, each with its own bootstrap sample. In green are the columns that each could see at each of { $cuts } cuts.
    .question = Which one is from a random forest?
    .option-corte = Tree { $forest }
    .option-arbol = Tree { $one_draw }
    .option-bagging = Tree { $no_draw }
    .why-arbol = Tree { $one_draw } drew columns just once, for the whole tree. If it gets weak columns, it will never see the good ones.
    .why-bagging = Tree { $no_draw } always sees every column. It drew only its rows: that is plain bagging.
    .hint = When does a forest draw its columns?
    .then = A forest draws rows **once per tree** and columns **at every cut**. So its trees vary, but none loses a column for good.

expect = These are the figures for bagging with { $trees } trees, measured [out-of-bag|fuera-de-bolsa]. The forest’s are still to come.
    .question = What do you expect from hiding columns?
    .option-variedad = Trees that are less alike
    .option-cada-uno = Trees that each do better alone
    .option-voto = A vote that does much better
    .why-cada-uno = Sometimes you hide their best question. A tree on its own doesn’t improve: it goes from { ACCURACY($bagging_tree) } to { ACCURACY($forest_tree) }.
    .why-voto = Not here: { ACCURACY($bagging_vote) } with bagging and { ACCURACY($forest_vote) } with the forest. It’s nearly a tie.
    .hint = Think about what changed when you moved the slider.
    .then = The trees **disagree a little more**, and that is the aim. Here the two votes tie; on other tables, the forest wins by a little. You have to measure it.
    .paper = A random forest is bagging that hides columns at random at each cut. What do you expect from hiding them?

## The picture

# It may break at the soft hyphen, on a phone.
survived = sur{ "\u00AD" }vived?
rows-shown = { $shown } of the { $rows } training rows.
roots = Each tree’s first question
piles = Trees that start with each column.
pile = { $name }: { $trees }.
gains = The gain of each visible column
cut-made = Cut { $number }: sees { $seen }; uses { $used }.
no-cuts = There are no cuts yet.
cut-number = cut { $number }
hidden = hidden
tree = Tree { $letter }
cut-sees = Cut { $number }: { $seen }.
cuts-heading = cut
kind = { $kind ->
    [corte] forest
    [arbol] one draw
   *[bagging] bagging
}
disagreement = Two trees disagree
alone = One tree’s accuracy
together = The vote’s accuracy
measure = { $known ->
    [yes] { $name }: { ACCURACY($bagging) } with bagging, { ACCURACY($forest) } in the forest.
   *[no] { $name }: { ACCURACY($bagging) } with bagging.
}
unknown = ?
plant = Plant the trees
cut = Draw and cut
on-view = Columns visible at each cut

## The class's moves, on the board

numbered = { $number }: { $name }
class-roots = With “{ $column }” hidden, each tree started with the best column it drew.
root-axis = column of the first cut
students-axis = students

## Program: its comments, and the labels that it prints

code-stumps = The first question is enough.
code-roots = Start with { $column }:
# $model is the name of its variable.
code-vote = The vote ({ $model }):

## The formula

formula = The variance of the mean of B trees with correlation ρ. More trees do not remove the first term. Showing only m of the d columns lowers ρ.
    .derivation = It comes from adding B variances and B(B − 1) covariances:
