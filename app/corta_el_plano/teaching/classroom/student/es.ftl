title = Aula

## Why a student has no seat, or a move did not count

gone = El aula ha terminado, y sus resultados ya se han borrado.
removed = Quien da la clase te ha quitado del aula. Tus respuestas ya no cuentan.
too-late = La clase ya había avanzado: tu última respuesta no se ha guardado.
not-now = Ahora no se puede cortar: mira al proyector.
no-such-room = No hay ningún aula con el código «{ $code }». Compruébalo en el proyector.

## The banner. The first three follow the student's alias

paused = El aula está en pausa: mira al proyector.
still-in-room = sigues en el aula.
class-is-here = la clase está aquí.
go-back = Volver
leave = Salir
