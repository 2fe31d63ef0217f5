title = Adivina el color
    .topic = Clasificación
    .idea = [Clasificar|clasificar] es adivinar la [clase|clase] de un punto nuevo a partir de los de [entrenamiento|entrenamiento].
    .note = Pregunta cómo lo decidieron: casi todos miran a los vecinos. El tercer punto divide a la clase, y deja ver que ninguna regla acierta siempre. Pide ejemplos propios: qué serían x, y y el color en un correo, una fruta o un análisis de sangre.

## Steps

# The $verdict of the next two steps. $truth is a class's name.
verdict = { $right ->
    [yes] **¡Sí, era { $truth }!**
   *[no] **Era { $truth }.**
}

first = **¡Hola!** Vas a descubrir, jugando, cómo aprende una máquina a adivinar: si un correo es basura, si un hongo es venenoso… Empiezas tú. Aquí hay puntos de dos colores, tinta (azul oscuro) y coral, y llega uno nuevo: el **?**. ¿De qué color será?
    .then = { $verdict } Los puntos de alrededor daban la pista. El color de un punto es su [clase|clase], y adivinarla se llama [clasificar|clasificar]. Pulsa «Siguiente» para seguir.

# $guessed of the $asked points have been guessed, counting the first step's.
two-more = Imagina que cada punto es un hongo: **x** mide su ancho, e **y**, su altura. Los de color coral son venenosos. Llegan dos más, de uno en uno. ¿De qué clase es el primero?
    .nudge = { $guessed ->
        [2] { $verdict } Ahí va el otro, más difícil. ¿Qué dices?
       *[other] { "" }
    }
    .then = { $verdict } Caía entre los dos grupos, y ahí es fácil fallar. Llevas { $hits } de { $asked }. Te guiaste por { $points } puntos de clase conocida: son los datos de [entrenamiento|entrenamiento].

ask = Una máquina no ve el dibujo, pero puede hacer preguntas de sí o no. Ponte en su lugar. Hay un punto nuevo **escondido**. Hazle las dos preguntas, y mira dónde puede estar. El signo ≤ se lee «menor o igual que».
    .then = Dos veces «no»: así que **x > { $x }** e **y > { $y }**. Sigues sin verlo, pero ya sabes que está en la zona amarilla.

decide = El punto escondido está en la zona amarilla, y no te quedan preguntas.
    .question = ¿Qué conviene decir que es?
    .option-zona = Coral: es lo más común en la zona
    .option-plano = Tinta: es lo más común en el plano
    .why-plano = Eso serviría antes de preguntar. Ahora sabes que no está entre los puntos tachados: esos ya no cuentan.
    .option-igual = Da igual: en la zona hay de los dos
    .why-igual = Hay de los dos, pero no mitad y mitad: mira qué pocos de sus { $points } puntos son tinta. Llevan un aro.
    .hint = Cuenta los puntos de cada color dentro de la zona.
    .then = Ahí son coral { $coral } de { $points }, y el escondido también lo era. Ese es el juego de toda la lección: encontrar **unas pocas preguntas de sí o no** que acierten con puntos nuevos.
    .paper = En todo el plano abunda la tinta, pero en una zona son coral { $coral } de sus { $points } puntos. Un punto nuevo cae en esa zona. ¿Qué conviene decir que es?

## The picture

new-point = Un punto nuevo. Los más cercanos a él son { $tally }
zone = La zona donde puede estar tiene { $tally }
it-is = Es { $name }
ask-button = { $asked ->
    [yes] ¿{ $axis } ≤ { $at }? No
   *[no] ¿{ $axis } ≤ { $at }?
}

## The class's moves, on the board

class-votes = Junto a cada punto nuevo, lo que dijo la clase.
class-hits = Aciertos en el más dudoso: { $hits } de { $students }.

## The formula

formula = En una zona R con n puntos, se predice la clase k que más abunda:
    .derivation = Si dices siempre k, fallas con todos los demás. El error es mínimo con la proporción mayor:
