title = Que voten
    .topic = Bagging
    .idea = En el [bagging|bagging], cada árbol aprende de su propia muestra y todos votan: los fallos que no comparten se cancelan.
    .note = La pizarra muestra el bosque de la clase: el voto de todos sus árboles. Antes de revelar, pregunta si ganará al árbol medio, y si al mejor. Lo primero es lo normal; lo segundo, no siempre, pero nadie sabía de antemano cuál sería el mejor.

## Steps

# $left is the sentence on how many mixed leaves remain, or nothing.
cut-sample = Te tocó esta muestra [bootstrap|bootstrap]: un «×2» cuenta dos veces, y los puntos sin relleno no salieron. Corta hasta no fallar ninguno de los que sí salieron. «Mejor corte» sigue ahí para ayudarte.
    .nudge = { $left }
    .then = Ya tienes un árbol que se sabe su muestra de memoria, con mucha [varianza|varianza]: con otra muestra habría salido distinto. Vamos a aprovechar justo eso.

join-trees = Otros árboles aprendieron de otras muestras. Añade { $others }. En cada lugar del plano, cada árbol da **un voto** y gana la mayoría. Cuanto más acuerdo, más intenso el color.
    .nudge = { $joined ->
        [2] En las zonas sin color hay **empate**: tantos votos para tinta como para coral. Añade otro árbol.
        [3] Con tres votos y dos clases no puede haber empate. Añade uno más.
       *[other] { "" }
    }
    .then = Cada árbol es un **modelo**, y varios que deciden juntos, un [ensamble|ensamble] (ensemble). Si cada uno tiene su muestra bootstrap y votan, es [bagging|bagging]. Donde empatan (en blanco), damos por ganadora a la primera clase, tinta.

count-votes = Llega un punto nuevo, el negro. Mira de qué color es la hoja en la que cae en cada árbol.
    .question = ¿Qué responde el ensamble?
    .option-tinta = Tinta, por mayoría
    .option-coral = Coral, por mayoría
    .option-empate = Tinta, por desempate
    .otherwise = Votos: { $ink } para tinta y { $coral } para coral. { $tied ->
        [yes] Nadie tiene mayoría.
       *[no] Hay mayoría, y todos los votos valen igual.
    }
    .hint = Si empatan, gana la primera clase.
    .then = Votos: { $ink } para tinta y { $coral } para coral. { $tied ->
        [yes] El desempate es solo una convención: con muchos árboles casi nunca hace falta.
       *[no] Gana la mayoría.
    }
    .paper = Votos de los árboles: { $ink } para tinta y { $coral } para coral. Los empates se dan a tinta. ¿Qué responde el ensamble?

bet = Cada uno de estos árboles [sobreajusta|sobreajuste] su muestra. Vamos a juntar { $trees }. ¿Se sumarán sus manías, o se taparán unas a otras?
    .question = Con puntos nuevos, ¿el voto será mejor que un árbol cualquiera?
    .option-peor = Peor
    .option-igual = Igual
    .option-mejor = Mejor

# The student is $lucky if their own tree does as well as the vote.
grow = Sube hasta { $trees } árboles. Mira qué les pasa a las franjas estrechas del plano, y a la [exactitud|acierto] con puntos nuevos: ¿llega a desplomarse, como pasaba con la profundidad?
    .then = Un árbol cualquiera acierta el { ACCURACY($mean) }; { $lucky ->
        [yes] el tuyo, con suerte, el { ACCURACY($own) }
       *[no] el tuyo, el { ACCURACY($own) }
    }; el voto, el **{ ACCURACY($vote) }**. Las manías de uno las tapan los demás. Añadir árboles no sobreajusta: la curva se aplana.

who-gains = Vuelven las lunas, con sus { $trees } árboles de cada tipo. Los aros oscuros son fallos que muchos repiten.
    .question = ¿A cuáles les ayudará votar?
    .option-simples = A los de un corte: tienen más margen
    .option-completos = A los completos: sus fallos varían
    .option-ambos = A los dos: votar siempre mejora
    .why-simples = Los de un corte aciertan el { ACCURACY($simple) }, y su voto, el { ACCURACY($simple_vote) }. Si casi todos fallan un punto, la mayoría también.
    .why-ambos = Los de un corte aciertan el { ACCURACY($simple) }, y su voto, el { ACCURACY($simple_vote) }. Votar no arregla un fallo que comparten.
    .hint = ¿Quiénes fallan en sitios distintos?
    .then = Los completos suben del { ACCURACY($whole) } al **{ ACCURACY($whole_vote) }**; los de un corte se quedan en el { ACCURACY($simple_vote) }. Votar reduce la [varianza|varianza], no el [sesgo|sesgo].
    .paper = Tienes { $trees } árboles de un solo corte, que fallan los mismos puntos, y otros tantos completos, que fallan puntos distintos. ¿A cuáles les ayudará votar?

## The picture

own-sample = Tu muestra y tus cortes
own-tree = El tuyo
tree = Árbol { $number }
falls-in = El punto cae en una hoja { $name }
# Before a class's name.
votes = vota
vote-of = { $trees ->
    [one] El voto de { $trees } árbol
   *[other] El voto de { $trees } árboles
}
vote-accuracy = { $trees ->
    [one] { $trees } árbol: **{ ACCURACY($accuracy) }**
   *[other] { $trees } árboles: **{ ACCURACY($accuracy) }**
}
accuracy-chart = La exactitud del voto según el número de árboles
trees-axis = árboles
accuracy-axis = exactitud (%)
any-tree = un árbol cualquiera
the-vote = el voto
one-tree = un árbol
their-vote = su voto
add-tree = Añadir un árbol
voters = Árboles que votan

## The class's moves, on the board

class-plane = Los puntos, todavía sin árboles
class-no-trees = Nadie ha cortado su muestra todavía.
class-vote = Con puntos nuevos, el voto de la clase ({ $trees ->
    [one] { $trees } árbol
   *[other] { $trees } árboles
}) acierta el { ACCURACY($vote) }. Por separado, la media es { ACCURACY($mean) } y el máximo, { ACCURACY($best) }.

## Program: its comments, and the labels that it prints

code-one-fewer = Uno menos: su sitio es para el tuyo.
code-tie = Si empatan, gana la clase 0.

## The formula

formula = Votan B árboles, y gana la clase con más votos:
    .derivation = Si fueran independientes, sus varianzas se sumarían, y la del promedio quedaría dividida entre B. El sesgo no cambia.
