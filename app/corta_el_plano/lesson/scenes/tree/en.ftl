title = Each cut is a question
    .topic = Decision tree
    .idea = A [decision tree|arbol-de-decision] is a chain of questions: each point goes down from the [root|raiz] to a [leaf|hoja], which gives it its class.
    .note = The plane and the tree are the same object: point to a region and ask for its leaf, and the other way around. The usual misconception is that every cut crosses the whole plane, so that every point answers every question.

## Steps. A cut is written as “x ≤ 3.6”, and $leaf is a class's name

second-cut = { $moved_first ->
        [yes] You moved the first [cut|corte], and some mix remains. **Make another**
       *[no] The best [cut|corte] is already made, and its right side is still mixed. **Cut that side**
    }: choose a direction and tap the plane where you want to cut. Watch what happens to the diagram of questions.
    .then = Your cut divides **only its own region**, and adds one question below another. You have made a [decision tree|arbol-de-decision]. It grows downward: the first question is its [root|raiz].

drag = Each point goes down the tree by answering yes or no. **Drag one of the cuts** on the plane and let go: you’ll see points change paths.
    .then = Each box at the end is a [leaf|hoja], and each leaf is a region of the plane: they hold the same points. { $tied ->
        [yes] A leaf answers with its most common class. In a tie, it answers ink.
       *[no] A leaf answers with its most common class.
    }
nothing-to-separate = That would leave the second cut with no points to separate.

# The $point of the next two steps.
coordinates = x = { DECIMAL($x, places: 1) } and y = { DECIMAL($y, places: 1) }

lead = Here comes a new point, with { $point }. Guide it from the root to its leaf by answering for it. { $arrived ->
        [yes] { "" }
       *[no] **Is { $cut }?**
    }
    .nudge = { $answered ->
        [0] { "" }
       *[other] Good: it goes down that branch. Remember, { $point }. Now, **is { $cut }?**
    }
    .then = Its leaf is { $leaf }, so the tree says **{ $leaf }**. It took just { $answered ->
        [one] { $answered } question
       *[other] { $answered } questions
    }, with no need to look at the plane. That is how a computer classifies.
wrong-branch = Look again. The question is **{ $cut }?**, and this point’s { $axis } is { DECIMAL($value, places: 1) }: { $is_beyond ->
        [yes] that is over the threshold
       *[no] that is not over the threshold
    }.

how-many = Here comes another point, with { $point }. This time, guide it in your head.
    .question = How many questions does it answer?
    .option-una = One
    .why-una = After the root, your point is in the shaded region, which isn’t a leaf yet: another cut divides it.
    .option-dos = Two
    .why-dos = The question “{ $second }?” divides only the shaded region, not the whole plane. Is your point in there?
    .option-tres = Three
    .why-tres = There are three leaves, but leaves don’t ask: they give the answer. Count only the questions that your point goes through.
    .hint = Start at the root, follow the point’s branch, and stop when you reach a leaf.
    .then = { $questions ->
        [1] It answers “{ $first }?” and reaches a leaf that says { $leaf }.
       *[other] It answers “{ $first }?”, then “{ $second }?”, and reaches a leaf that says { $leaf }.
    } Each point answers only the questions on **its own path**: one for some points, two for others.
    .paper = A tree first asks: { $first }? If so, it reaches a leaf. If not, it asks: { $second }? Then it reaches a leaf. How many questions does a point with { $point } answer?

## The picture

yes = Yes
no = No

## The class's moves, on the board

class-trees = Only the root divides the whole plane. Every other cut divides its own region.

## The formula

formula = The tree has M leaves, each with its region R and its answer c. The bracket is 1 only for the point’s region:
    .derivation = Each of the s cuts turns one leaf into two, and each of the D levels can double them:
