title = Cada corte es una pregunta
    .topic = Árbol de decisión
    .idea = Un [árbol de decisión|arbol-de-decision] encadena preguntas: cada punto baja de la [raíz|raiz] a una [hoja|hoja], que le da su clase.
    .note = El plano y el árbol son el mismo objeto: señala una región y pide su hoja, y al revés. El error típico es creer que cada corte cruza todo el plano, y que por eso todo punto responde todas las preguntas.

## Steps. A cut is written as «x ≤ 3,6», and $leaf is a class's name

second-cut = { $moved_first ->
        [yes] Moviste el primer [corte|corte], y aún queda mezcla. **Haz tú otro**
       *[no] Ya está hecho el mejor [corte|corte], y su lado derecho sigue mezclado. **Córtalo tú**
    }: elige la dirección y toca el plano donde quieras cortar. Mira qué le pasa al dibujo de las preguntas.
    .then = Tu corte divide **solo su región** (su zona del plano), y añade una pregunta debajo de otra. Hiciste un [árbol de decisión|arbol-de-decision]. Crece hacia abajo: la primera pregunta es su [raíz|raiz].

drag = Cada punto baja por el árbol según lo que responde, sí o no. **Arrastra uno de los cortes** del plano y suéltalo: verás a los puntos cambiar de camino.
    .then = Cada caja del final es una [hoja|hoja], y cada hoja es una región del plano: tienen los mismos puntos. { $tied ->
        [yes] La hoja responde con la clase que más abunda en ella. Si hay empate, responde tinta.
       *[no] La hoja responde con la clase que más abunda en ella.
    }
nothing-to-separate = Ahí el segundo corte se quedaría sin puntos que separar.

# The $point of the next two steps.
coordinates = x = { DECIMAL($x, places: 1) } e y = { DECIMAL($y, places: 1) }

lead = Llega un punto nuevo, con { $point }. Guíalo desde la raíz hasta su hoja, respondiendo por él. { $arrived ->
        [yes] { "" }
       *[no] **¿{ $cut }?**
    }
    .nudge = { $answered ->
        [0] { "" }
       *[other] Bien: baja por esa rama. Recuerda, { $point }. Ahora, **¿{ $cut }?**
    }
    .then = Cayó en una hoja { $leaf }, así que el árbol dice **{ $leaf }**. Bastó responder { $answered ->
        [one] { $answered } pregunta
       *[other] { $answered } preguntas
    }, sin mirar el plano: así clasifica una máquina.
wrong-branch = Mira otra vez. La pregunta es **¿{ $cut }?**, y la { $axis } de este punto vale { DECIMAL($value, places: 1) }: { $is_beyond ->
        [yes] se pasa
       *[no] no se pasa
    }.

how-many = Llega otro punto, con { $point }. Esta vez guíalo mentalmente.
    .question = ¿Cuántas preguntas responde?
    .option-una = Una
    .why-una = Tras la raíz, tu punto queda en la región sombreada, que aún no es una hoja: otro corte la divide.
    .option-dos = Dos
    .why-dos = La pregunta ¿{ $second }? solo divide la región sombreada, no todo el plano. ¿Está ahí tu punto?
    .option-tres = Tres
    .why-tres = Tres son las hojas, y las hojas no preguntan: dan la respuesta. Cuenta solo las preguntas por las que pasa tu punto.
    .hint = Empieza en la raíz, sigue su rama y detente al llegar a una hoja.
    .then = { $questions ->
        [1] Responde a ¿{ $first }? y llega a una hoja { $leaf }.
       *[other] Responde a ¿{ $first }?, luego a ¿{ $second }? y llega a una hoja { $leaf }.
    } Cada punto responde solo las preguntas de **su camino**: unos, una; otros, dos.
    .paper = Un árbol pregunta primero ¿{ $first }? Si es que sí, llega a una hoja. Si no, pregunta ¿{ $second }? y llega a una hoja. ¿Cuántas preguntas responde un punto con { $point }?

## The picture

yes = Sí
no = No

## The class's moves, on the board

class-trees = Solo la raíz divide todo el plano: cada uno de los demás cortes divide su región.

## The formula

formula = El árbol tiene M hojas, cada una con su región R y su respuesta c. El corchete vale 1 solo en la región del punto:
    .derivation = Cada uno de los s cortes cambia una hoja por dos, y cada uno de los D niveles puede duplicarlas:
