title = Millions of rows
    .topic = Histogram-based boosting
    .idea = With lots of data, boosting uses [histograms|histogramas]: it sorts each column into bins and cuts only between them.
    .note = First remind them that the machine tries one threshold in each gap. The bins hold about the same number of points, and are not of the same width.

## Steps

fewest-bins = With millions of rows, trying every [threshold|umbral] is slow. A shortcut: sort the points into **bins** and cut only between bins. Back on the wave, find the fewest bins that keep the error at or below { DECIMAL($limit) }.
    .nudge = { $too_few ->
        [yes] With so few bins the line is too rough: the error is over { DECIMAL($limit) }.
       *[no] { "" }
    }
    .then = With { $few } thresholds instead of { $every }, the error is almost the same. Each bin only needs to store its number of points and the sum of their residuals. This is [histogram-based boosting|histogramas].

count-thresholds = More data arrives: now there are { $points } points, and you sort them into { $bins } bins.
    .question = How many thresholds must you try for the first cut?
    .why-huecos = Those are all the gaps between points. With bins, you cut only at the green lines.
    .why-por-caja = That is how many points go in each bin. The thresholds are the green lines.
    .why-cajas = Almost: those are the bins. Count the green lines between them.
    .otherwise = Not quite. You can cut only at the green lines.
    .hint = There is one threshold between each bin and the next.
    .then = Only **{ $answer }**, and it would still be { $answer } with a million points. That is why **XGBoost** and **LightGBM**, two boosting programs widely used on tables, are so fast: they work with about 255 bins per column.
    .paper = You sort { $points } values of a column into { $bins } bins, and cut only between bins. How many thresholds must you try?

## The picture

wave = A wave of { $points } points, in { $bins } bins
bins-control = Bins

## After a figure

thresholds = { $count ->
    [one] threshold
   *[other] thresholds
}
new-error = MSE on new points
points = points
bins = bins

## Program: its comments, and the labels that it prints

code-bins = For each x, keep only which of
    the { $bins } bins it falls in.

## The formula

formula = What a cut gains depends only on each side’s number of points, n, and the sum of their residuals, S:
    .derivation = A side’s error has two terms, and the first adds up to the same before and after the cut:
