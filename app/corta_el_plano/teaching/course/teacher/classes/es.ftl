title = Clases
close = Cerrar
your-classes = Tus clases
term = Un plan de tres clases
    .about = Del primer corte al bosque aleatorio y el Titanic. Cada clase puede pararse y seguir otro día.
plan-term = Usar este plan
minutes = { $minutes } min
came = { $count ->
    [one] 1 estudiante
   *[other] { $count } estudiantes
}
not-begun = sin empezar
stopped-at = va por «{ $stop }»
ended = terminada
lead = Dar la clase
carry-on = Continuar
reopen = Reabrir
more = Más
another = Otra clase
plan = Plan
class-name = Nombre de la clase (opcional)
add-class = Crear clase
own-plan = Para elegir tú las escenas o los datos, créala en { $page } y añádela aquí.
lobby = Aula
attach = Un aula que ya tienes
    .room = Aula
    .yes = Añadir al curso
one-class = Una clase
who-was-who = Quién era cada alias
    .about = Entraron antes de que el aula fuera del curso. Quien vuelva a entrar desde el mismo teléfono se asigna solo.
nobody = No se sabe
delete = Borrar la clase
    .about = Se borran sus respuestas, su asistencia y sus notas. No se puede deshacer.
    .yes = Borrar para siempre
