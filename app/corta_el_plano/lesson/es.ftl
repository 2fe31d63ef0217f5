title = Lección

## The chapters

asking = Preguntar
    .about = Cómo separa unos puntos una máquina, pregunta a pregunta.
memorizing = Memorizar
    .about = Por qué acertarlo todo puede ser mala señal.
voting = Votar
    .about = Muchos árboles distintos aciertan más que uno.
correcting = Corregir
    .about = Cada árbol arregla lo que falló el anterior.
deciding = Decidir
    .about = Qué modelo elegir con datos de verdad, y cuánto creerle.

## The page

chapter-opening = { $chapter } · unos { $minutes } minutos
explore = Explóralo en «{ $page }»
scene-over = Terminaste esta escena.
again = Repetir
to-summary = Volver al resumen
unknown-scene = Esa escena no existe. Sigues donde lo dejaste.
damaged-scene = Lo que habías hecho en esta escena no se pudo leer. Las demás siguen igual.
conflict = Las dos copias de tu trabajo tienen respuestas distintas en { $scenes }. Se conservan las dos, y en cada pregunta cuenta la mejor.

## The index

index = Índice
close = Cerrar
minutes = { $minutes } minutos
# Of a scene.
status = { $status ->
    [mastered] dominada
    [done] vista
    [skipped] saltada
    [started] empezada
   *[optional] opcional
}
practise = Practicar ({ $count })
notebook-part = { $part ->
    [7] Prográmalo: el final del cuaderno
   *[other] Prográmalo: parte { $part } del cuaderno
}
how-it-is-kept = Este navegador guarda tu lección, pero puede borrarla si pasas una semana sin entrar. Con el enlace o el archivo de tu trabajo podrás seguir cualquier día, también en otro equipo.
take-away = Llevarme mi trabajo
anew = Empezar otra lección

## The lessons that the browser keeps

resumed = Sigues donde se quedó la lección en este navegador.
not-mine = No es mía
other-lesson = Este navegador guarda otra lección. Si es tuya, júntala con esta.
join = Juntar
other-lessons = Otras lecciones de este navegador
kept =
    .progress = Va por la escena { $scene }. Escenas hechas: { $finished }.
open = Abrir
join-with-this = Juntar con esta

## The teacher's guide, which guide.py writes

guide = La lección, escena a escena
guide-link = guía docente
guide-opening = Notas y respuestas para la { $link }. Las escribe { $program } a partir de las escenas. Para abrir una, añade { $query } y su nombre a la dirección. Las preguntas marcadas como «ejemplo» cambian con cada estudiante o con lo que haya hecho.
guide-chapter = { $title } ({ $minutes } minutos)
guide-scene = { $optional ->
    [yes] { $name }, { $minutes } minutos, opcional.
   *[no] { $name }, { $minutes } minutos.
}
guide-example = (Ejemplo) { $question }
guide-mistake = Si falla: { $reason }
guide-wrong-option = Si falla: «{ $option }»: { $reason }
