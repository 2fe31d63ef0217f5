title = Vista privada

## Before it shows anything

for-the-teacher = Vista privada, para quien da la clase
how-to-pair = En el equipo que dirige el aula, pulsa «Vista privada» y escribe este número. Sirve durante diez minutos; para otro, recarga la página.
wait = Un momento…
covered = La vista privada está tapada
covered-explained = Tiene las respuestas. Antes de destaparla, lleva esta pestaña a una pantalla que la clase no vea.
uncover = Destapar

## Notes and answers

cover = Tapar
entrance = Entrada
ended = Esta aula está cerrada.
planned = Previsto: { $minutes } min.
# Both are minutes: those spent on this scene, and those that the rest of the plan takes.
elapsed = Llevan { $minutes }. Después quedan { $left }.
class-is-at = La clase está en «{ $stop }».
how-to-start = Cuando hayan entrado, pulsa «Empezar». El plan dura unos { $minutes } minutos.
solution = { $is_shared ->
   *[yes] Respuesta: **{ $answer }**.
    [no] Respuesta (de un ejemplo: cada cual tiene la suya): **{ $answer }**.
}
commonest-mistake = **El error más común** ({ $votes } de { $total }): «{ $answer }».

## The students

grid = Quién va cómo
grid-label = Estudiantes por escenas
alias = Alias
removed = fuera del aula
offline = sin conexión
readmit = Readmitir
remove = Quitar
paused = En pausa
# Screen readers say it after «Quitar» or «Readmitir».
whom = a { $alias }
online = **{ $count } de { $total }** con conexión
