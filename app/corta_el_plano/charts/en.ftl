## The keys under a plane or a chart

legend = Legend
colours = Colors
curves = Curves
misclassified = misclassified
# A point that was kept out of training.
new-point = new point
# The ends and the middle of a scale of color from one class to the other.
all-of-class = { PERCENT(1) } { $name }
frontier-at-half = boundary: { PERCENT(0.5) }
shades-are-votes = The color shows the share of votes. The line is the boundary, where the winning class changes.
