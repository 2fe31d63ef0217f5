title = El examen de verdad
    .topic = Validación
    .idea = Acertar los puntos de entrenamiento no demuestra nada: un modelo se juzga con puntos nuevos, en la [validación|validacion].
    .note = Deja que celebren el { PERCENT(1) } antes de entregar. Después, pregunta si aprobarían un examen por saberse las soluciones de los ejercicios. Algunos puntos llevan la clase cambiada a propósito: que busquen las hojas que les han dedicado.

## Steps. There are $training points to learn from, and $new ones kept apart

build = Ahora, un [árbol|arbol-de-decision] entero: corta hasta que todas las [hojas|hoja] sean [puras|pura] y no quede ningún fallo. Toca el plano donde quieras cortar. Si te atascas o te cansas, pulsa «Mejor corte».
    .nudge = { $what_is_left }
    .then = ¡Ni un fallo, con { $cuts ->
        [one] { $cuts } corte
       *[other] { $cuts } cortes
    }! La parte de los puntos que un árbol clasifica bien es su [exactitud|acierto] (también «acierto»). La del tuyo: { $training } de { $training }, un **{ PERCENT(1) }**.

bet = Teníamos guardados otros { $new } puntos, del mismo origen. Tu árbol no los ha visto, y ya no podrás retocarlo.
    .question = ¿Qué exactitud tendrá con ellos?
    .option-100 = { PERCENT(1) }
    .option-95 = { PERCENT(0.95) }
    .option-85 = { PERCENT(0.85) }
    .option-50 = { PERCENT(0.5) }

hand-in = Tu árbol responderá por cada punto nuevo con el color de la hoja en la que caiga. Saldrán pequeños y sin relleno, con un aro si los falla.
    .then = Falla { $wrong } de { $new }: acierta el **{ ACCURACY($accuracy) }**. Se aprendió tus puntos de memoria, incluidos los raros. Por eso se apartan puntos nuevos para examinarlo: es la [validación|validacion].

promise = Alguien quiere usar tu árbol con { $crowd } puntos más, del mismo origen.
    .question = De { $crowd }, ¿cuántos fallará, más o menos?
    .why-entrenamiento = Solo acierta todos en los { $training } puntos con los que lo hiciste. Los que vienen serán nuevos para él.
    .why-sin-escalar = Falla { $wrong }, los marcados, pero de solo { $new }. Ahora llegan { $crowd }.
    .why-aciertos = Esos son los que acertará. Te piden los fallos, como los marcados.
    .otherwise = No es eso. Fíjate en cómo le fue con puntos que no había visto.
    .hint = Falla { $wrong } de cada { $new } nuevos.
    .then = Falla { $wrong } de cada { $new }: unos { $expected }. El { PERCENT(1) } no prometía nada. { $rival ->
        [short] ¡Un árbol de solo dos cortes, que ni acierta todos los tuyos, saca un { ACCURACY($rival_accuracy) } con los nuevos!
       *[greedy] Al tuyo le fue bien: el de la máquina, que también acierta todos los de entrenamiento, saca un { ACCURACY($rival_accuracy) } con los nuevos.
    }
    .paper = Un árbol acierta todos sus puntos de entrenamiento, y falla { $wrong } de { $new } puntos nuevos. De otros { $crowd } del mismo origen, ¿cuántos fallará, más o menos?

# The greedy tree has $greedy cuts, and the other one $fewest.
greedy = La máquina es [voraz|voraz]: elige siempre el corte de más [ganancia|ganancia]. Así necesita { $greedy } cortes para no fallar ninguno.
    .question = ¿Se puede lograr con menos?
    .option-optimo = No: cada corte era el mejor posible
    .why-optimo = Cada uno era el mejor en ese momento, sin pensar en los siguientes. Mira el otro árbol: { $fewest } cortes.
    .option-peor-corte = Sí, con algún corte que gane menos
    .option-mezcladas = Solo si deja alguna hoja mezclada
    .why-mezcladas = Mira el otro árbol: { $fewest } cortes, y todas sus hojas son puras.
    .hint = Compara la ganancia de sus primeros cortes.
    .then = El otro acepta algún corte que gana menos, y termina con { $fewest }. Dar siempre el mejor paso no asegura el mejor camino. Se usa el método voraz porque probar todos los árboles sería lentísimo.
    .paper = Eligiendo siempre el corte de más ganancia, la máquina necesita { $greedy } cortes para no fallar ningún punto. ¿Podría bastar con menos?

## The picture

examined = Tu árbol falla { $wrong } de los { $new } puntos nuevos
hand-in-button = Entregar mi árbol
# These four follow a figure.
cuts = { $cuts ->
    [one] corte
   *[other] cortes
}
classified = bien clasificados
in-training = al entrenar
with-new = con nuevos
greedy-tree = El voraz
other-tree = Otro árbol
# These two stand before a figure.
cut-count = cortes:
first-gain = el primero gana

## The class's moves, on the board

class-cuts = Los cortes de toda la clase
class-scores = { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    } con un { PERCENT(1) } al entrenar. Con puntos nuevos, la media es { ACCURACY($mean) } y el máximo, { ACCURACY($best) }.
class-unfinished = Nadie ha terminado su árbol todavía.

## Program: its comments, and the labels that it prints

code-cuts = Cortes:

## The formula

formula = El error de validación es la parte que falla el árbol f de m puntos que no vio:
    .derivation = Cada punto nuevo falla con probabilidad e, sin depender de los otros. Los fallos siguen una binomial, con esta media y este margen:
