## The buttons that cut

cut-here = Cut here
cut-best = Best cut

## Aiming the trial cut

direction = Direction of the cut
    .shortcut = Change the direction of the cut
    .vertical = Vertical
    .horizontal = Horizontal
position = Position of the cut
    .shortcut = Move the trial cut
select-to-preview = Choose this region to try cuts in it.

## The read-out

readout = Trial cut
previous-region = Previous region
next-region = Next region
region-name = Region { $number } of { $total }
# “44 points (28 ink, 16 coral), Gini 0.463”.
region-summary = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } ({ $tally }), { $criterion } { DECIMAL($impurity) }
# The two sides of a vertical cut, and those of a horizontal one.
sides =
    .left = left
    .right = right
    .below = below
    .above = above
gain = gain
gain-in-words = The better a cut separates, the more it gains.
gain-curve = Gain curve of the region

## Moving a cut that is already made

# “Cut x ≤ 3.6”. The condition comes last, since its number changes during a drag.
cut-name = Cut { $condition }
cuts-going = { $cuts ->
    [one] This removes { $cuts } cut with an empty side.
   *[other] This removes { $cuts } cuts with an empty side.
}

## What the scripts write

cut-handle =
    .keys = The arrows move it, Enter leaves it there and Delete removes it.
    .remove = Remove this cut
    .remove-hint = Remove this cut and those that depend on it
# What a screen reader says of a slider: “3.6; gain 0.137”.
cut-position =
    .with-gain = { $position }; gain { $gain }
