title = Fabricar muestras
    .topic = Bootstrap
    .idea = Una [muestra bootstrap|bootstrap] se saca con reposición: repite unos puntos y deja fuera algo más de un tercio.
    .note = Hazlo antes con un dado: en seis tiradas casi nunca salen las seis caras. Muchos creen que los repetidos son un fallo; pregunta qué muestra saldría sin ellos. La primera muestra de cada cual se elige para que el primer repetido llegue pronto.

## Steps

draw-one = Si cada árbol falla en un sitio distinto, ¡que voten! Cada uno necesita su muestra, y solo tienes { $points } puntos. El truco: saca uno al azar, **cópialo** y **devuélvelo**. Sigue hasta que pase algo curioso.
    .then = ¡Un punto repetido! Como lo devolviste, podía salir otra vez. Eso es sacar [con reposición|reposicion] (o con reemplazo). En tu muestra contará tantas veces como salga.

bet = Vas a seguir así hasta llenar los { $points } sitios de tu muestra: tantos como puntos hay.
    .question = De los { $points } puntos, ¿cuántos crees que no saldrán ni una vez?
    .option-0 = Ninguno
    .option-5 = Unos 5
    .option-15 = Unos 15
    .option-30 = Unos 30

fill-sample = { $bet_none ->
        [yes] Dijiste que ninguno.
       *[no] Dijiste que unos { $bet }.
    } Completa la muestra y mira qué puntos se quedan sin relleno: son los que no han salido.
    .then = **{ $out } quedaron fuera**, y los repetidos ocupan su sitio. Es una [muestra bootstrap|bootstrap]. Saca otras: cambian los puntos, pero fuera suelen quedar unos { WHOLE($usual) }.

no-replacement = Repetir puntos parece un fallo. Imagina que sacas los { $points } **sin devolverlos**, varias veces, y haces un árbol con cada muestra.
    .question = Sin devolver, ¿cómo salen los árboles?
    .option-iguales = Idénticos: no falta ningún punto
    .option-orden = Variados: cambia el orden de salida
    .option-mejores = Mejores para votar: nada se repite
    .why-orden = Estos tres recibieron los puntos en distinto orden. Un corte solo cuenta cuántos caen a cada lado: el orden le da igual.
    .why-mejores = Aquí tienes tres, sin ningún repetido. ¿Ves alguna diferencia? Su voto diría lo mismo que uno solo.
    .hint = Si sacas { $points } de { $points } sin devolver, ¿cuáles quedan fuera?
    .then = Sin devolver, salen siempre todos y el árbol es siempre el mismo. Repetir unos y dejar fuera otros es justo lo que **hace distintos a los árboles**.
    .paper = De { $points } puntos sacas { $points } sin devolverlos, varias veces, y haces un árbol con cada muestra. ¿Cómo salen los árboles?

chance-out = ¿Por qué quedan tantos fuera? Con **n** puntos, uno se libra de cada sorteo con probabilidad 1{ "\u00A0" }−{ "\u00A0" }1/n. Y tiene que librarse n veces seguidas: cada barra multiplica otra vez. Sube n hasta el final.
    .then = Con { $few } puntos da { DECIMAL($with_few) }; con { $many }, { DECIMAL($with_many) }. Librarse es más fácil, pero hay más sorteos. Se acerca al número 1/e (e vale { DECIMAL(2.718) }…): por muchos datos que tengas, queda fuera **un { PERCENT($limit) }**.

work-out = Ahora tienes { $points } puntos. Sacas una muestra bootstrap y haces un árbol con ella.
    .question = De los { $points } puntos, ¿cuántos diferentes verá el árbol, más o menos?
    .why-todos = Esos son los sitios de la muestra. Pero los puntos marcados salen varias veces, y les quitan el sitio a otros.
    .why-fuera = Esos son los marcados: los que **no** salen. El árbol ve los demás.
    .why-mitad = Fuera no queda la mitad, sino menos: la parte marcada.
    .otherwise = No es eso. Escribe un número de puntos: los que salen una vez o más.
    .hint = Queda fuera un { PERCENT($out) } de { $points }. ¿Cuántos son los demás?
    .then = Queda fuera un { PERCENT($out) }, así que ve el otro **{ PERCENT($seen) }**: unos { $answer }. Y cada árbol ve una parte distinta.
    .paper = Sacas una muestra bootstrap de { $points } puntos. ¿Cuántos puntos diferentes tiene, más o menos?

## The picture

sample = Un plano con { $points } puntos. Tu muestra lleva { $drawn }; sin salir: { $out }.
all-points = Los { $points } puntos
your-sample = Tu muestra
left-out = { $full ->
    [yes] fuera: { $out }
   *[no] sin salir: { $out }
}
same-trees = Sin devolver los puntos, tres árboles idénticos.
different-trees = Con reposición, tres distintos.
without-replacement = Sin devolver los puntos
with-replacement = Con reposición
stairs = Con { $points } puntos, la probabilidad de quedar fuera es { DECIMAL($chance) }.
chance-axis = probabilidad de seguir fuera
draws-axis = sorteos hechos
sorted-cells = { $points } puntos; no salen: { PERCENT($never) }; salen una vez: { PERCENT($once) }; salen más veces: { PERCENT($again) }
cell-size = cada casilla son { $points } puntos
never = no salen
once = salen una vez
again = salen más veces
draw = Sacar un punto
fill = Completar la muestra
another-sample = Otra muestra
size = Número de puntos (n)

## The class's moves, on the board

class-expected = Lo esperado es que queden fuera { DECIMAL($out, places: 1) }.
class-mean = En clase, la media es { DECIMAL($mean, places: 1) }.
out-axis = puntos que quedan fuera
students-axis = estudiantes

## Program: its comments, and the labels that it prints

code-points = Cuántos puntos hay.
code-numbered-points = Cuántos puntos hay. Se numeran desde 0.
code-skipped = La lección se salta sorteos para que veas pronto un repetido.
code-replacement = Con reposición: cada vez puede salir cualquiera, aunque ya haya salido.
code-not-drawn = Sin salir:
code-chance = Un punto tiene que librarse n veces.
code-left-out = Fuera:
# How many different points a tree sees.
code-seen = Ve:

## The formula

formula = Un punto se libra de un sorteo con probabilidad 1 − 1/n. Queda fuera si se libra de los n:
    .derivation = Toma logaritmos, y usa que ln(1 − x) = −x − x²/2 − …:
