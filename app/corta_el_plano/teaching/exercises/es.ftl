title = { $title }
    .topic = Pregunta de tu profe
    .idea = { $title }
    .note = Es una pregunta tuya. Avanza para ver los votos.
# Its values are the teacher's own texts. $a to $e are the reasons of the options.
step = { $kind ->
    [goal] **La meta:** errores, { $errors } como mucho; cortes, { $cuts } como mucho.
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
        [goal] Ese árbol todavía no cumple la meta.
       *[other] No es ese número.
    }
not-that = No es esa.
made = cortes: { $cuts }, errores: { $errors }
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
