title = Un corte, a simple vista
    .topic = Cortes
    .idea = Un [corte|corte] es una pregunta de sí o no sobre x o sobre y: parte el plano en dos.
    .note = Proyecta los cortes de todos y pide que dos personas defiendan el suyo. No des la razón a nadie: la discusión muestra que hace falta una medida. Muchos creen que una raya vertical pregunta por y.

## Steps

cut = ¿Qué pregunta conviene hacer? Cada una es una raya en el plano. **Arrastra la raya verde**, vertical u horizontal, hasta donde mejor separe la tinta del coral. Ninguna es perfecta: elige a simple vista y pulsa «Cortar aquí».
    .then = Hiciste un [corte|corte] (o división), que pregunta **¿{ $cut }?** y parte el plano en dos. Cada lado se tiñe de la [clase|clase] que más abunda en él: es lo que dirá de un punto nuevo. { $tied ->
        [yes] Aún puedes moverlo. Si hay empate, se tiñe de tinta.
       *[no] Aún puedes moverlo.
    }

# The cut asks about $axis, and $points answer «sí».
read = Mira ahora este corte. Los puntos de un lado responden «sí» a su pregunta, y los del otro, «no».
    .question = ¿Qué pregunta hace?
    .option-bien = ¿{ $axis } ≤ { $at }?
    .option-otro-eje = ¿{ $other_axis } ≤ { $at }?
    .why-otro-eje = { $direction ->
        [horizontal] Esa pregunta sería una raya vertical: responderían «sí» los puntos que quedan a su izquierda.
       *[vertical] Esa pregunta sería una raya horizontal: responderían «sí» los puntos que quedan por debajo.
    }
    .option-igual = ¿{ $axis } = { $at }?
    .why-igual = A esa solo diría «sí» un punto que cayera justo en la raya. Los dos lados responden «no», así que no los separa.
    .hint = Mira a qué eje llega la raya, y qué tienen en común los puntos del «sí».
    .then = { $direction ->
        [horizontal] Un corte horizontal pregunta por **{ $axis }**. Responden «sí» los { $points } puntos que quedan por debajo: en ellos, **{ $axis }** no pasa de { $at }.
       *[vertical] Un corte vertical pregunta por **{ $axis }**. Responden «sí» los { $points } puntos que quedan a la izquierda: en ellos, **{ $axis }** no pasa de { $at }.
    }
    .paper = Un corte es una raya { $direction ->
        [horizontal] horizontal
       *[vertical] vertical
    } que pasa por el { $at }. ¿Qué pregunta hace?

duel = Otra persona cortó de otra manera, y dice que su corte es mejor. Mira cuánta mezcla de colores deja cada uno en sus dos lados.
    .question = ¿Cuál separa mejor?
    .option-mio = El mío
    .option-otro = El otro
    .option-duda = No sé
    .then = ¿Y cómo convencerías a quien opine otra cosa? A simple vista no hay manera, y una máquina ni siquiera tiene ojos. Hace falta **un número que mida la mezcla**. Vamos a buscarlo.

## The picture

own-cut = **El tuyo**
other-cut = **El otro**
cut-to-read = { $direction ->
    [horizontal] Un corte horizontal a la altura del { $at }
   *[vertical] Un corte vertical a la altura del { $at }
}
direction = Dirección
vertical = Vertical
horizontal = Horizontal
position = Posición
cut-here = Cortar aquí

## The class's moves, on the board

class-cuts = La clase propone { $cuts ->
        [one] { $cuts } corte distinto
       *[other] { $cuts } cortes distintos
    }. ¿Cómo medir si un corte es bueno?

## The formula

formula = Un corte elige una columna j y un umbral t, y reparte los puntos en dos lados:
    .derivation = Cada punto cumple una sola de las dos condiciones, así que no sobra ni falta ninguno:
