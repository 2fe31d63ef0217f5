title = { $title }
    .topic = Pregunta de tu profe
    .idea = { $title }
    .note = Es una pregunta tuya. Avanza para ver los votos.
# Its values are the teacher's own texts. $a to $e are the reasons of the options.
step = { $kind ->
    [goal] **La meta:** errores, { $errors } como mucho; cortes, { $cuts } como mucho. Comprueba solo cuando la cumplas: cada vez es un intento.
   *[other] { "" }
}
    .question = { $question }
    .then = { $then }
    .hint = Vuelve a mirar la página, y cambia una sola cosa cada vez.
    .why-a = { $a }
    .why-b = { $b }
    .why-c = { $c }
    .why-d = { $d }
    .why-e = { $e }
    .otherwise = { $kind ->
        [goal] Ese árbol no cumple la meta.
       *[other] No es ese número.
    }
not-that = No es esa.
made = cortes: { $cuts }, errores: { $errors }
goal-met = Cumple la meta
no-cuts = ningún corte
cuts = { $count ->
    [one] corte
   *[other] cortes
}
errors = { $count ->
    [one] error
   *[other] errores
}
page-damaged = La página de esta pregunta no se ha podido abrir.

## Why an exercise cannot be given yet

needs-question = Falta la pregunta.
needs-options = Escribe al menos dos opciones distintas, y marca la correcta.
goal-out-of-reach = Ni tus cortes ni los de la máquina cumplen esa meta. Hazla más fácil, o cúmplela tú en «Plano» antes de añadir la página.
not-a-number = «{ $typed }» no es un número, o puede leerse de dos maneras. Escríbelo sin separar los miles.
bad-goal = Los errores y los cortes son números enteros, y los cortes van de 1 a { $most }.
## The five that come ready. Each message is the title

ready-criteria = Gini o entropía
    .question = El ensayo 1 es un árbol del Titanic con Gini. Cambia solo «Criterio» a entropía y pulsa «Probar». ¿Qué concluyes?
    .option-a = Dan casi lo mismo: la diferencia es menor que lo que varían
    .why-a = Los dos criterios miden la mezcla, y casi siempre eligen los mismos cortes. La profundidad importa mucho más.
    .option-b = Gini es mejor, porque su media sale más alta
    .why-b = Sale algo más alta, pero compara esa ventaja con el ± de cada ensayo.
    .option-c = La entropía es mejor, porque usa más información
    .why-c = Las dos usan las mismas proporciones. Mira las medias de los dos ensayos.
ready-noise = El ruido engaña a la importancia
    .question = Responde a las dos adivinanzas de la página: la segunda añade una columna de ruido. Compara su puesto en los dos gráficos. ¿Qué harías con ella?
    .option-a = Quitarla: en filas nuevas, barajarla no hace perder nada
    .why-a = El ruido tiene muchos valores distintos, y los árboles lo usan para memorizar. Eso le da importancia de Gini, pero no sirve para predecir.
    .option-b = Conservarla: su importancia de Gini supera a la de columnas reales
    .why-b = Esa importancia se mide con las filas de entrenamiento. Mira el otro gráfico.
    .option-c = Conservarla, y quitar las columnas que quedan por debajo
    .why-c = Entre ellas está la clase del pasaje, que sí hace falta al barajar.
ready-out-of-bag = Fuera de bolsa y prueba
    .question = Los cuatro ensayos son bosques cada vez más profundos. En cada uno, apunta la exactitud fuera de bolsa y abre la prueba (aquí solo miramos, no elegimos). ¿Qué ves?
    .option-a = Van juntas: suben, y sin límite bajan un poco
    .why-a = Nunca se separan más de dos puntos. Fuera de bolsa sirve para elegir sin gastar la prueba.
    .option-b = Fuera de bolsa se acerca al 100 % y la prueba cae
    .why-b = Eso le pasa a la exactitud al entrenar. Fuera de bolsa solo votan los árboles que no vieron la fila.
    .option-c = Las dos mejoran siempre con más profundidad
    .why-c = Compara el ensayo 3 con el 4.
ready-disagreement = Dos bosques que discrepan
    .question = Estos dos bosques aciertan casi lo mismo. Al final de la página, compara las respuestas del ensayo 1 con las del 2. ¿En cuántas filas discrepan?
    .then = Es una de cada diez personas. Dos modelos con la misma nota no aciertan las mismas filas.
ready-confusion = Qué clases se confunden
    .question = Este bosque dice de dónde viene un trozo de vidrio. Según la matriz de confusión, ¿qué dos clases confunde más veces entre sí?
    .option-a = Ventana flotada y ventana no flotada
    .why-a = Son dos maneras de fabricar casi el mismo vidrio. Para verlo se suman las dos casillas que las cruzan.
    .option-b = Ventanilla de auto y ventana flotada
    .why-b = Falla mucho las ventanillas, pero son pocas. Suma las dos casillas de cada pareja.
    .option-c = Envase y faro
    .why-c = Casi nunca las confunde. Busca los números mayores fuera de la diagonal.
