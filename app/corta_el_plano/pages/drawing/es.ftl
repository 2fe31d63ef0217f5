title = Dibujar

## The tools

instructions = Instrucciones
draw-your-points = Dibuja tus puntos
how-to = { $tool ->
   *[add] Toca el plano para añadir uno.
    [move] Arrastra un punto, o tócalo y toca su nuevo lugar.
    [erase] Toca un punto para borrarlo.
}
tools = Herramientas
tool = Herramienta
    .add = Añadir
    .move = Mover
    .erase = Borrar
class-to-add = Clase de los puntos que añades
undo = Deshacer
redo = Rehacer
clear = Borrar todo
keyboard = Dibujar con el teclado
    .x = Posición x
    .y = Posición y
    .apply = Aplicar aquí

## Notices

holding = Punto elegido. Toca el lugar al que va.
nothing-there = Ahí no hay ningún punto.
already-there = Ahí ya hay un punto de esa clase.
drawing-full = Un dibujo admite { $limit } puntos. Para más, sube un archivo en «Datos».

## The finished drawing. A tally reads «28 tinta, 16 coral».

drawing = El dibujo
description = Plano con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } y { $tally }
hold-out = Apartar una cuarta parte como puntos nuevos (desde { $fewest } puntos)
class-left-empty = Dejaste alguna clase sin puntos: al usarlos, las siguientes tomarán su nombre y su color.
cuts-will-go = Los cortes van con sus puntos: si cambias el dibujo, empezarás con el plano limpio.
use = Usar estos puntos
about-use = Hacen falta dos clases, y caben { $limit } puntos. Viajan en el enlace: úsalos y pulsa «Compartir» para repartir el ejercicio.
