title = Tapar columnas
    .topic = Bosque aleatorio
    .idea = Un [bosque aleatorio|bosque-aleatorio] es bagging que sortea, en cada corte, qué columnas se pueden usar: así sus árboles se parecen menos.
    .note = Recuerda que las filas son personas, y que los botes se llenaron primero con mujeres y niños. No prometas más exactitud: aquí el bosque empata con el bagging, o con otras semillas queda algo por debajo, y en la tabla del vidrio gana poco. Con solo dos columnas, como en el plano, apenas se distinguen.

## Steps. $column is the sex column's name, and $alike the trees that start with it.

bet = Cada fila fue una persona real, a bordo del Titanic en 1912. Hay que adivinar si sobrevivió. En vez de x e y, hay { $columns } columnas por las que preguntar. El pasaje era de 1.ª, 2.ª o 3.ª, y la tarifa es lo que pagó.
    .question = Con [bagging|bagging], ¿cuántos de { $trees } árboles empezarán por la misma columna?
    .option-20 = Unos 20
    .option-60 = Unos 60
    .option-100 = Todos

plant-trees = Cada uno de los { $trees } árboles recibe su propia muestra bootstrap. Plántalos: cada árbol se colocará junto a la columna de su primera pregunta, la [raíz|raiz].
    .then = **{ $alike } de { $trees }** empiezan por «{ $column }»: a los botes subieron antes las mujeres, y eso se nota en cualquier muestra. Si los árboles se parecen, fallan en lo mismo, y votar arregla poco.

hide = Oblígalos a variar. Antes de cortar, se sortean { $drawn } columnas y **se tapan las demás**. De las que ve, el árbol usa la de mayor [ganancia|ganancia]. Haz así { $cuts } cortes seguidos de un árbol.
    .then = En el primer corte, «{ $column }» estaba tapada, y el árbol tuvo que buscar otra pista. Pero no la perdió: le salió en el corte { $back }. **El sorteo se repite en cada corte.**

hide-more = Ahora, con los { $trees } árboles. Si ven las { $columns } columnas, es el bagging de antes. Ve tapando hasta dejar **{ $drawn } a la vista**, y mira por dónde empiezan.
    .then = Con { $drawn } a la vista, solo { $alike } empiezan por «{ $column }». Bagging con este sorteo es un [bosque aleatorio|bosque-aleatorio] (random forest). El número de columnas a la vista se llama [max_features|max-features].

# $forest, $one_draw and $no_draw are the trees' letters.
which-tree = Tres árboles, cada uno con su muestra bootstrap. En verde, las columnas que pudo mirar en cada uno de { $cuts } cortes.
    .question = ¿Cuál es de un bosque aleatorio?
    .option-corte = El { $forest }
    .option-arbol = El { $one_draw }
    .option-bagging = El { $no_draw }
    .why-arbol = El { $one_draw } sorteó una sola vez, para todo el árbol. Si le tocan columnas débiles, nunca verá las buenas.
    .why-bagging = El { $no_draw } ve siempre todas las columnas. Solo sorteó las filas: eso es bagging, sin más.
    .hint = ¿Cuándo se sortean las columnas en un bosque?
    .then = El bosque sortea las filas **una vez por árbol** y las columnas **en cada corte**. Así varía, pero ningún árbol pierde una columna para siempre.

expect = Estas son las cifras de { $trees } árboles de bagging, medidas [fuera de bolsa|fuera-de-bolsa]. Faltan las del bosque.
    .question = ¿Qué esperas de tapar columnas?
    .option-variedad = Árboles que se parecen menos
    .option-cada-uno = Árboles que aciertan más, uno a uno
    .option-voto = Un voto que acierta mucho más
    .why-cada-uno = A veces les tapas su mejor pregunta. Un árbol solo no mejora: pasa del { ACCURACY($bagging_tree) } al { ACCURACY($forest_tree) }.
    .why-voto = Aquí no: { ACCURACY($bagging_vote) } con bagging y { ACCURACY($forest_vote) } con el bosque. Es casi un empate.
    .hint = Piensa en lo que cambió al mover el deslizador.
    .then = Los árboles **discrepan algo más**, y eso es lo que se busca. Aquí el voto queda en empate; en otras tablas, el bosque gana un poco. Hay que medirlo.
    .paper = Un bosque aleatorio es bagging que tapa columnas al azar en cada corte. ¿Qué esperas de taparlas?

## The picture

# It may break at the soft hyphen, on a phone.
survived = ¿sobre{ "\u00AD" }vivió?
rows-shown = { $shown } de las { $rows } filas de entrenamiento.
roots = La primera pregunta de cada árbol
piles = Árboles que empiezan por cada columna.
pile = { $name }: { $trees }.
gains = La ganancia de cada columna a la vista
cut-made = Corte { $number }: ve { $seen }, y usa { $used }.
no-cuts = Aún no hay ningún corte.
cut-number = corte { $number }
hidden = tapada
tree = Árbol { $letter }
cut-sees = Corte { $number }: { $seen }.
cuts-heading = corte
kind = { $kind ->
    [corte] bosque
    [arbol] un sorteo
   *[bagging] bagging
}
disagreement = Dos árboles discrepan
alone = Un árbol solo acierta
together = El voto acierta
measure = { $known ->
    [yes] { $name }: { ACCURACY($bagging) } con bagging, { ACCURACY($forest) } en el bosque.
   *[no] { $name }: { ACCURACY($bagging) } con bagging.
}
unknown = ¿?
plant = Plantar los árboles
cut = Sortear y cortar
on-view = Columnas a la vista en cada corte

## The class's moves, on the board

numbered = { $number }: { $name }
class-roots = Con «{ $column }» tapada, cada árbol empezó por la mejor columna que le tocó.
root-axis = columna del primer corte
students-axis = estudiantes

## Program: its comments, and the labels that it prints

code-stumps = Basta con su primera pregunta.
code-roots = Empiezan por { $column }:
# $model is the name of its variable.
code-vote = El voto ({ $model }):

## The formula

formula = La varianza del promedio de B árboles con correlación ρ. Más árboles no quitan el primer término. Dejar ver solo m de las d columnas baja ρ.
    .derivation = Sale de sumar B varianzas y B(B − 1) covarianzas:
