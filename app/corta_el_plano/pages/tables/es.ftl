## Program: its comments, and the labels that it prints

code-table = X tiene una fila por caso. En y va lo que hay que predecir.
code-categories = Las categorías van numeradas desde 0, y np.nan es un hueco.
# «base», «P» and «fuera» are variables. Their names are in common/es.ftl.
code-prepare =
    .fill = Rellena los huecos con lo típico de base.
    .numbers = una columna de números
    .one-hot = Una columna de 0 y 1 por categoría.
    .only-two = Si solo hay dos, basta la segunda.
code-groups = Dónde queda, en P, cada columna de la tabla.
code-five-trees =
    .about = Un árbol por muestra. Los examinan las
        filas de «fuera», que ninguno ha visto.
    .alone = Solo:
    .together = Juntos:
code-score = { $is_numeric ->
    [yes] el R²
   *[no] el acierto
}
code-threshold = el umbral
code-one-class = una sola clase
code-prediction = Predicción:
code-level-down = baja un nivel
code-gains =
    .about = El mejor corte con cada columna, ella sola.
    .could-cut = ha podido cortar
    .gain = Gana { $column }:
code-models =
    .bagging = Bagging
    .forest = Bosque
    .boosting = Boosting
code-roots = Empiezan por { $column }:
code-draws =
    .by-cut = Sorteo en cada corte
    .by-tree = Sorteo una vez por árbol
    .worst = La peor:
    .mean = La media:
    .best = La mejor:
    .sklearn = El bosque de scikit-learn sortea las columnas siempre en cada corte.
code-importances =
    .gain = Ganancia de { $column }:
    .shuffled = Al barajar { $column }:
    .sklearn = scikit-learn baraja cada categoría por separado: aquí se suman sus caídas.
