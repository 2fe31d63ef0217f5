## The classes of the shipped point sets and of drawings. Each is named after its colour.

class-ink = tinta
class-coral = coral
class-ochre = ocre
class-sky = cielo
class-violet = violeta
class-green = verde

## The shipped point sets

set-plane = Los 44 puntos
    .about = La actividad de la lección.
set-moons = Dos lunas
    .about = Una frontera curva, con ruido.
set-xor = XOR
    .about = Bastan tres cortes, pero el de más ganancia despista.
set-diagonal = Diagonal
    .about = Una recta que el árbol solo puede imitar a escalones.
set-rings = Anillos
    .about = Una clase rodea a la otra.
set-three = Tres clases
    .about = Tres nubes que se tocan.

## What a screen reader says of a plane

plane-with-regions = Plano con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } y { $regions ->
        [one] { $regions } región
       *[other] { $regions } regiones
    }
plane-with-vote = Plano con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } y el voto de { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }
