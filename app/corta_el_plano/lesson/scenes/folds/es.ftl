title = ¿Qué modelo gana?
    .topic = Validación cruzada
    .idea = Ningún modelo gana siempre: elige con [validación cruzada|validacion-cruzada] y abre la [prueba|prueba] una sola vez, al final.
    .note = Casi todos apuestan por un ensamble, y en el Titanic empatan; en el vidrio gana el bosque. Los modelos son pequeños: un árbol de profundidad 4, un bosque de 50 y 20 rondas de boosting. El reparto del vidrio está elegido por típico. Compara la prueba con un examen cuyas preguntas nadie debe ver antes.

## Steps. Leads, swings and spreads are in points of accuracy.

bet = Conoces tres modelos: un árbol solo, un [bosque aleatorio|bosque-aleatorio] y el [boosting|boosting]. Van a competir con las personas del Titanic.
    .question = ¿Cuál acertará más con gente que no ha visto?
    .option-arbol = El árbol
    .option-bosque = El bosque
    .option-boosting = El boosting
    .option-empate = Casi igual

take-turns = Una sola [validación|validacion] puede salir bien por suerte. Repartimos las filas en cinco grupos, los **pliegues** (o particiones). Aparta uno: los modelos entrenan con los otros cuatro y se examinan con él. Hazlo con los cinco.
    .then = Cada fila sirvió una vez de examen, siempre para modelos que no la habían visto. Esto es la [validación cruzada|validacion-cruzada]: cinco notas por modelo, y su media.

judge = Mira las medias, y mira cuánto cambia cada modelo de un pliegue a otro.
    .question = ¿Qué puedes afirmar del Titanic?
    .option-empate = Los tres aciertan casi lo mismo
    .option-media = El boosting es el mejor de los tres
    .option-ensambles = Los dos ensambles ganan al árbol
    .why-media = Su media gana por solo { DECIMAL($lead, places: 1) } puntos de exactitud, pero su nota varía { WHOLE($swing) } entre pliegues. Y en { $beaten } de los { $folds } pliegues lo supera otro.
    .why-ensambles = Es lo que cabía esperar, pero mira los pliegues marcados: el árbol supera al bosque en { $tree_wins } de { $folds }.
    .hint = ¿Va siempre la misma línea por encima?
    .then = Las líneas se cruzan, y las medias difieren en solo { DECIMAL($spread, places: 1) } puntos de exactitud: un empate. Aquí bastan unas pocas preguntas, y un árbol, además, se puede leer.

try-glass = ¿Entonces sobran los [ensambles|ensamble]? Prueba con otra tabla: trozos de vidrio de un laboratorio forense. Con { $columns } medidas hay que distinguir { $classes } orígenes: ventanas, envases, faros…
    .then = { $verdict }
glass-verdict = Ahora el bosque le gana al árbol { $won } pliegues a { $lost }, y por **{ WHOLE($lead) } puntos** en promedio. Los ensambles no ganan siempre, pero a veces ganan mucho: hay que medirlo en cada tabla.

open-test = Si eliges al que mejor nota saca, te llevas también su suerte. Por eso guardamos { $size } trozos bajo llave, que nadie ha usado. Elige un modelo y examínalo con ellos: solo puedes hacerlo **una vez**.
    .then = { $model ->
       *[tree] El árbol
        [forest] El bosque
        [boosting] El boosting
    } acierta { WHOLE($right) } de { $size }: **{ ACCURACY($score) }**. Estas filas, que no sirven ni para entrenar ni para elegir, son la [prueba|prueba].

report = { $model ->
       *[tree] El árbol
        [forest] El bosque
        [boosting] El boosting
    } sacó un { ACCURACY($score) } en la prueba. El laboratorio quiere saber cuánto acertará con trozos nuevos.
    .question = ¿Qué cifra le das?
    .option-aproximada = Un { PERCENT($score) }, pero puede variar
    .option-exacta = Un { ACCURACY($score) }, tal como salió
    .option-otra-vez = La del mejor de los tres en la prueba
    .why-exacta = Son solo { $size } trozos. Con tan pocos, su exactitud real podría estar en cualquier punto de la franja verde.
    .why-otra-vez = Entonces habrías usado la prueba para **elegir**: sería una validación más, con su suerte, y no te quedaría prueba.
    .hint = ¿Saldría lo mismo con otros trozos? ¿Y para qué estaban guardados?
    .then = Con { $size } trozos, la nota varía mucho. En esta prueba, que escogimos por típica, el bosque gana al árbol por { WHOLE($lead) } puntos. Repetimos todo { $repeats } veces, apartando otros { $size }, y su ventaja fue de { WHOLE($least) } a { WHOLE($most) }.
    .paper = El modelo que elegiste, de tres, saca un { ACCURACY($score) } en una prueba de { $size } filas. ¿Qué cifra das para filas nuevas?

## The glass. Its columns and origins are in the file's order.

glass = Vidrio
glass-credit = Datos: German, UCI (CC BY 4.0), traducidos, sin repetidos.
glass-columns =
    .refraction = refracción
    .sodium = sodio
    .magnesium = magnesio
    .aluminium = aluminio
    .silicon = silicio
    .potassium = potasio
    .calcium = calcio
    .barium = bario
    .iron = hierro
glass-origins =
    .float-window = ventana flotada
    .other-window = ventana no flotada
    .car-window = ventanilla de auto
    .container = envase
    .tableware = vajilla
    .headlamp = faro

## The picture

model = { $model ->
       *[tree] árbol
        [forest] bosque
        [boosting] boosting
    }
    .capitalised = { $model ->
       *[tree] Árbol
        [forest] Bosque
        [boosting] Boosting
    }
folds = { $table }: exactitud en cada pliegue.
model-scores = { $complete ->
    [yes] { $name }: { $scores }; media, { ACCURACY($mean) }.
   *[no] { $name }: { $scores }.
}
# These two go over the folds and over the test: «668 filas … y 223».
rows = { $count } filas
test-rows = y { $count }
held-out = examen
trains = entrena
# By how many models the test has been opened for.
test-box = { $models ->
    [0] bajo llave
    [1] prueba
   *[other] gastada
}
accuracy-axis = exactitud
mean = media: { ACCURACY($mean) }
hold-out = Apartar un pliegue
try-all = Probar los cinco pliegues
your-model = Tu modelo
unlock = Abrir el candado

## The class's moves, on the board

class-models = Para el vidrio eligieron { $tree ->
    [one] { $tree } vez
   *[other] { $tree } veces
} el árbol, { $forest ->
    [one] { $forest } vez
   *[other] { $forest } veces
} el bosque y { $boosting ->
    [one] { $boosting } vez
   *[other] { $boosting } veces
} el boosting.
model-axis = 1: árbol · 2: bosque · 3: boosting
students-axis = estudiantes

## Program: its comments, and the labels that it prints

code-models =
    .tree = Árbol:
    .forest = Bosque:
    .boosting = Boosting:

## The formula

formula = La validación cruzada promedia la exactitud a de K pliegues, cada uno con un modelo que no lo vio:
    .derivation = Los aciertos en m filas siguen una binomial. Con pocas filas, una sola nota tiene mucho margen:
