title = Millones de filas
    .topic = Boosting con histogramas
    .idea = Con muchos datos, el boosting usa [histogramas|histogramas]: reparte cada columna en cajas y solo corta entre ellas.
    .note = Recuerda antes que la máquina prueba un umbral en cada hueco. Las cajas tienen más o menos los mismos puntos, y no el mismo ancho.

## Steps

fewest-bins = Con millones de filas, probar todos los [umbrales|umbral] es lento. Un atajo: repartir los puntos en **cajas** y cortar solo entre cajas. Vuelve a la onda y busca el menor número de cajas con el que el error no pase de { DECIMAL($limit) }.
    .nudge = { $too_few ->
        [yes] Con tan pocas cajas la línea es demasiado tosca: el error pasa de { DECIMAL($limit) }.
       *[no] { "" }
    }
    .then = Con { $few } umbrales en vez de { $every }, casi el mismo error. De cada caja basta guardar cuántos puntos tiene y cuánto suman sus residuos: es el [boosting con histogramas|histogramas].

count-thresholds = Llegan más datos: ahora son { $points } puntos, y los repartes en { $bins } cajas.
    .question = ¿Cuántos umbrales hay que probar para el primer corte?
    .why-huecos = Esos son todos los huecos entre puntos. Con cajas solo se corta por las rayas verdes.
    .why-por-caja = Esos son los puntos que caben en cada caja. Los umbrales son las rayas verdes.
    .why-cajas = Casi: esas son las cajas. Cuenta las rayas verdes que las separan.
    .otherwise = No es eso. Solo se puede cortar por las rayas verdes.
    .hint = Hay un umbral entre cada caja y la siguiente.
    .then = Solo **{ $answer }**, y seguirían siendo { $answer } con un millón de puntos. Por eso son tan rápidos **XGBoost** y **LightGBM**, dos programas de boosting muy usados con tablas: trabajan con unas 255 cajas por columna.
    .paper = Repartes { $points } valores de una columna en { $bins } cajas, y solo cortas entre cajas. ¿Cuántos umbrales hay que probar?

## The picture

wave = Una onda de { $points } puntos, en { $bins } cajas
bins-control = Cajas

## After a figure

thresholds = { $count ->
    [one] umbral
   *[other] umbrales
}
new-error = MSE en nuevos
points = puntos
bins = cajas

## Program: its comments, and the labels that it prints

code-bins = De cada x solo se guarda en cuál de
    las { $bins } cajas cae.

## The formula

formula = Lo que gana un corte solo depende de cuántos puntos hay en cada lado, n, y de la suma de sus residuos, S:
    .derivation = El error de un lado tiene dos términos, y el primero suma lo mismo antes y después de cortar:
