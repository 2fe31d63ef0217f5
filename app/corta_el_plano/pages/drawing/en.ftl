title = Draw

## The tools

instructions = Instructions
draw-your-points = Draw your own points
how-to = { $tool ->
   *[add] Tap the plane to add one.
    [move] Drag a point, or tap it and then tap its new spot.
    [erase] Tap a point to erase it.
}
tools = Tools
tool = Tool
    .add = Add
    .move = Move
    .erase = Erase
class-to-add = Class of the points you add
undo = Undo
redo = Redo
clear = Erase all
keyboard = Draw with the keyboard
    .x = x position
    .y = y position
    .apply = Apply here

## Notices

holding = Point selected. Tap where it should go.
nothing-there = There is no point at that spot.
already-there = That spot already has a point of that class.
drawing-full = A drawing can hold { $limit } points. For more, upload a file in “Data”.

## The finished drawing. A tally reads “28 ink, 16 coral”.

drawing = The drawing
description = Plane with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }: { $tally }
hold-out = Hold out a quarter as new points (needs { $fewest } points or more)
class-left-empty = You left a class with no points: when you use the drawing, the classes after it will move up to take its name and color.
cuts-will-go = Cuts belong to their points: if you change the drawing, you will start with a clear plane.
use = Use these points
about-use = You need two classes, and there is room for { $limit } points. They travel in the link: use them, then press “Share” to hand out the exercise.
