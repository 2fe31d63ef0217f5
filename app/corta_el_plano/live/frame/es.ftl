## The header

pages = Páginas
code-open = Código
code-open-label = Ver el código
room = Aula
join-room = Entrar en un aula
glossary = Glosario
projector = Proyector
shortcuts = Atajos
data = Datos
share = Compartir
menu = Menú
explore = Explorar
teach = Docente

## At an embed's foot

reset = Reiniciar
    .about = Borra tu trabajo y deja la actividad como estaba al principio.
open-full = Abrir en Corta el plano
    .where = Abre tu trabajo en otra pestaña.

## Around the page

dismiss = Entendido
work-failed = El cálculo falló.
retry = Reintentar
working = Calculando…
work-progress = Avance del cálculo

## Controls

play = Reproducir
pause = Pausar
guess = Adivina
guessed = { $right ->
    [yes] ¡Acertaste!
   *[no] Esta vez no.
}

## «Compartir»

share-title = Llévate tu trabajo
close = Cerrar
share-about = Quien abra este enlace verá una copia de lo que tienes ahora.
link = Enlace
copy = Copiar
link-copied = Enlace copiado.
insert = Insertar
    .about = En tu página, tu blog o tu aula virtual.
downloads = Descargas
share-extras = «Guardar el trabajo» lleva también lo que marques:
# The name of the plot's picture, without its extension.
picture-file = plano

## «Ver el código»

code-view = Qué código ver
code-close = Cerrar el código
program = El programa
copied = Copiado.
copy-again = Pulsa «Copiar» otra vez.
code-inside = Por dentro
download = Descargar { $extension }
code-panel =
    .name = El código
    .taller = Más alto
    .shorter = Más bajo

## The sheet of keyboard shortcuts

shortcuts-title = Atajos de teclado
keys-here = En esta página
keys-everywhere = En todas
keys-arrows = Con Shift (Mayús), las flechas avanzan de diez en diez. Si estás en un deslizador o en un grupo de opciones, lo mueven a él.
keys-cuts = Donde se corta, Ctrl+Z o ⌘Z deshace. Con Tab llegas a cada corte hecho: las flechas lo mueven, Enter lo deja ahí y Suprimir lo quita.
keys-enabled = Usar los atajos
key-names =
    .ArrowLeft = Flecha izquierda
    .ArrowRight = Flecha derecha
    .PageUp = Retroceder página
    .PageDown = Avanzar página
previous-page = Página anterior: { $title }
next-page = Página siguiente: { $title }
projector-key = Poner o quitar «Proyector»
shortcuts-key = Ver estos atajos
play-key = Reproducir o pausar
add-to-task = Añadir a una tarea
    .about = Con estos datos y ajustes, y tu propia pregunta.
