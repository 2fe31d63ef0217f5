## Cutting by hand

cut-here = Cortar aquí
undo = Deshacer
cut-best = Mejor corte
enough-cuts = Aquí { $most ->
        [one] bastan { $most } corte
       *[other] bastan { $most } cortes
    }. Puedes arrastrar los que tienes.
mixed-leaves-left = { $leaves ->
        [one] Queda { $leaves } hoja mezclada
       *[other] Quedan { $leaves } hojas mezcladas
    }: busca los aros, que marcan los fallos. Sigue cortando tú, o deja que «Mejor corte» haga el siguiente.

## What a plane shows, for those who cannot see it

plane = Plano
uncut-plane = Plano con { $points } puntos y ningún corte
# Each side is a tally: «28 tinta, 16 coral».
cut-and-sides = El corte { $cut } deja un lado con { $first } y un lado con { $second }
class-cuts = Los cortes de toda la clase
sketch = { $title }. { $description }

## The lesson on one sheet

sheet = Resumen de la lección
scenes-done = { $done } de { $scenes ->
        [one] { $scenes } escena hecha
       *[other] { $scenes } escenas hechas
    }.
right-at-first = A la primera: { $right } de { $questions ->
        [one] { $questions } pregunta
       *[other] { $questions } preguntas
    }.
print = Imprimir
notebook = Ahora, en Python, con un cuaderno para Colab o Jupyter:
    .blank = Programa tu árbol
    .solved = Copia resuelta
# $scene is a link, with its title in quotes.
scene-missed = En { $scene } fallaste { $misses ->
        [one] { $misses } pregunta
       *[other] { $misses } preguntas
    } al primer intento.
scene-mended = Al repasar la escena, te salió todo.
scene-unfinished = Te queda terminar la escena.
scene-left = Te queda { $scene }.
review = Repasar
own-words = Con tus palabras
one-sentence = En una frase
go-on = Para seguir
    .lead = Sigue por tu cuenta:
    .plano = Plano
    .sobreajuste = Sobreajuste
    .bosque = Bosque
    .boosting = Boosting
    .tablas = Tablas

## The two kinds of tree that are compared on the moons

one-cut-tree = Un solo corte
whole-tree = Árbol completo

## The Titanic's columns and classes, short enough for a phone

# «pasaje» is first, second or third class: «clase» already means what is predicted.
titanic = Titanic
    .sex = sexo
    .ticket = pasaje
    .age = edad
    .siblings = hermanos o pareja
    .parents = padres o hijos
    .fare = tarifa
    .died = murió
    .survived = sobrevivió
sex-cell = { $woman ->
    [yes] mujer
   *[no] hombre
}
ticket-cell = { $ticket }.ª

## Program: its comments, and the labels that it prints

code-own-sample = Cada árbol aprende de otra muestra.
code-mean-accuracy = Exactitud media:
code-table = { $title }. { $credit }
code-sex = «sexo» es 1 en las mujeres.
