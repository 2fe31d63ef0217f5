title = Pasos cortos, y saber parar
    .topic = Tasa y parada temprana
    .idea = Con una [tasa|tasa-de-aprendizaje] menor hacen falta más rondas, y demasiadas sobreajustan: hay que [parar a tiempo|parada-temprana].
    .note = Muchos apuestan por 200, porque en el bosque más árboles nunca hacían daño: haz que expliquen la diferencia. Aquí se ajusta mirando los puntos nuevos a propósito; son de validación, y por eso después hará falta una prueba aparte.

## Steps

short-steps = Tú sumabas cada corrección entera. La máquina es más prudente: en cada **ronda** entrena un árbol de [profundidad|profundidad] { $depth } con los [residuos|residuo] y suma solo **una décima parte** de lo que dice. Haz { $rounds } rondas.
    .then = La línea se acerca poco a poco. Esa fracción, { $rate }, es la [tasa de aprendizaje|tasa-de-aprendizaje]. Con pasos cortos ningún árbol pesa demasiado, y si uno se equivoca, los siguientes lo arreglan.

downhill = Mira un solo punto: vale { $real } y predices { $now }. La curva es su error. El árbol acierta su residuo, { $residual }, y la tasa es { $rate }.
    .question = ¿Qué predices tras esta ronda?
    .why-entero = Ese salto, hasta el aro, suma el residuo entero. Con tasa { $rate } solo das una parte del paso.
    .why-al-reves = Mira el aro: fuiste cuesta arriba. El paso se suma con el signo del residuo.
    .why-solo-paso = Eso es solo el paso, y te deja en el aro. Súmaselo a lo que ya predecías, { $now }.
    .otherwise = No es eso. Sales de la bola y avanzas solo una parte del camino hacia el fondo.
    .hint = Predicción nueva = predicción + tasa × residuo.
    .then = { $now } { $upward ->
        [yes] +
       *[no] −
    } { $rate } × { $distance } = **{ DECIMAL($answer, places: 1) }**. El residuo siempre señala **cuesta abajo**, y cada ronda baja un poco. A la pendiente se le llama gradiente: de ahí el nombre [gradient boosting|gradient-boosting].
    .paper = Un punto vale { $real } y predices { $now }. El árbol siguiente acierta su residuo, y la tasa de aprendizaje es { EXACT($rate) }. ¿Qué predices tras esta ronda?

bet = Volvamos a la onda, con tasa { $rate }. En un bosque, añadir árboles no hacía daño. Ahora probarás el boosting con puntos nuevos.
    .question = ¿Con cuántas rondas fallará menos en los puntos nuevos?
    .option-5 = 5
    .option-30 = 30
    .option-200 = 200

compare = Dijiste { $bet }. Los aros son puntos nuevos, que el modelo no ha visto. Mira los tres casos: fíjate en la forma de la línea y en los dos errores.
    .then = En puntos nuevos: { DECIMAL($with_5) } con 5, **{ DECIMAL($with_30) }** con 30 y { DECIMAL($with_200) } con 200. Aquí más árboles sí [sobreajustan|sobreajuste]: cuando en los residuos ya solo quedan casualidades, los siguientes las memorizan.

# Here and in the next step, each round is the one of lowest error for its rate.
tune = Este es el error ronda a ronda. Con tasa { $usual_rate }, la curva de los puntos nuevos toca fondo en la { $usual_round }. Elige **otra tasa** y mueve las rondas hasta el fondo de su curva.
    .nudge = { $is_other ->
        [yes] Con esta tasa el fondo está en otro sitio. Mueve las rondas hasta el punto más bajo de la curva discontinua, la de los puntos nuevos.
       *[no] { "" }
    }
    .then = Con tasa { $rate }, el fondo está en la ronda **{ $round }**. La máquina puede vigilar ese error de [validación|validacion] y detenerse cuando deja de bajar: es la [parada temprana|parada-temprana].

where-to-stop = Con tasa { $usual_rate } convenía parar en la ronda { $usual_round }. Ahora usas una que no has probado: **{ $rate }**.
    .question = Con { $rate }, ¿hacia qué ronda pararías?
    .why-igual = { $slower ->
        [yes] La tasa cambia el ritmo. Con pasos la mitad de largos, en la raya vertical aún no has llegado.
       *[no] La tasa cambia el ritmo. Con pasos el doble de largos, en la raya vertical ya te pasaste.
    }
    .why-directa = { $slower ->
        [yes] Es al revés. Con pasos la mitad de largos, en la raya vertical aún no has llegado, y por mucho.
       *[no] Es al revés. Con pasos el doble de largos, en la raya vertical ya te pasaste, y por mucho.
    }
    .hint = El camino hasta el fondo es el mismo. ¿Cuántos pasos necesitas ahora?
    .then = El fondo cae en la { $round }. Tasa y rondas van juntas: con la mitad de tasa necesitas más o menos el doble de rondas. Lo habitual es fijar una tasa pequeña y dejar que decida la parada temprana.
    .paper = Con tasa { EXACT($usual_rate) } convenía parar el boosting en la ronda { $usual_round }. Con tasa { EXACT($rate) }, ¿hacia qué ronda pararías?
# An option of that question.
round-number = La { $round }

## The picture

boosting = { $rounds ->
    [one] Boosting con tasa { $rate }, tras { $rounds } ronda
   *[other] Boosting con tasa { $rate }, tras { $rounds } rondas
}
valley = El error de un punto: un valle con el fondo en { $real }, y una bola en { $now }
new-errors = El error en puntos nuevos, ronda a ronda
new-points = puntos nuevos
rate-curve = tasa { $rate }
another-round = Otra ronda
show-rounds = { $rounds } rondas
rate-control = Tasa
rounds-control = Rondas

## On an axis, or after a figure

rounds-axis = rondas
of-rounds = de { $rounds } rondas
mse = MSE
new = nuevos
real = real
prediction = predicción
error = error
rate = tasa

## The class's moves, on the board

class-rates = Cuanto menor es la tasa, más rondas hacen falta para llegar al fondo.

## Program: its comments, and the labels that it prints

code-one-point = Un solo punto.

## The formula

formula = Cada árbol se suma multiplicado por la tasa η:
    .derivation = Si el árbol acertara el residuo, cada ronda dejaría 1 − η de él. Por eso lo que cuenta es el producto de tasa y rondas:
