## Cutting by hand

cut-here = Cut here
undo = Undo
cut-best = Best cut
enough-cuts = { $most ->
        [one] Here { $most } cut is enough.
       *[other] Here { $most } cuts are enough.
    } You can drag the ones you have.
mixed-leaves-left = { $leaves ->
        [one] { $leaves } leaf is still mixed
       *[other] { $leaves } leaves are still mixed
    }: look for the rings, which mark the mistakes. Keep cutting, or let “Best cut” make the next one.

## What a plane shows, for those who cannot see it

plane = Plane
uncut-plane = A plane with { $points } points and no cuts
# Each side is a tally: “28 ink, 16 coral”.
cut-and-sides = The cut { $cut } has { $first } on one side and { $second } on the other
class-cuts = Everyone’s cuts
sketch = { $title }. { $description }

## The lesson on one sheet

sheet = Lesson summary
scenes-done = { $done } of { $scenes ->
        [one] { $scenes } scene done
       *[other] { $scenes } scenes done
    }.
right-at-first = Right on the first try: { $right } of { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }.
print = Print
notebook = Now do it in Python, with a notebook for Colab or Jupyter:
    .blank = Code your own tree
    .solved = Solved copy
# $scene is a link, with its title in quotes.
scene-missed = In { $scene } you missed { $misses ->
        [one] { $misses } question
       *[other] { $misses } questions
    } on the first try.
scene-mended = When you reviewed it, you got everything right.
scene-unfinished = You still have to finish it.
scene-left = You still have { $scene } to do.
review = Review
own-words = In your own words
one-sentence = In one sentence
go-on = Where to go next
    .lead = Keep going on your own:
    .plano = Plane
    .sobreajuste = Overfitting
    .bosque = Forest
    .boosting = Boosting
    .tablas = Tables

## The two kinds of tree that are compared on the moons

one-cut-tree = One cut
whole-tree = Full tree

## The Titanic's columns and classes, short enough for a phone

# “ticket” is first, second or third class: “class” already means what is predicted.
titanic = Titanic
    .sex = sex
    .ticket = ticket
    .age = age
    .siblings = siblings or spouse
    .parents = parents or kids
    .fare = fare
    .died = died
    .survived = survived
sex-cell = { $woman ->
    [yes] female
   *[no] male
}
ticket-cell = { $ticket ->
    [1] 1st
    [2] 2nd
   *[3] 3rd
}

## Program: its comments, and the labels that it prints

code-own-sample = Each tree learns from its own sample.
code-mean-accuracy = Mean accuracy:
code-table = { $title }. { $credit }
code-sex = “sex” is 1 for women.
