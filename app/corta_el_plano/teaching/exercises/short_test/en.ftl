before = Short test: before
    .topic = Short test
    .idea = Ten questions, with no hints and no grade, to see where you start from.
    .note = Tell them that it is not graded, and that not knowing is normal. Do not go over the answers: the final test asks the same in another way.
after = Short test: after
    .topic = Short test
    .idea = Ten questions, with no hints and no grade, to see what has changed.
    .note = When they finish, you will see the change in the private view or, in a course, under “Grades”.
no-hints = no hints and no grade

## The questions. Each has one wording before the lesson, and another after it

mixing = { $form ->
    [after] A decision tree looks for groups that are not very mixed. Here are three boxes of fruit.
   *[before] A decision tree looks for groups that are not very mixed. Here are three groups of animals.
}
    .question = { $form ->
        [after] Which is the most mixed?
       *[before] Which is the most mixed?
    }
    .option-a = { $form ->
        [after] 80 pears and 20 lemons
       *[before] 90 cats and 10 dogs
    }
    .option-b = { $form ->
        [after] 4 pears and 4 lemons
       *[before] 3 cats and 3 dogs
    }
    .option-c = { $form ->
        [after] 3 pears and 9 lemons
       *[before] 2 cats and 6 dogs
    }
    .idea = Mixing depends on proportions, not on size
weighing = { $form ->
    [after] There are 40 pears and 40 lemons. Question A sets two pears apart, and leaves the rest together. Question B leaves 35 pears with 5 lemons, and 35 lemons with 5 pears.
   *[before] There are 50 cats and 50 dogs. Question A sets one cat apart, and leaves the rest together. Question B leaves 45 cats with 5 dogs, and 45 dogs with 5 cats.
}
    .question = Which does the tree choose?
    .option-a = A: it leaves one group unmixed
    .option-b = Either: both make two groups
    .option-c = B: it sorts nearly all of them
    .idea = Each side of a cut weighs as much as its cases
greedy = { $form ->
    [after] A program tried every cut, took the one with the most gain, and repeated until it made no mistake. It needed 9 cuts.
   *[before] A program builds a tree by choosing, at each step, the question that separates best at that moment.
}
    .question = { $form ->
        [after] Could it be done with 8?
       *[before] Can there be another tree that is as good, with fewer questions?
    }
    .option-a = Perhaps: it never looked beyond each step
    .option-b = No: at each step it chose the best there was
    .option-c = Only if it is given more data to learn from
    .idea = The best cut now does not ensure the best tree
memorizing = { $form ->
    [after] A very deep tree learns from 300 mushrooms, and is right on all 300 about which are poisonous.
   *[before] A very large tree learns from 200 emails, and is right on all 200 about which are spam.
}
    .question = { $form ->
        [after] What do you expect with new mushrooms?
       *[before] What do you expect with new emails?
    }
    .option-a = It will be right always, or nearly
    .option-b = It will beat any smaller tree
    .option-c = There is no telling without trying new cases
    .idea = Getting seen cases right does not tell how new ones will go
leaf = { $form ->
    [after] One leaf of a tree has 60 people who bought and 20 who did not. A new person falls in that leaf.
   *[before] At the end of one branch of a tree there were 70 days with rain and 30 without. Today falls in that branch.
}
    .question = { $form ->
        [after] What does the tree say about them?
       *[before] What does the tree say about today?
    }
    .option-a = { $form ->
        [after] They will buy for certain
       *[before] It will rain for certain
    }
    .option-b = { $form ->
        [after] They will buy, about 3 times in 4
       *[before] It will rain, about 7 times in 10
    }
    .option-c = Nothing, because the group is mixed
    .idea = A leaf gives a probability, not a certainty
replacing = { $form ->
    [after] From a table of 300 rows you draw one at random, and it can come up again. You do that 300 times.
   *[before] From a bag of 100 numbered tokens you draw one, note it and put it back. You do that 100 times.
}
    .question = { $form ->
        [after] About how many different rows come up?
       *[before] About how many different tokens do you note?
    }
    .option-a = { $form ->
        [after] About 190
       *[before] About 63
    }
    .option-b = { $form ->
        [after] About 300
       *[before] About 100
    }
    .option-c = { $form ->
        [after] About 100
       *[before] About 33
    }
    .idea = Drawing with replacement repeats some cases and misses others
voting = { $form ->
    [after] You train 51 trees on the same data, with nothing random. Each gets 7 cases in 10 right, and they vote.
   *[before] A tree gets 8 cases in 10 right. You make 101 exact copies of it, and they decide by majority.
}
    .question = How well does the group do?
    .option-a = Nearly every case is right
    .option-b = A little better than one tree
    .option-c = The same as one tree
    .idea = Voting helps only if the mistakes differ
columns = { $form ->
    [after] In a random forest, the table’s best column is not available at many of the cuts.
   *[before] In a group of trees that vote, each question may look at only some of the columns, chosen at random.
}
    .question = What is that for?
    .option-a = To make each tree more accurate
    .option-b = To make the trees less alike
    .option-c = To throw out the useless columns
    .idea = A forest draws columns so that its trees differ
residuals = { $form ->
    [after] In a boosting model, a trip takes 50 minutes, and the trees so far predict 35 together.
   *[before] A method adds trees one after another, and each corrects the earlier ones. A house is worth 100, and the sum so far is 80.
}
    .question = { $form ->
        [after] What does the next tree try to predict for that trip?
       *[before] What does the next tree try to predict for that house?
    }
    .option-a = { $form ->
        [after] 15
       *[before] 20
    }
    .option-b = { $form ->
        [after] 50
       *[before] 100
    }
    .option-c = { $form ->
        [after] 42
       *[before] 90
    }
    .idea = In boosting, each tree learns what is still missing
cause = { $form ->
    [after] A model predicts the damage from a fire. Its most important column is “firefighters sent”.
   *[before] A model predicts how many people get sunburned at the beach. Its most important column is “ice creams sold”.
}
    .question = What can you conclude?
    .option-a = { $form ->
        [after] Fewer firefighters would mean less damage
       *[before] Fewer ice creams would mean fewer burns
    }
    .option-b = The model is badly made, and predicts badly
    .option-c = The model leans heavily on that column
    .idea = Important for predicting is not the same as a cause

## What changed. A change is in percentage points

report = Short test: what changed
whole = With both tests: **{ $students }**. Their score went from **{ PERCENT($before) }** to **{ PERCENT($after) }**, and the change may lie between { $low } and { $high } points. { $is_clear ->
    [yes] That is more than chance usually gives.
   *[no] With so little data, it could be chance.
}
with-one = With only one, who are left out: { $count }.
caution = **This is not a validated instrument.** A language model wrote the questions, and nobody has checked that the two forms are equally hard. Guessing gets one in three right. The intervals are of { PERCENT($level) }, and a change is in bold when chance would seldom give it.
column-idea = Idea
column-student = Student
column-before = Before
column-after = After
column-change = Change
interval = (from { $low } to { $high })
by-student = By student
