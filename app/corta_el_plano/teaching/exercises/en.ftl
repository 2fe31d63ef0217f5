title = { $title }
    .topic = Your teacher's question
    .idea = { $title }
    .note = This is one of your own questions. Go on to see the votes.
# Its values are the teacher's own texts. $a to $e are the reasons of the options.
step = { $kind ->
    [goal] **The goal:** errors, { $errors } at most; cuts, { $cuts } at most. Check only once you meet it: each check is a try.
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
        [goal] That tree does not meet the goal.
       *[other] That is not the number.
    }
not-that = That is not the one.
made = cuts: { $cuts }, errors: { $errors }
goal-met = Meets the goal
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
## The five that come ready. Each message is the title

ready-criteria = Gini or entropy
    .question = Trial 1 is a Titanic tree with Gini. Change only “Criterion” to entropy, and run it. What do you conclude?
    .option-a = They do about the same: they differ by less than they vary
    .why-a = Both criteria measure mixing, and they nearly always pick the same cuts. Depth matters far more.
    .option-b = Gini is better, because its mean comes out higher
    .why-b = It is a little higher, but compare that lead with each trial’s ±.
    .option-c = Entropy is better, because it uses more information
    .why-c = Both use the same shares. Look at the means of the two trials.
ready-noise = Noise fools importance
    .question = Answer the page’s two guesses: the second adds a column of noise. Compare its place in the two charts. What would you do with it?
    .option-a = Drop it: on new rows, shuffling it loses nothing
    .why-a = The noise has many different values, and the trees use it to memorize. That earns it Gini importance, but is no use for predicting.
    .option-b = Keep it: its Gini importance beats that of real columns
    .why-b = That importance is measured on the training rows. Look at the other chart.
    .option-c = Keep it, and drop the columns that rank below it
    .why-c = They include the ticket’s class, which does matter when it is shuffled.
ready-out-of-bag = Out of bag and the test
    .question = The four trials are ever deeper forests. For each, note its out-of-bag accuracy and open the test (here we are only looking, not choosing). What do you see?
    .option-a = They go together: up, and a little down with no limit
    .why-a = They are never more than two points apart. Out of bag lets you choose without spending the test.
    .option-b = Out of bag nears 100% while the test falls
    .why-b = That is what training accuracy does. Out of bag, only the trees that never saw the row get to vote.
    .option-c = Both always get better with more depth
    .why-c = Compare trial 3 with trial 4.
ready-disagreement = Two forests that disagree
    .question = These two forests score about the same. At the end of the page, compare trial 1’s answers with trial 2’s. On how many rows do they disagree?
    .then = That is one person in ten. Two models with the same score do not get the same rows right.
ready-confusion = Which classes get confused
    .question = This forest tells where a shard of glass comes from. By the confusion matrix, which two classes does it mix up most often?
    .option-a = Float window and non-float window
    .why-a = They are two ways of making almost the same glass. To see it, add the two cells where they cross.
    .option-b = Car window and float window
    .why-b = It often misses car windows, but there are few of them. Add the two cells of each pair.
    .option-c = Container and headlamp
    .why-c = It hardly ever mixes those up. Look for the largest numbers off the diagonal.
