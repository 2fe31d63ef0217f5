# $numeric and $noun are explained in ../es.ftl. $rows is a count with its noun, as «891 personas»;
# $columns is a list of quoted names; and $difference or $drop is «1,5 puntos», or a part of R².

## Any step

guess = Adivina
guess-kept = Tu respuesta está guardada. Los árboles están creciendo…
after-guessing = Aparecerá cuando respondas.
growing = Los árboles están creciendo…
score-axis = { $numeric ->
    [yes] R²
   *[no] exactitud (%)
}
cross-validated = { $numeric ->
    [yes] R² en validación cruzada
   *[no] exactitud en validación cruzada
}
strips-key = { $dot ->
    [fold] Cada punto es un pliegue; la raya, la media; la franja, una desviación estándar a cada lado.
   *[seed] Cada punto es un bosque con otra semilla; la raya, la media; la franja, una desviación estándar a cada lado.
}
row = Fila
prediction = predicción
missing = falta
missing-filled = falta ({ $value })
reset = Restablecer
unlimited = sin límite
too-few = Muy pocas filas
    .title = { $noun ->
        [person] { $count ->
            [one] { $count } persona es muy poca para apartar algunas
           *[other] { $count } personas son muy pocas para apartar algunas
        }
        [shard] { $count ->
            [one] { $count } esquirla es muy poca para apartar algunas
           *[other] { $count } esquirlas son muy pocas para apartar algunas
        }
        [bottle] { $count ->
            [one] { $count } botella es muy poca para apartar algunas
           *[other] { $count } botellas son muy pocas para apartar algunas
        }
        [specimen] { $count ->
            [one] { $count } probeta es muy poca para apartar algunas
           *[other] { $count } probetas son muy pocas para apartar algunas
        }
       *[row] { $count ->
            [one] { $count } fila es muy poca para apartar algunas
           *[other] { $count } filas son muy pocas para apartar algunas
        }
    }
    .why = Este paso examina a los árboles con filas que no han visto, y aquí han aprendido de todas. Examinarlos con esas mismas solo diría cuánto memorizan.
    .way-out = Queda una salida: apartar una sola fila, aprender con las demás y ver qué dice de ella. Y así con todas, una por una.
    .leave-one-out = Dejar una fuera cada vez
    .other-table = Para verlo, elige en «Datos» una tabla más larga, o sigue adelante.

## Step 2: reading a tree

guess-class = { $noun ->
    [person] Sigue las preguntas con los datos de la persona inventada. ¿Qué predice el árbol?
    [shard] Sigue las preguntas con los datos de la esquirla inventada. ¿Qué predice el árbol?
    [bottle] Sigue las preguntas con los datos de la botella inventada. ¿Qué predice el árbol?
    [specimen] Sigue las preguntas con los datos de la probeta inventada. ¿Qué predice el árbol?
   *[row] Sigue las preguntas con los datos de la fila inventada. ¿Qué predice el árbol?
}
    .below = Menos que la media
    .above = Más que la media
opening-class = { $noun ->
    [person] Para la persona de partida predice «{ $label }». Ahora inventa tú otra.
    [shard] Para la esquirla de partida predice «{ $label }». Ahora inventa tú otra.
    [bottle] Para la botella de partida predice «{ $label }». Ahora inventa tú otra.
    [specimen] Para la probeta de partida predice «{ $label }». Ahora inventa tú otra.
   *[row] Para la fila de partida predice «{ $label }». Ahora inventa tú otra.
}
opening-number = { $noun ->
    [person] Para la persona de partida predice { $said }, y la media es { $mean }. Ahora inventa tú otra.
    [shard] Para la esquirla de partida predice { $said }, y la media es { $mean }. Ahora inventa tú otra.
    [bottle] Para la botella de partida predice { $said }, y la media es { $mean }. Ahora inventa tú otra.
    [specimen] Para la probeta de partida predice { $said }, y la media es { $mean }. Ahora inventa tú otra.
   *[row] Para la fila de partida predice { $said }, y la media es { $mean }. Ahora inventa tú otra.
}
tree = El árbol
    .growing = El árbol está creciendo…
    .depth = Profundidad
about-leaves = { $numeric ->
    [yes] { $noun ->
        [person] Cada hoja predice la media de sus personas
        [shard] Cada hoja predice la media de sus esquirlas
        [bottle] Cada hoja predice la media de sus botellas
        [specimen] Cada hoja predice la media de sus probetas
       *[row] Cada hoja predice la media de sus filas
    }
   *[no] { $noun ->
        [person] Cada hoja dice su predicción y con cuántas personas acierta
        [shard] Cada hoja dice su predicción y con cuántas esquirlas acierta
        [bottle] Cada hoja dice su predicción y con cuántas botellas acierta
        [specimen] Cada hoja dice su predicción y con cuántas probetas acierta
       *[row] Cada hoja dice su predicción y con cuántas filas acierta
    }
}
tree-asks = { $leaves ->
    [one] Con { $leaves } hoja, no pregunta nada.
   *[other] Con { $leaves } hojas, pregunta por { $columns }.
}
tree-score = { $numeric ->
    [yes] En entrenamiento saca un R² de { DECIMAL($score) }: quita esa parte de la varianza.
   *[no] Acierta el { ACCURACY($score) } del entrenamiento.
}
made-up = { $noun ->
    [person] Persona inventada
    [shard] Esquirla inventada
    [bottle] Botella inventada
    [specimen] Probeta inventada
   *[row] Fila inventada
}
    .title = { $noun ->
        [person] Una persona inventada
        [shard] Una esquirla inventada
        [bottle] Una botella inventada
        [specimen] Una probeta inventada
       *[row] Una fila inventada
    }
    .trail = Sus respuestas
    .typical = Empieza con el valor típico de cada columna, que también rellena lo que dejes vacío.
    .some-columns = Solo se muestran las columnas por las que pregunta el árbol.
leaf-class = El árbol predice «{ $label }». En esa hoja acierta con { $agreeing } de { $rows } de entrenamiento ({ ACCURACY($share) }).
leaf-mean = El árbol predice { $mean }: la media de esa hoja, con { $rows } de entrenamiento.
branches = Una rama por categoría
    .title = Como en los libros: una rama por categoría
    .about = El árbol de arriba solo pregunta sí o no. El algoritmo ID3 abre una rama por cada categoría, y mide la ganancia con la entropía.
branch-gain = gana { DECIMAL($gain) }

## Step 3: limiting a tree

guess-depth = { $numeric ->
    [yes] { $noun ->
        [person] ¿Con qué profundidad predecirá mejor con personas que no ha visto?
        [shard] ¿Con qué profundidad predecirá mejor con esquirlas que no ha visto?
        [bottle] ¿Con qué profundidad predecirá mejor con botellas que no ha visto?
        [specimen] ¿Con qué profundidad predecirá mejor con probetas que no ha visto?
       *[row] ¿Con qué profundidad predecirá mejor con filas que no ha visto?
    }
   *[no] { $noun ->
        [person] ¿Con qué profundidad acertará más con personas que no ha visto?
        [shard] ¿Con qué profundidad acertará más con esquirlas que no ha visto?
        [bottle] ¿Con qué profundidad acertará más con botellas que no ha visto?
        [specimen] ¿Con qué profundidad acertará más con probetas que no ha visto?
       *[row] ¿Con qué profundidad acertará más con filas que no ha visto?
    }
}
    .low = 2 o menos
    .middle = De 3 a 6
    .high = 7 o más
# $count is how many $depths there are.
best-depth = { $count ->
    [one] { $numeric ->
        [yes] La mejor profundidad es { $depths }, con un R² de { DECIMAL($score) }.
       *[no] La mejor profundidad es { $depths }, con el { ACCURACY($score) }.
    }
   *[other] { $numeric ->
        [yes] Empatan las profundidades { $depths }, con un R² de { DECIMAL($score) }.
       *[no] Empatan las profundidades { $depths }, con el { ACCURACY($score) }.
    }
}
unlimited-scores = { $numeric ->
    [yes] Sin límite, el árbol saca un R² de { DECIMAL($training) } en entrenamiento y un R² de { DECIMAL($validation) } en validación.
   *[no] Sin límite, el árbol saca el { ACCURACY($training) } en entrenamiento y el { ACCURACY($validation) } en validación.
}
by-depth = { $numeric ->
    [yes] R² según la profundidad
   *[no] Exactitud según la profundidad
}
    .axis = profundidad máxima
    .slider = Profundidad máxima
by-leaf = { $numeric ->
    [yes] R² según la hoja más pequeña
   *[no] Exactitud según la hoja más pequeña
}
    .axis = { $noun ->
        [person] mínimo de personas por hoja
        [shard] mínimo de esquirlas por hoja
        [bottle] mínimo de botellas por hoja
        [specimen] mínimo de probetas por hoja
       *[row] mínimo de filas por hoja
    }
    .slider = { $noun ->
        [person] Mínimo de personas por hoja
        [shard] Mínimo de esquirlas por hoja
        [bottle] Mínimo de botellas por hoja
        [specimen] Mínimo de probetas por hoja
       *[row] Mínimo de filas por hoja
    }
# A chart for a screen reader: its title, and the remark under it.
chart = { $title }. { $remark }
cross-validation = validación cruzada
leaves = hojas
training-range = { $numeric ->
    [yes] De un extremo al otro, el R² en entrenamiento pasa de { DECIMAL($first) } a { DECIMAL($last) }.
   *[no] De un extremo al otro, la exactitud en entrenamiento pasa de { ACCURACY($first) } a { ACCURACY($last) }.
}
limit-useless = { $numeric ->
    [yes] Aquí limitar el árbol no mejora su validación, de { DECIMAL($free) }.
   *[no] Aquí limitar el árbol no mejora su validación, del { ACCURACY($free) }.
}
depth-helps = { $numeric ->
    [yes] La validación es máxima con profundidad { $depth }: { DECIMAL($best) }, frente a { DECIMAL($free) } sin límites.
   *[no] La validación es máxima con profundidad { $depth }: { ACCURACY($best) }, frente a { ACCURACY($free) } sin límites.
}
leaf-helps = { $numeric ->
    [yes] La validación es máxima con hojas de al menos { $rows }: { DECIMAL($best) }, frente a { DECIMAL($free) } sin límites.
   *[no] La validación es máxima con hojas de al menos { $rows }: { ACCURACY($best) }, frente a { ACCURACY($free) } sin límites.
}
about-leaving-one-out = **Validación cruzada dejando una fuera:** cada fila examina a un árbol que ha aprendido de todas las demás. Con tan pocas, una sola fila mueve mucho la nota.
about-folds = **Validación cruzada:** el entrenamiento se parte en { $folds } pliegues. Cada uno examina a un árbol que ha aprendido de los demás, también con qué rellenar los huecos, y se hace la media.

## Step 4: five trees

experiment = Experimento
    .five = Cinco árboles
    .roots = Bagging o bosque
    .draw = Cuándo sortear
guess-beaten = Cinco árboles crecen con muestras de la misma tabla. ¿A cuántos de ellos superará la media de sus predicciones?
    .low = A ninguno
    .middle = A algunos
    .high = A los cinco
guess-dispute = Cinco árboles crecen con muestras de la misma tabla. { $noun ->
    [person] ¿Con cuántas personas nuevas discrepará alguno?
    [shard] ¿Con cuántas esquirlas nuevas discrepará alguno?
    [bottle] ¿Con cuántas botellas nuevas discrepará alguno?
    [specimen] ¿Con cuántas probetas nuevas discrepará alguno?
   *[row] ¿Con cuántas filas nuevas discrepará alguno?
}
    .low = Menos del { PERCENT(0.1) }
    .middle = Del 10 al { PERCENT(0.25) }
    .high = El { PERCENT(0.25) } o más
disputed = Discrepan en { $count } de { $rows } de validación: el { PERCENT($share, places: 1) }.
alone = { $numeric ->
    [yes] Por separado sacan un R² de { DECIMAL($score) } en promedio.
   *[no] Por separado aciertan el { ACCURACY($score) } en promedio.
}
# $beaten is how many of the five trees do worse alone.
together = { $numeric ->
    [yes] { $beaten ->
        [0] Su media saca un R² de { DECIMAL($score) } y no supera a ninguno.
        [5] Su media saca un R² de { DECIMAL($score) } y los supera a todos.
       *[other] Su media saca un R² de { DECIMAL($score) } y supera a { $beaten }.
    }
   *[no] { $beaten ->
        [0] Su voto acierta el { ACCURACY($score) } y no supera a ninguno.
        [5] Su voto acierta el { ACCURACY($score) } y los supera a todos.
       *[other] Su voto acierta el { ACCURACY($score) } y supera a { $beaten }.
    }
}
jury = Los cinco árboles
    .bars = Resultados
    .mean = Su media
    .vote = Su voto
    .by-majority = por mayoría
    .errors-cancel = Si un árbol se pasa y otro se queda corto, en la media sus errores se compensan.
jury-title = { $numeric ->
    [yes] R² con { $rows } de validación
   *[no] Exactitud con { $rows } de validación
}
# $method is the English name below, marked as English for a screen reader.
each-sample = { $count ->
    [one] Cada árbol sortea { $count } fila con reposición (una muestra { $method }) y crece sin límite.
   *[other] Cada árbol sortea { $count } filas con reposición (una muestra { $method }) y crece sin límite.
}
bootstrap = bootstrap
tree-number = Árbol { $number }
distinct-rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas distintas
}
alone-range = { $numeric ->
    [yes] Sacan entre { DECIMAL($worst) } y { DECIMAL($best) }. ¿Fallarán en las mismas filas?
   *[no] Aciertan entre { ACCURACY($worst) } y { ACCURACY($best) }. ¿Fallarán en las mismas filas?
}
disputes = Dónde discrepan
    .predictions = Predicciones
    .real = Real
    .five = Los cinco
    .none = En ninguna fila: los cinco dicen siempre lo mismo.
    .votes = Votos
    .five-votes = Los cinco votos
    .majority = Mayoría
    .right = ¿Acierta?
    .tie = (empate)
    .legend = Leyenda
    .tie-rule = En un empate gana la clase que va antes en la leyenda.
from-to = de { $low } a { $high }
furthest-apart = Son las filas en las que más se separan sus predicciones de «{ $target }».
settled = { $count ->
    [one] La mayoría acierta en { $right } de { $count } fila discutida.
   *[other] La mayoría acierta en { $right } de { $count } filas discutidas.
}
settled-first = La mayoría acierta en { $right } de { $count } filas discutidas; aquí ves las { $shown } primeras.

## Step 4: bagging or a forest

guess-roots = ¿Dónde variará más la primera pregunta de un árbol a otro?
    .bagging = En el bagging
    .forest = En el bosque aleatorio
different-roots = Columnas distintas en la primera pregunta: { $bagging } en el bagging y { $forest } en el bosque aleatorio.
roots-title = { $model } de { $trees }: cuántos empiezan por cada columna
    .bars = Primera pregunta
about-bagging = Cada árbol crece con su muestra y, en cada corte, puede elegir cualquier columna.
about-forest = { $count ->
    [one] Igual, pero cada corte sortea { $drawn } de { $count } columna (contando las de sí o no) y elige entre ellas.
   *[other] Igual, pero cada corte sortea { $drawn } de { $count } columnas (contando las de sí o no) y elige entre ellas.
}
# $tied is how many $columns there are.
favourite-root = { $tied ->
    [0] Ningún árbol llega a hacer una pregunta.
    [one] La primera pregunta más repetida es sobre { $columns }: { $count } de { $trees }.
   *[other] Empatan { $columns } como primera pregunta: { $count } de { $trees } cada una.
}

## Step 4: when the columns are drawn

guess-draw = Un bosque aleatorio puede sortear las columnas en cada corte o una vez por árbol. { $numeric ->
    [yes] ¿Qué predecirá mejor?
   *[no] ¿Qué acertará más?
}
    .split = En cada corte
    .tree = Una vez por árbol
draw-means = { $numeric ->
    [yes] Sortear en cada corte saca un R² de { DECIMAL($by_split) } en promedio; una vez por árbol, un R² de { DECIMAL($by_tree) }.
   *[no] Con probabilidades promediadas, sortear en cada corte acierta el { ACCURACY($by_split) } en promedio; una vez por árbol, el { ACCURACY($by_tree) }.
}
draws = { $numeric ->
    [yes] R² según el sorteo
   *[no] Exactitud según el sorteo
}
    .title = { $seeds } bosques de { $trees } con cada sorteo
    .strips = Sorteos
draw-ranges = { $numeric ->
    [yes] El R² va de { DECIMAL($split_low) } a { DECIMAL($split_high) } al sortear en cada corte y de { DECIMAL($tree_low) } a { DECIMAL($tree_high) } al sortear por árbol, según la semilla.
   *[no] Con { $voting ->
        [hard] un voto por árbol
       *[soft] probabilidades promediadas
    }, la exactitud va del { ACCURACY($split_low) } al { ACCURACY($split_high) } al sortear en cada corte y del { ACCURACY($tree_low) } al { ACCURACY($tree_high) } al sortear por árbol, según la semilla.
}
voting = Cómo votan
    .soft = Probabilidades promediadas
    .hard = Un voto por árbol
two-draws = Los dos sorteos
    .title = { $count ->
        [one] Dos formas de sortear { $drawn } de { $count } columna
       *[other] Dos formas de sortear { $drawn } de { $count } columnas
    }
    .split = **En cada corte.** El sorteo se repite en cada pregunta: una columna que no salió arriba puede salir más abajo.
    .tree = **Una vez por árbol.** El árbol entero se queda con lo que le tocó. Si no le salió ninguna columna útil, vota casi a ciegas.
    .seed = **La semilla** fija todos los sorteos. Un solo resultado puede ser suerte: por eso se prueban varias.

## Step 5: how many trees

guess-decline = { $numeric ->
    [yes] Si sigues añadiendo hasta { $trees }, ¿cuál perderá más R² desde su mejor momento?
   *[no] Si sigues añadiendo hasta { $trees }, ¿cuál perderá más exactitud desde su mejor momento?
}
    .forest = El bosque
    .boosting = El boosting
declines = Entre su mejor momento y { $trees }, el bosque pierde { $forest } y el boosting, { $boosting }.
growth = { $numeric ->
    [yes] R² según el número de árboles
   *[no] Exactitud según el número de árboles
}
    .title = { $numeric ->
        [yes] R² en validación cruzada según el número de árboles
       *[no] Exactitud en validación cruzada según el número de árboles
    }
    .axis = árboles (escala logarítmica)
curve = { $model ->
    [forest] bosque
   *[boosting] boosting
}
# How one model's curve goes. It is best with its first tree, with its last, or in between.
course-flat = { $model ->
    [forest] El bosque
   *[boosting] El boosting
} { $numeric ->
    [yes] no mejora el { DECIMAL($first) } de su primer árbol.
   *[no] no mejora el { ACCURACY($first) } de su primer árbol.
}
course-rising = { $model ->
    [forest] El bosque
   *[boosting] El boosting
} { $numeric ->
    [yes] empieza en { DECIMAL($first) } y llega a { DECIMAL($best) } con { $trees }.
   *[no] empieza en { ACCURACY($first) } y llega al { ACCURACY($best) } con { $trees }.
}
course-peaking = { $model ->
    [forest] El bosque
   *[boosting] El boosting
} { $numeric ->
    [yes] empieza en { DECIMAL($first) }, llega a { DECIMAL($best) } con { $trees } y acaba en { DECIMAL($last) }.
   *[no] empieza en { ACCURACY($first) }, llega al { ACCURACY($best) } con { $trees } y acaba en { ACCURACY($last) }.
}
controls = Controles
    .trees = Árboles
    .seed = Semilla del bosque
    .other-seed = Otra semilla
two-ways = Dos formas de sumar árboles
    .forest = **El bosque aleatorio** promedia árboles profundos que sortean sus filas y sus columnas. Su curva depende de la semilla.
    .boosting = **El boosting** encadena árboles de profundidad { $depth }: cada uno corrige un poco (tasa { DECIMAL($rate, places: 1) }) a los anteriores, y puede acabar aprendiendo el ruido. No sortea nada.
    .many-classes = Aquí cada paso suyo añade un árbol por clase.
other-folds = El paso 6 hace la validación cruzada con otros pliegues, así que sus cifras pueden ser distintas.
curve-stops = Con una tabla de este tamaño y estas clases, la curva se detiene en { $trees } para no hacerte esperar.

## Step 6: choosing a model

guess-gap = ¿Por cuánto superará el mejor de estos cuatro modelos al peor?
    .less = Menos de lo que varía entre pliegues
    .more = Más que eso
gap = { $numeric ->
    [yes] Del mejor modelo al peor hay { $between } de R². Un mismo modelo varía ±{ $within } de un pliegue a otro.
   *[no] Del mejor modelo al peor hay { $between }. Un mismo modelo varía ±{ $within } de un pliegue a otro.
}
comparison = Comparación
    .title = { $whole ->
        [yes] Cuatro modelos, dejando una fila fuera cada vez
       *[no] Cuatro modelos, los mismos { $folds } pliegues
    }
    .strips = Modelos
all-tie = Empatan todos: ninguno saca ventaja.
# $tied is how many $models lead. Their lead is over too few rows, within the folds' spread, or past it.
best-by-few-rows = { $tied ->
    [one] La mejor media es la de { $models }.
   *[other] Empatan { $models } con la mejor media.
} Con tan pocas filas, una sola puede cambiar el orden.
best-narrowly = { $tied ->
    [one] La mejor media es la de { $models }, aunque con otros pliegues el orden podría cambiar.
   *[other] Empatan { $models } con la mejor media, aunque con otros pliegues el orden podría cambiar.
}
best-clearly = { $tied ->
    [one] La mejor media es la de { $models }, y supera al peor por más de lo que varían los pliegues.
   *[other] Empatan { $models } con la mejor media, y superan al peor por más de lo que varían los pliegues.
}
tree-recipe = **Árbol:** uno solo, de profundidad { $depth }.
bagging-recipe = **Bagging:** { $trees } sin límite.
forest-recipe = { $leaf ->
    [one] **Bosque aleatorio:** { $trees } que sortean columnas.
   *[other] **Bosque aleatorio:** { $trees } que sortean columnas, con hojas de al menos { $leaf } filas.
}
boosting-recipe = { $rounds ->
    [one] **{ $model }:** { $rounds } ronda, profundidad { $depth }, tasa { DECIMAL($rate, places: 2) }.
   *[other] **{ $model }:** { $rounds } rondas, profundidad { $depth }, tasa { DECIMAL($rate, places: 2) }.
}
validated = En validación
    .choice = Tu modelo
    .pick = { $numeric ->
        [yes] Elige uno para ver cuánto se equivoca.
       *[no] Elige uno para ver qué clases confunde.
    }
no-test = La tabla se usa entera: no quedan filas para una prueba final.
test = La prueba
    .title = La prueba: { $rows } que ningún modelo ha visto
    .closed = Sigue cerrada: primero compara y elige.
    .seen-on-bench = También abriste esta prueba en el taller. Solo es imparcial la primera nota que viste.
    .seen-by-hand = Ya viste esta prueba con tu árbol del paso 1. Solo es imparcial si no eliges por lo que viste.
    .seen-earlier = Ya abriste la prueba antes de corregir los datos. Solo es imparcial la primera nota que viste.
    .once = Elige con la validación cruzada y abre la prueba una sola vez: así su nota dice qué esperar con datos nuevos.
    .open = Abrir la prueba
    .marking = Evaluando la prueba…
peeked = Cambiaste de modelo después de ver la prueba, y ya van { $count }. Si eliges por estas notas, la prueba deja de ser imparcial y promete de más. La nota que cuenta es la de tu primera elección, «{ $first }».
tested-threshold = Con el umbral del { PERCENT($threshold) } que tenías al abrirla.
misses = Falla con { $count } de { $rows }.
expected = { $numeric ->
    [yes] La validación cruzada anunciaba un R² de { DECIMAL($score) }, a { $difference } del resultado.
   *[no] La validación cruzada anunciaba el { ACCURACY($score) }, a { $difference } del resultado.
}
mistakes = Filas en las que falla
    .title = { $numeric ->
        [yes] Dónde falla más
       *[no] Dónde falla
    }
    .page = página { $page } de { $pages }
    .previous = Fallos anteriores
    .next = Fallos siguientes
    .rows = Fallos

## A model's report, on the test or on the folds

always-class = Decir siempre «{ $label }» acierta el { ACCURACY($score) }.
always-mean = Decir siempre { $mean } (la media) saca un R² de { DECIMAL($score) }, con un error medio de { $error }.
report = { $test ->
    [yes] { $numeric ->
        [yes] [R²|r2] en la prueba
       *[no] exactitud en la prueba
    }
   *[no] { $numeric ->
        [yes] [R²|r2] en validación
       *[no] exactitud en validación
    }
}
    .error = error medio
    .plot = { $test ->
        [yes] Predicción frente a valor real, en la prueba
       *[no] Predicción frente a valor real, en validación
    }
    .axis = real: { $target }
    .confusion = { $test ->
        [yes] Matriz de confusión en la prueba
       *[no] Matriz de confusión en validación
    }
    .corner = Real ↓ predicción →
    .by-class = { $test ->
        [yes] Clase por clase en la prueba
       *[no] Clase por clase en validación
    }
    .class = Clase
    .recall = [sensibilidad|sensibilidad]
    .precision = [precisión|precision]
threshold = Umbral para decir «{ $label }»
    .about = Dice «{ $label }» cuando le da más probabilidad que el umbral.
largest-error = Si no fallara nunca, todos los puntos caerían en la diagonal y R² valdría 1. El mayor error es de { $error }.
class-absent = { $noun ->
    [person] Aquí no hay ninguna persona «{ $label }».
    [shard] Aquí no hay ninguna esquirla «{ $label }».
    [bottle] Aquí no hay ninguna botella «{ $label }».
    [specimen] Aquí no hay ninguna probeta «{ $label }».
   *[row] Aquí no hay ninguna fila «{ $label }».
}
class-found = De { $rows } «{ $label }», encuentra { $hits } (sensibilidad).
class-said = { $times ->
    [0] Nunca dice «{ $label }».
    [one] Dice «{ $label }» { $times } vez, y acierta { $hits } (precisión).
   *[other] Dice «{ $label }» { $times } veces, y acierta { $hits } (precisión).
}

## Step 7: which columns matter. $tied is how many $columns there are

guess-column = { $numeric ->
    [yes] Si barajas los valores de una sola columna, ¿con cuál perderá más R² el bosque?
   *[no] Si barajas los valores de una sola columna, ¿con cuál perderá más exactitud el bosque?
}
most-needed = { $tied ->
    [0] Barajar una sola columna no le hace perder nada, sea cual sea.
    [one] La columna que más necesita el bosque es { $columns }.
   *[other] Empatan { $columns } como las que más necesita el bosque.
}
most-needed-before-noise = { $tied ->
    [0] Antes de añadir el ruido, el bosque no perdía nada.
   *[other] Antes de añadir el ruido, el bosque necesitaba sobre todo { $columns }.
} Los gráficos son ahora de otro bosque.
by-drop = Importancia por permutación
    .title = Por permutación
    .too-few = Se mide con filas que el bosque no ha visto, y aquí son muy pocas para apartar algunas.
    .about = Lo que baja { $numeric ->
        [yes] el R²
       *[no] la exactitud
    } del bosque del paso 6 en la prueba al barajar la columna: media de { $shuffles } veces, ± su desviación estándar.
    .not-for-choosing = Sirve para explicar: no elijas modelo con ella.
drops = { $numeric ->
    [yes] Caída del R²
   *[no] Caída de la exactitud
}
by-gain = { $numeric ->
    [yes] Importancia por ganancia
   *[no] Importancia Gini
}
    .title = { $numeric ->
        [yes] Por ganancia
       *[no] Por Gini
    }
    .about = Su parte de la ganancia de todos los cortes, en entrenamiento. Favorece a las columnas con muchos valores, que ofrecen más cortes.
    .bars = Parte de la ganancia
largest-drop = { $tied ->
    [0] Con esta medida ninguna columna destaca.
    [one] { $numeric ->
        [yes] Sin poder confiar en { $columns }, el R² baja { $drop }: es la mayor caída.
       *[no] Sin poder confiar en { $columns }, la exactitud baja { $drop }: es la mayor caída.
    }
   *[other] Empatan { $columns }, con { $drop } cada una.
}
largest-gain = { $tied ->
    [0] Con esta medida ninguna columna destaca.
    [one] { $columns } se lleva el { PERCENT($share, places: 1) } de lo que ganan todos los cortes.
   *[other] Empatan { $columns }, con el { PERCENT($share, places: 1) } cada una.
}
guess-noise = Añade una columna de números al azar. { $numeric ->
    [yes] ¿Dónde la pondrá la ganancia?
   *[no] ¿Dónde la pondrá Gini?
}
    .last = La última
    .ahead = Por delante de alguna real
    .toggle = Columna de ruido
noise-gain = { $numeric ->
    [yes] La ganancia
   *[no] Gini
} da al ruido el { PERCENT($share, places: 1) }, { $beaten ->
    [0] y no supera a ninguna.
    [one] más que { $beaten } columna real.
   *[other] más que { $beaten } columnas reales.
}
noise-drop = Por permutación saca { $drop }. El bosque es otro: cambian todas las cifras.
not-cause = **Importancia no es causa.** Dice en qué se apoya este modelo, no por qué ocurrió algo.
    .example = Una columna puede ayudar a predecir solo porque va unida a la causa de verdad.
