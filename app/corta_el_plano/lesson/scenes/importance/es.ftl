title = ¿Qué columna importa?
    .topic = Importancia por permutación
    .idea = La [importancia|importancia-por-permutacion] dice en qué se apoya el modelo, no qué causa qué.
    .note = Pide una apuesta antes de barajar. No a todos les sale la misma caída: por eso se repite y se promedia. «rifa» y «prensa» son inventadas. Pide otros ejemplos de columnas que solo se conocen después, como el tratamiento al predecir una enfermedad.

## Steps

shuffle = Un bosque no se puede leer, pero sí poner a prueba. Este se examina con { $people } personas. **Baraja una columna**: sus datos se reparten al azar. ¿Con cuál fallará más? Empieza por esa y prueba las cuatro.
    .then = Cuanto más cae la [exactitud|acierto], más se apoyaba el bosque en esa columna. Esa caída es su [importancia por permutación|importancia-por-permutacion]. Depende de la barajada, así que se repite y se promedia.

try-raffle = Ahora cada barra es la media de { $repeats } barajadas. Inventemos una columna inútil: un número de rifa, al azar, para cada persona. ¿Cuánto importará? Añádela, y el bosque se entrena otra vez.
    .nudge = { $added ->
        [yes] Casi nada, como debe ser. Hay otra medida, más rápida: sumar las [ganancias|ganancia] de todos los cortes que usan cada columna, al entrenar. Pruébala.
       *[no] { "" }
    }
    .then = Lo que ganan los cortes de una columna, sumado, es su [importancia de Gini|importancia-gini]. ¡Y le da a la rifa un **{ PERCENT($raffle) }** del total! Al pasaje, que sí ayuda a acertar, solo un { PERCENT($ticket) }.

why-noise = Las dos medidas no se ponen de acuerdo: barajar la rifa casi no quita exactitud (barras verdes), pero su importancia de Gini (moradas) es alta.
    .question = ¿Por qué el Gini premia a la rifa?
    .option-memoriza = Sus muchos valores dejan memorizar
    .option-pista = Esconde una pista que sirve de verdad
    .option-escala = Sus números son los más grandes
    .why-pista = Si sirviera con gente nueva, al barajarla caería la exactitud. Mira su barra marcada: casi nada.
    .why-escala = Mira la rifa dividida entre mil: el orden es el mismo, y sus cortes y sus barras también.
    .hint = La ganancia se mide con las filas de entrenamiento.
    .then = Con tantos umbrales, alguno separa por casualidad a la gente de entrenamiento: es [sobreajuste|sobreajuste], y suma ganancia. Barajar con gente nueva lo descubre.
    .paper = Añades a una tabla un número de rifa, al azar. Barajarlo no quita exactitud, pero su importancia de Gini es alta. ¿Por qué?

try-press = Quitamos la rifa. Inventemos otra columna: si la prensa, días después, puso a esa persona en la lista de rescatados. La lista tiene errores: coincide con lo que pasó en el { PERCENT($right) } de las filas.
    .then = La exactitud sube del { ACCURACY($before) } al { ACCURACY($after) }, y «prensa» pasa a ser la columna **más importante**, por delante del sexo.

conclude = Ninguna columna hace caer tanto la exactitud como «prensa».
    .question = ¿Qué concluyes sobre «prensa»?
    .option-apoyo = Este bosque depende mucho de ella
    .option-causa = Salir en la lista ayudaba a salvarse
    .option-antes = Con ella predices mejor al zarpar
    .why-causa = La flecha va al revés: primero te salvabas y después salías en la lista. Anotar a alguien no lo habría salvado.
    .why-antes = Al zarpar no había lista: nadie figuraba en ella. Mira cuánto acierta entonces este bosque.
    .hint = ¿Cuándo se escribió la lista?
    .then = No puedes concluir más. La lista es una **consecuencia** de salvarse, y aun así sale primera: importancia no es causa. Y para predecir, usa solo lo que se sabe antes.
    .paper = La columna «prensa» dice quién salió en la lista de supervivientes de un periódico. Barajarla es lo que más exactitud quita a un bosque. ¿Qué concluyes?

## The table's headings and cells

raffle = rifa
press = prensa
fate = ¿vivió?
forest = bosque
hit = acierta
miss = falla

## The picture

first-rows = Las primeras filas de la tabla.
falls = Puntos de exactitud que pierde al barajar
gini = Gini: su parte de la ganancia, al entrenar
not-measured = sin medir
arrow = primero salvarse, luego la lista
shufflers = Barajar una columna
add-raffle = Añadir «rifa»
add-gini = Sumar ganancias
add-press = Añadir «prensa»

## After an accuracy

untouched = sin barajar
shuffled = al barajar
accuracy = de exactitud
accuracy-before = de exactitud al zarpar

## The class's moves, on the board

class-falls = Puntos que pierde el bosque, en promedio: { $falls }.
class-fall = { WHOLE($fall) } con «{ $name }»
numbered = { $number }: { $name }
fall-axis = puntos de exactitud perdidos

## Program: its comments, and the labels that it prints

code-untouched = Sin barajar:
code-shuffle = Cada cual recibe el dato de otra persona.
code-shuffled = Al barajar:
# Points of accuracy that are lost by shuffling it.
code-drop = Puntos por { $column }:
code-share = Parte de { $column }:

## The formula

formula = La importancia por permutación es lo que cae la exactitud a al barajar la columna j, en R barajadas:
    .derivation = La de Gini suma las ganancias de sus cortes al entrenar. Ninguna es negativa, así que el ruido también suma:
