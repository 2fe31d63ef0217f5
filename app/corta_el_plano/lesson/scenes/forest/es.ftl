## Program: its comments, and the labels that it prints

code-stumps = Basta con su primera pregunta.
code-roots = Empiezan por { $column }:
# $model is the name of its variable.
code-vote = El voto ({ $model }):
