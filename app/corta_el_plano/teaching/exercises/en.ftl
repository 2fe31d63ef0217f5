title = { $title }
    .topic = Your teacher's question
    .idea = { $title }
    .note = This is one of your own questions. Go on to see the votes.
# Its values are the teacher's own texts. $a to $e are the reasons of the options.
step = { $kind ->
    [goal] **The goal:** errors, { $errors } at most; cuts, { $cuts } at most.
   *[other] { "" }
}
    .question = { $question }
    .then = { $then }
    .hint = Look at the page again, and change one thing at a time.
    .why-a = { $a }
    .why-b = { $b }
    .why-c = { $c }
    .why-d = { $d }
    .why-e = { $e }
    .otherwise = { $kind ->
        [goal] That tree does not meet the goal yet.
       *[other] That is not the number.
    }
not-that = That is not the one.
made = cuts: { $cuts }, errors: { $errors }
no-cuts = no cuts
cuts = { $count ->
    [one] cut
   *[other] cuts
}
errors = { $count ->
    [one] error
   *[other] errors
}
page-damaged = This question's page could not be opened.

## Why an exercise cannot be given yet

needs-question = The question is missing.
needs-options = Type at least two different options, and mark the right one.
goal-out-of-reach = Neither your cuts nor the machine's meet that goal. Make it easier, or meet it yourself in “Plane” before you add the page.
not-a-number = “{ $typed }” is not a number, or it can be read in two ways. Type it with no thousands separator.
bad-goal = The errors and the cuts are whole numbers, and the cuts go from 1 to { $most }.
