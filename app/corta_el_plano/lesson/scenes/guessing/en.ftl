title = Guess the color
    .topic = Classification
    .idea = To [classify|clasificar] is to guess a new point’s [class|clase] from the [training|entrenamiento] points.
    .note = Ask how they decided: nearly everyone looks at the neighbors. The third point divides the room, and shows that no rule is always right. Ask for their own examples: what would x, y and the color be for an email, a fruit or a blood test?

## Steps

# The $verdict of the next two steps. $truth is a class's name.
verdict = { $right ->
    [yes] **Yes, it was { $truth }!**
   *[no] **It was { $truth }.**
}

first = **Hello!** In this game you’ll find out how a computer learns to guess: whether an email is spam, whether a mushroom is poisonous… You go first. These points come in two colors, ink (dark blue) and coral, and here is a new one: the **?**. What color do you think it is?
    .then = { $verdict } The points around it were the clue. A point’s color is its [class|clase], and guessing it is called [classifying|clasificar]. Press “Next” to go on.

# $guessed of the $asked points have been guessed, counting the first step's.
two-more = Imagine that each point is a mushroom: **x** is its width, **y** is its height, and the coral ones are poisonous. Two more are coming, one at a time. Which class is the first?
    .nudge = { $guessed ->
        [2] { $verdict } Here comes the other one, and it’s harder. What do you say?
       *[other] { "" }
    }
    .then = { $verdict } It fell between the two groups, where it’s easy to be wrong. You got { $hits } of { $asked }. Your clues were { $points } points whose class is known: they are the [training|entrenamiento] data.

ask = A computer can’t see the picture, but it can ask yes-or-no questions. Put yourself in its place. There is a new point, and it is **hidden**. Ask it both questions, and watch where it could be. The sign ≤ means “less than or equal to.”
    .then = It said “no” twice, so **x > { $x }** and **y > { $y }**. You still can’t see the point, but now you know it is in the yellow zone.

decide = The hidden point is in the yellow zone, and you are out of questions.
    .question = What is your best guess?
    .option-zona = Coral: the most common in the zone
    .option-plano = Ink: the most common in the plane
    .why-plano = That made sense before you asked. Now you know it isn’t among the crossed-out points, so they no longer count.
    .option-igual = Either one: the zone has some of each
    .why-igual = It has some of each, but not half and half: see how few of its { $points } points are ink. They are circled.
    .hint = Count the points of each color inside the zone.
    .then = In the zone, { $coral } of { $points } are coral, and so was the hidden point. That is the game for the whole lesson: find **a few yes-or-no questions** that get new points right.
    .paper = Ink is the commonest class on the whole plane, but in one zone { $coral } of its { $points } points are coral. A new point falls in that zone. What is it best to call it?

## The picture

new-point = A new point. The closest to it are { $tally }
zone = The zone where it could be has { $tally }
it-is = It’s { $name }
ask-button = { $asked ->
    [yes] { $axis } ≤ { $at }? No
   *[no] { $axis } ≤ { $at }?
}

## The class's moves, on the board

class-votes = Beside each new point is what the class said.
class-hits = Right on the hardest one: { $hits } of { $students }.

## The formula

formula = In a zone R with n points, the prediction is the commonest class k:
    .derivation = If you always say k, you miss all the others. The error is least with the largest share:
