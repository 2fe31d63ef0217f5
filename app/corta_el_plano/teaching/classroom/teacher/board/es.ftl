title = Aula
close = Cerrar
students = { $count ->
    [one] 1 estudiante
   *[other] { $count } estudiantes
}

## The lobby

points-lost = No se ha podido recuperar el aula: faltan sus puntos.
empty-plan = Elige al menos una escena o una ronda.
are-you-student = ¿Eres estudiante?
code-is-projected = Está en el proyector. No hace falta cuenta ni nombre: tendrás un alias.
are-you-teacher = ¿Das la clase?
unfold = Preparar un aula o una tarea
what-a-room-is = Tú marcas el ritmo. Cada estudiante responde en su teléfono, y el proyector lo junta todo.
plan = Plan
the-plan = El plan
own-data = **Son tus propios datos.**
create = Crear aula
no-key = ¿Has arrancado tú el servidor y te falta un aula? Abre la dirección con clave que muestra su terminal.
points-shared = { $is_sample ->
    [yes] Quien tenga el código verá estos { $count } puntos (una muestra de los tuyos) en las rondas, con los nombres de sus ejes y clases. Puedes cambiarlos en «Datos».
   *[no] Quien tenga el código verá estos { $count } puntos en las rondas, con los nombres de sus ejes y clases. Puedes cambiarlos en «Datos».
}
plan-length = Unos { $minutes } minutos.
capacity = Admite { $students } estudiantes. Sus resultados se guardan en el servidor hasta que los borres.
for-grades = ¿Quieres nombres y notas? { $link }.
for-grades-link = Crea un curso
to-course = Ir al curso
for-home = ¿Es para casa? { $link }.
for-home-link = Prepara o corrige una tarea

## The teacher's past rooms

my-rooms = Mis aulas
is-closed = cerrada
is-open = abierta
reopen = Reabrir
carry-on = Seguir
download-results = Descargar resultados
has-key = Este navegador tiene la clave del servidor, así que abre todas sus aulas.
delete = Borrar
delete-no = Conservarla
delete-yes = Sí, borrarla
review-old = Revisar y borrar
delete-old-question = ¿Borrar las aulas antiguas?
delete-old-explained = Sus respuestas se borran para siempre. Descarga antes los resultados que quieras conservar.
delete-old-no = Conservarlas
delete-old-yes = Sí, borrarlas
old-rooms = { $count ->
    [one] Hay un aula que nadie ha dirigido en { $days } días.
   *[other] Hay { $count } aulas que nadie ha dirigido en { $days } días.
}
delete-room = Borrar el aula { $code }
delete-question = ¿Borrar el aula { $code }?
delete-explained = { $students ->
    [one] Se borran para siempre las respuestas de 1 estudiante.
   *[other] Se borran para siempre las respuestas de { $students } estudiantes.
}
list-all = Ver las { $count } aulas

## The way in

and-more = y { $count } más
offline = Sin conexión: { $count }.
come-in = Entra con tu teléfono
address-to-give = Dirección que reparte (si no entran, prueba otra)
who-is-in = Quién ha entrado
nobody-in = Todavía no ha entrado nadie.
made-by-mistake = ¿Eres estudiante? Acabas de crear otra aula. Para entrar en la de tu clase:
how-to-enter = Cómo entrar
no-address = **Aún no hay dirección para los teléfonos:** la de abajo solo funciona en este equipo.
in-container = Un contenedor no ve la IP de tu equipo. Ábrelo con esa IP en la barra de direcciones, con el mismo puerto, y crea allí el aula; o arráncalo con `--public-url http://IP:PUERTO/`.
no-network = Conéctalo a la red del aula, por wifi o por cable, y vuelve a arrancar Corta el plano.
not-shared = Para que entren los demás, arranca con `corta-el-plano --lan`.
room-qr = Código QR del enlace del aula
locked = No puede entrar nadie más. Se cambia en «Más».
how-to-enter-room = Cómo entrar en el aula
latecomers = Para quien llega tarde
code = Código { $code }
code-button = código **{ $code }**

## The way to the private view

how-to-pair = Abre **{ $address }** y escribe aquí el número que salga en **tu** teléfono. No importa que la clase lo vea.
private-view = Vista privada
private-view-explained = Tiene las notas, las respuestas y cómo va cada estudiante. No la proyectes.
in-another-window = Abrirla en otra ventana
on-your-phone = O en tu teléfono
private-qr = Código QR de la vista privada
phone-number = Número en el teléfono
pair = Vincular

## Where the class is

class-is-at = La clase está en «{ $page }»
open-page = Abrir «{ $page }»
paused = En pausa
may-project-page = Puedes proyectar esa página: al volver a «Aula», todo sigue aquí.
bring-back = Traer de vuelta
computing = Un momento: los árboles están creciendo.
attendance = { $done ->
    [one] { $what ->
        [begun] **{ $done } de { $total }** ha empezado
        [cut] **{ $done } de { $total }** ha cortado
        [proposed] **{ $done } de { $total }** ha propuesto
        [answered] **{ $done } de { $total }** ha respondido
        [submitted] **{ $done } de { $total }** ha entregado
       *[finished] **{ $done } de { $total }** ha terminado
    }
   *[other] { $what ->
        [begun] **{ $done } de { $total }** han empezado
        [cut] **{ $done } de { $total }** han cortado
        [proposed] **{ $done } de { $total }** han propuesto
        [answered] **{ $done } de { $total }** han respondido
        [submitted] **{ $done } de { $total }** han entregado
       *[finished] **{ $done } de { $total }** han terminado
    }
}

## A scene

before-the-surprise = Entrega lo tuyo. ¿Qué pasará con puntos que nadie ha visto?
finish-the-scene = Termina la escena en tu teléfono.
own-pace-until = A tu ritmo, hasta «{ $scene }»
passed-over = El tramo no incluye { $stops }: está en «Más».
# How many students are in a scene.
here = { $count } aquí
on-their-way = Sin llegar todavía a esta pregunta: { $count }.
class-picture = Lo que ha hecho la clase
bars-explained = Cada barra cuenta a quienes han terminado.
progress = Avance por escenas
save-picture = Guardar la imagen
results = Resultados
results-label = Descargar los resultados
end-class = Terminar la clase
answer-your-own = Responde a la pregunta de tu teléfono
why-not = ¿Por qué no?
nobody-answered = Nadie ha respondido.
talk-and-vote = Habla con quien tienes al lado: ¿qué eligió, y por qué? Después, **vota otra vez**.

## A round

no-validation = Estos datos no tienen puntos nuevos: solo se ve el entrenamiento.
# For screen readers. $points is «44 puntos».
plane = Plano con { $points } y los cortes de la clase
cuts-so-far = { $vertical ->
    [one] 1 corte vertical
   *[other] { $vertical } cortes verticales
} y { $horizontal ->
    [one] 1 horizontal
   *[other] { $horizontal } horizontales
}. ¿Cuál gana más?
best-cut = El mejor corte es { $condition }, con ganancia { DECIMAL($gain) }. { $found ->
    [one] Lo ha encontrado
   *[other] Lo han encontrado
} { $found } de { $total ->
    [one] 1 estudiante
   *[other] { $total } estudiantes
}.
# Each follows a student's alias. $regions is «4 regiones».
tree-score = { $regions }; entrenamiento { ACCURACY($training) }
tree-scores = { $regions }; entrenamiento { ACCURACY($training) }, validación { ACCURACY($validation) }
training-axis = entrenamiento (%)
validation-axis = validación (%)
forest-explained = { $classes ->
    [2] Cada punto es un árbol; la línea verde, el voto de todos. En un empate gana { $first }.
   *[other] Cada punto es un árbol; la línea verde, el voto de todos. En un empate gana la primera clase.
}
all-trees = Ver los { $count } árboles
result = Resultado
hide-tree = Dejar de ver este árbol
out-of-sample = fuera de su muestra
best-cut-key = mejor corte
cuts = Cortes
vertical = Verticales
horizontal = Horizontales
cuts-key = Cortes verticales u horizontales
gain-chart = Curva de ganancia con los cortes de la clase
gain-axis = ganancia
gain-explained = La curva es la ganancia de cada corte posible; cada punto, el corte de alguien.
column-best = Los mejores
column-cut = Corte
column-gain = Ganancia
trees-chart = Exactitud de cada árbol en entrenamiento y en validación
trees-explained = Cada punto es un árbol. Cuanto más abajo de la línea, más ha memorizado.
forest-chart = Exactitud de cada árbol y del bosque
rank-axis = árboles, de peor a mejor
gallery = Los árboles de la clase
more-trees = Más árboles
back-to-plane = Volver al plano

## The chain

the-class = la clase
the-computer = la máquina
chain-error = { $stumps ->
    [one] Con **1 tocón**, el error de la clase es **{ DECIMAL($error) }**; el de la máquina, { DECIMAL($computer) }.
   *[other] Con **{ $stumps } tocones**, el error de la clase es **{ DECIMAL($error) }**; el de la máquina, { DECIMAL($computer) }.
}
proposers = { $others ->
    [0] { $first }
   *[other] { $first } y { $others } más
}
propose = Propón en tu teléfono el tocón { $number }. Aquí nadie vota: entra uno solo, y el siguiente corregirá lo que deje.
wave-chart = La onda y la predicción de la clase
residuals-chart = Los residuos, con el corte de cada estudiante
residual-axis = residuo
error-chart = El error de la cadena, tocón a tocón
stumps-axis = tocones
error-axis = MSE
proposals = Tocones propuestos
drop-stump = Quitar el último
