print = Print
versions = Versions
with-plane = With the plane, to cut with a ruler
with-dice = With the dice forest
wait = One moment…
choose = For questions, choose scenes or exercises under “Set up an assignment”.
left-out = These are left out, because they need the screen: { $parts }.

## Every sheet

version = Version { $version }
name = Name:
date = Date:
plane = The points, on a grid
with-page = (About the page “{ $page }”.)

## The plane

cutting = Cut the plane with a ruler
    .gain = Gini before the cut: ____________ Gain of the cut: ____________
    .better = Look for the cut that gains most: ________________ Its gain: ____________
    .whole = Go on cutting until no zone is mixed. Cuts used: ________
count = Draw the cut “{ $cut }?”. Count the points on each side, and work out their Gini.
gini = Gini

## The dice

dice = A forest with a die
    .about = On six days we noted whether there was a game in the yard (●) or not (○). Each person in the class will grow one tree, and together they will predict whether there is a game today.
    .day = Day
    .rain = Raining?
    .holiday = A ball?
    .cold = Cold?
    .class = Game
    .times = Times
    .today = Today
    .sample = **Your sample.** Roll the die six times, and note in the table how many times each day comes up. How many days were left out?
    .column = **Your question.** Roll it again: with 1 or 2 you will use the first question; with 3 or 4, the second; with 5 or 6, the third.
    .leaves = **Your tree.** Draw the question and its two leaves. Sort your sample into them, counting each day as many times as it came up. Each leaf says what it has most of; if it is tied or empty, ○.
    .predict = **Your vote.** What does your tree say about today?
    .vote = **The forest.** The whole class’s votes: ● ______ ○ ______. Why don’t all the trees say the same?

## The key

key = Answer key: { $title }
own-words = In their own words
plane-key = **The plane.** Yes: { $yes }, Gini { DECIMAL($first) }. No: { $no }, Gini { DECIMAL($second) }. Before, { DECIMAL($before) }; gain, { DECIMAL($gain) }.
best-key = The best cut is { $cut }, which gains { DECIMAL($gain) }. Cuts that the machine uses: { $cuts }; sometimes fewer will do.
dice-key = **The dice.** On average { DECIMAL($out, places: 1) } days are left out, and { PERCENT($share) } of the trees vote ●. They differ because each has its own sample and question.
