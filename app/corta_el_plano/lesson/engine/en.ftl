## Around a scene

optional-kicker = { $kicker } · optional
growing = One moment: the trees are growing.
scenes = Scenes
back = Back
skip = Skip
next = Next

## Answering

check = Check
save = Save
vote = Vote
ballot = { $state ->
    [cast] Your vote is saved. You can change it.
    [second] **Second vote:** talk it over with a neighbor.
   *[first] Vote: the answer will appear on the projector.
}
# After an option, for screen readers.
option-mark = { $mark ->
    [right] (correct)
    [wrong] (incorrect)
   *[chosen] (chosen)
}
not-a-number = Type a number. A decimal, a percentage or a fraction will do.
same-number = You already tried that number.
same-work = That is what you already checked. Change something first.
answer-kept = Answer saved.
write-something = Write at least one sentence.
too-long = Your answer is too long. Shorten it to { $most } characters.

## Feedback

awaits-surprise = Done. The whole class will see the new points at once: watch the projector.
right = **That’s right.**
solution = **Answer: { $solution }.**
hint = **Hint:** { $hint }
ask-for-hint = Give me a hint
ask-for-answer = Show the answer

## A row of a class's votes

right-answer = The right answer
other-answer = Another answer
# Students with different exercises made the same mistake.
like = Like “{ $answer }”
## Practice

another = Another exercise
practice = Practice · { $streak } of { $needed }
mastered = **Mastered.** This question no longer trips you up.
stop-practising = Back to the scene

## The formula

the-formula = The formula
with-these-figures = With this scene’s figures:
no-figures-yet = As you go on, this scene’s figures will show here.
