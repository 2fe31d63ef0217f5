title = Un jurado sin trampa
    .topic = Exactitud fuera de bolsa
    .idea = La exactitud [fuera de bolsa|fuera-de-bolsa] juzga cada punto solo con los árboles que no lo vieron: valida sin apartar datos.
    .note = Compáralo con un examen cuyas preguntas ya conoce parte de la clase. A cada cual le toca un punto difícil, elegido para que su jurado falle; con la mayoría de los puntos, acierta. Aclara que ante un punto nuevo votan todos los árboles.

## Steps. $truth and $verdict are names of classes.

ask-all = ¿Se puede examinar a un [ensamble|ensamble] sin puntos nuevos? Aquí hay { $trees } árboles de las lunas, vistos de cerca, cada uno con su [muestra|bootstrap]. Pregúntales por el punto marcado: es de entrenamiento, y es **{ $truth }**.
    .then = Gana { $truth }, { $right } a { $wrong }: aciertan. Pero este examen tiene trampa. Algunos árboles ya conocían la respuesta.

# $cheat is the number of a picked tree that drew the point, so many $times.
pick-jury = Bajo cada árbol se indica cuántas veces salió el punto en su muestra. Forma un jurado limpio: **elige todos los árboles que pueden juzgarlo sin trampa**.
    .nudge = { $picked ->
        [cheat] El árbol { $cheat } aprendió con ese punto: le salió { $times ->
            [one] { $times } vez
           *[other] { $times } veces
        }. Ya se sabe la respuesta. Púlsalo otra vez para sacarlo del jurado.
        [some] Bien: quien no vio el punto puede juzgarlo. Aún falta alguno.
       *[none] { "" }
    }
    .then = Para estos { $jurors }, el punto quedó [fuera de bolsa|fuera-de-bolsa] (OOB, en inglés): no salió en su muestra, así que es nuevo para ellos. Y votan { $verdict }: **fallan**. Los demás acertaban porque lo habían memorizado.

count-votes = Otro punto de entrenamiento, y otros árboles. Cada uno dice cuántas veces le salió el punto, y qué vota.
    .question = Fuera de bolsa, ¿cuántos votos recibe { $truth }?
    .why-todos = Contaste todos los marcados, pero algunos tenían el punto en su muestra. Esos no votan.
    .why-dentro = Al revés: los marcados son los que **sí** vieron el punto. Votan los otros.
    .why-jurado = Los marcados son el jurado entero. Cuenta solo los que votan { $truth }.
    .otherwise = No es eso. Los marcados forman el jurado: ¿cuántos votan { $truth }?
    .hint = Mira solo los árboles donde el punto salió 0 veces.
    .then = El jurado tiene { $jurors } árboles, y { $truth } recibe { $votes ->
        [one] { $votes } voto
       *[other] { $votes } votos
    }. Cada punto queda fuera de muestras distintas, así que **cada uno tiene su jurado**.

judge-each = Ahora son { $trees } árboles, y se examinan con los { $points } puntos de entrenamiento. Si votan todos, aciertan el { ACCURACY($by_all) }, pero con trampa. Repite el examen sin ella.
    .then = Cada punto tuvo su propio jurado, de unos { WHOLE($jurors) } árboles. Los aros marcan los fallos, y la exactitud baja al **{ ACCURACY($by_jury) }**. Es la exactitud fuera de bolsa.

expect = Llegan { $points } puntos nuevos, y votan los { $trees } árboles.
    .question = ¿Qué exactitud esperas con los nuevos?
    .option-jurado = Cerca del { ACCURACY($by_jury) }: nadie los vio
    .option-todos = Otra vez el { ACCURACY($by_all) }: votan todos
    .option-peor = Mucho menor: ahora sí son nuevos
    .why-todos = Mira los fallos. Aquel { ACCURACY($by_all) } no venía de votar todos, sino de que la mayoría había memorizado cada punto.
    .why-peor = Mira qué pocos fallos. Para su jurado, cada punto de entrenamiento ya era tan nuevo como estos.
    .hint = ¿En cuál de los dos exámenes votaban árboles que no conocían el punto?
    .then = Sale un { ACCURACY($on_new) }. La exactitud fuera de bolsa es una estimación, aquí algo prudente, pero sirve de [validación|validacion] **sin apartar ningún punto**.
    .paper = Si votan todos sus árboles, un bosque acierta el { ACCURACY($by_all) } de sus puntos de entrenamiento. Fuera de bolsa, el { ACCURACY($by_jury) }. ¿Qué exactitud esperas con puntos nuevos?

## The picture

bench = Árboles
tree = Árbol { $number }
times-drawn = { $times ->
    [one] salió **{ $times } vez**
   *[other] salió **{ $times } veces**
}
unknown = ¿?
# Before a class's name.
votes = vota
marked = (marcado)
tally = { $votes ->
    [one] { $name }: **{ $votes } voto**
   *[other] { $name }: **{ $votes } votos**
}
misses = { $new ->
    [yes] Puntos nuevos
   *[no] Puntos de entrenamiento
}: { $misses ->
    [one] { $misses } fallo
   *[other] { $misses } fallos
}
# These three follow an accuracy.
cheating = con trampa
out-of-bag = fuera de bolsa
new-points = puntos nuevos
ask = Que voten todos
judge = Cada punto, con su jurado

## The class's moves, on the board

class-points = Las lunas, con los puntos que ha juzgado la clase
class-slips = Jurados en los que se coló un árbol que había visto el punto: { $slips } de { $juries }.

## Program: its comments, and the labels that it prints

code-with-all = Con trampa:
code-new = Puntos nuevos:

## The formula

formula = El jurado J de un punto son los árboles en cuya muestra S no salió. Solo votan ellos:
    .derivation = Cada uno de los B árboles lo deja fuera con la misma probabilidad:
