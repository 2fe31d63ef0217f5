## What the controls answer

no-such-device = Ningún teléfono muestra ese número. Recarga su página y escribe el nuevo.
device-paired = Listo: ese teléfono ya dirige el aula.
only-the-teacher = Solo quien creó el aula puede dirigirla.
# A file's name, without its extension.
results-file = aula-{ $code }
# When a room was opened or used. The day and the month have two digits.
moment = { $day }/{ $month }/{ $year } { $time }

## The bar, and what its keys do

more = Más
pause = Pausar
resume = Reanudar
pause-key = Pausar o reanudar
previous = Anterior
previous-key = Volver atrás
reveal = Revelar
hide = Ocultar
reveal-key = Revelar u ocultar
start = Empezar
next = Siguiente
next-key = Seguir
vote-again = Hablarlo y votar otra vez
vote-again-key = Votar otra vez
add-best = Sumar el mejor
add-best-key = Sumar el mejor tocón
reveal-new-points = Revelar los puntos nuevos (esperan { $waiting })

## The dialog under «Más»

directing = Dirigir el aula { $code }
own-pace-until = A su ritmo, hasta «{ $scene }» ({ $topic })
close = Cerrar
pace = Ritmo
all-together = Toda la clase a la vez
send-to = Llevar a la clase a
the-room = El aula
lock = No dejar entrar a nadie más
go-to = Ir a
entrance = Entrada
download-results = Descargar resultados
my-rooms = Mis aulas
end = Cerrar el aula
end-question = ¿Cerrar el aula?
end-explained = Cada estudiante verá su resumen. Los resultados quedan guardados, y podrás reabrirla desde «Aula».
end-no = Seguir con ella
end-yes = Sí, cerrarla

## A poll

first-vote = Primer voto:
second-vote = Segundo voto:
two-votes-key = Gris: el primer voto. En color: después de hablarlo.
at-door = { $count } por admitir en la vista privada
ask = Hacer una de tus preguntas
    .choose = Elige una…
too-many-polls = Un aula admite hasta { $limit } preguntas tuyas.
