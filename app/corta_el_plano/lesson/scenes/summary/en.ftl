title = What you know now
    .topic = Forest versus boosting
    .idea = In a forest, independent trees vote; in boosting, a chain of trees correct one another.
    .note = A good answer says that in a forest each tree grows on its own, from its own sample, and they vote at the end; in boosting each tree learns what the earlier ones got wrong, and they are added up. The summary prints on one page.

## Steps

teams = Here are the lesson’s two teams, on the same moons. The forest votes, and boosting corrects. Take them from one tree up to { $trees }, and watch **how each team starts** and what each tree adds.
    .then = The team that votes starts with one deep, very confident tree, and the rest smooth out its quirks. The team that corrects starts with one small, timid tree, and each tree after it fixes a little of what is left.

difference = If you can explain it, you understand it. Think about how each tree is trained, and how they are combined at the end.
    .question = How are a forest and boosting different?
    .then = Compare yours with this. In a [forest|bosque-aleatorio], each tree grows on its own, from its own sample, and they all vote. In [boosting|boosting] they form a chain: each learns the [residuals|residuo] of the ones before, and they are added up. You can still edit your answer.
    .paper = How are a forest and boosting different?

sheet = Here is your lesson on one page: each idea, and where you stumbled.

## The picture

# The $team of the next two messages.
voting = Voting
correcting = Correcting
team-plane = { $team } with { $trees ->
        [one] { $trees } tree
       *[other] { $trees } trees
    }
team-score = **{ $team }** · { ACCURACY($accuracy) } on new points
size = Trees on each team

## The class's moves, on the board

class-axis = student
trees-axis = trees
class-writings = { $answers ->
    [one] { $answers } written answer
   *[other] { $answers } written answers
}

## The formula

formula = A forest averages trees that each grow on their own, which lowers the variance:
    .derivation = Boosting adds trees that learn the error of those before, which lowers the bias:
