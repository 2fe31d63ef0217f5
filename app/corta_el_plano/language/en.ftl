# Words that many folders use.

product = Cut the Plane
yes = yes
no = no
training = training
validation = validation
criterion = { $which ->
    [entropy] entropy
   *[gini] Gini
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
trees = { $count ->
    [one] { $count } tree
   *[other] { $count } trees
}
regions = { $count ->
    [one] { $count } region
   *[other] { $count } regions
}
part-of = { $part } of { $whole }
# One class's share of a count: “28 ink”.
of-class = { $count } { $name }
# A tree's question: “x ≤ 3.6?”.
question = { $condition }?
quoted = “{ $text }”
figure = { EXACT($value) }
bad-request = That value is not valid. Your work is as you left it.

## What the command says of a teacher's catalogs

broken-message = { $file }, line { EXACT($line) }: { $reason }
misplaced-catalog = { $file }: not used, because its folder or its name is not one that --write-texts writes.
unreadable-message = this message cannot be read, so the original is used. Check its braces, its “=” sign and its indentation.
unknown-message = there is no message “{ $name }” in this folder.
unknown-names = “{ $name }” cannot use { $names }, so the original is used there.
not-utf8 = some letters cannot be read. Save the file as UTF-8.
