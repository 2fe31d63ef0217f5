# The errors of `Plane` and `Scene`, which a programmer reads.

unknown-name = `{ $what }` cannot be { $name }. The choices are { $names }.

## The data

class = class
unknown-set = No data set is called { $name }. The sets are { $names }. For a file of your own, read it into a DataFrame first.
not-a-table = `data` must be a DataFrame, a dictionary of columns, a 2-D array or the name of a data set.
axis-is-no-name = The arguments `x=` and `y=` name the columns of the two axes. Give the classes as `target=`.
unknown-column = The data has no column { $name }. Its columns include { $names }.
too-few-columns = The plane needs two columns of numbers, and the classes in another column or in `target`.
not-a-column = “{ $column }” must be a single column, with one value in each row.
uneven-columns = The columns and the classes must have the same length, but they have from { $fewest } to { $most } rows.
not-numbers = “{ $column }” cannot be an axis: it must hold only finite numbers or missing values.

## The tree

not-our-tree = `tree` must be a fitted `ensembles.DecisionTreeClassifier` or `None`, and this is of type `{ $kind }`.
not-fitted = This tree is not fitted. Call `fit(*plane.training)` on it first.
other-columns = The tree must be fitted on just the plane's two columns, in this order: “{ $x }” and “{ $y }”.
other-classes = The tree was fitted on other classes. The plane's are { $names }.
too-many-cuts = The tree has { $cuts } cuts, and the plane takes up to { $most }. Limit it with `max_depth` or `max_leaf_nodes`.
other-rows = The plane counts only its own training points, so it shows this tree with changes (cuts left out: { $lost }; points with another prediction: { $changed }). To see it unchanged, fit it on `plane.training` with no weights.

## The scene

step-not-reached = The student has only reached step { $last }.
question-not-reached = { $count ->
    [0] The student has not reached a question called { $name }, or any other yet.
   *[other] The student has not reached a question called { $name }. So far they have reached { $keys }.
}
