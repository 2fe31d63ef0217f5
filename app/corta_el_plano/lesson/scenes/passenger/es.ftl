## Program: its comments, and the labels that it prints

code-rewrite = { $rewrite ->
    [libras] La tarifa, en libras.
    [chelines] La tarifa, en chelines.
    [peniques] La tarifa, en peniques.
   *[other] { $label }.
}
code-chance = Probabilidad de sobrevivir:
