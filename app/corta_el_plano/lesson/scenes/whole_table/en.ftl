title = You against the machine
    .topic = A tree on a table
    .idea = A table is cut just as the plane is, but first you have to choose the column.
    .note = Let them choose by eye before they press “Best cut”. At the end the whole class’s trees vote: if nearly all ask the same things, voting helps little.

## Steps

first = These are { $people } people from the Titanic. Who survived? Each picture is a column: pick the one that best separates the colors, and cut.
    .then = Just as on the plane, but with more axes to choose from.

more = Go on until you have at least { $cuts } questions. Tap a leaf to cut it, or a question to change it.
    .then = Your tree gets { ACCURACY($accuracy) } of these people right. You can go on improving it.

find = Not all mistakes are alike. Each row of the table is what happened, and each column is what your tree says.
    .question = Of those who survived, what share does your tree find? You can type a fraction.
    .why-precision = That is how often it is right when it says “survived”: its precision. Use the marked row.
    .why-todos = You divided by all the people. Use only the marked row.
    .otherwise = Not quite. Those who survived are in the marked row.
    .hint = Divide that row’s right answers by its total, { $survivors }.
    .then = { $found } / { $survivors } = **{ PERCENT($answer) }**. That is its **sensitivity**. A tree can score well overall and still find few of the rare class.

test = Your tree can no longer be changed. There are { $people } people that nobody has seen.
    .then = You score { ACCURACY($accuracy) }. First compare yourself with the automatic tree that has as many questions as yours.
to-the-test = Put my tree to the test

## The class's trees, on the board

class-vote = the class’s vote
class-axis = the class’s trees
accuracy-axis = accuracy on the test (%)
class-result = The class’s vote scores { ACCURACY($vote) }. One tree scores { ACCURACY($mean) } on average, and the best { ACCURACY($best) }.

## The formula

formula = Sensitivity S and precision P come from the confusion matrix. The first index is the real class, and the second is what the tree says:
    .derivation = Rearranging P shows how many false alarms each find costs:
