title = Lo que ya sabes
    .topic = Bosque frente a boosting
    .idea = Un bosque vota con árboles independientes; boosting encadena árboles que se corrigen.
    .note = Una buena respuesta dice que en el bosque cada árbol crece por su cuenta, con su muestra, y al final votan; en boosting cada uno aprende lo que fallan los anteriores, y se suman. El resumen se imprime en una hoja.

## Steps

teams = Los dos equipos de la lección, sobre las mismas lunas. El bosque vota y el boosting corrige. Llévalos desde un árbol hasta { $trees }, y fíjate en **cómo empieza** cada uno y en qué le añade cada árbol.
    .then = El que vota empieza con un árbol profundo y muy seguro, y los demás liman sus manías. El que corrige empieza con un árbol pequeño y tímido, y cada uno de los siguientes arregla un poco de lo que falta.

difference = Si puedes explicarlo, lo entendiste. Piensa en cómo se entrena cada árbol y en cómo se juntan al final.
    .question = ¿En qué se diferencian un bosque y boosting?
    .then = Compara con esto. En un [bosque|bosque-aleatorio], cada árbol crece por su cuenta, con su muestra, y todos votan. En [boosting|boosting] van en cadena: cada uno aprende los [residuos|residuo] de los anteriores, y se suman. Puedes retocar lo tuyo.
    .paper = ¿En qué se diferencian un bosque y boosting?

sheet = Aquí está tu lección en una página: cada idea, y dónde tropezaste.

## The picture

# The $team of the next two messages.
voting = Votar
correcting = Corregir
team-plane = { $team } con { $trees ->
        [one] { $trees } árbol
       *[other] { $trees } árboles
    }
team-score = **{ $team }** · acierta el { ACCURACY($accuracy) } de los nuevos
size = Árboles en cada equipo

## The class's moves, on the board

class-axis = estudiante
trees-axis = árboles
class-writings = { $answers ->
    [one] { $answers } respuesta escrita
   *[other] { $answers } respuestas escritas
}

## The formula

formula = Un bosque promedia árboles que crecen cada uno por su cuenta, y así baja la varianza:
    .derivation = Boosting suma árboles que aprenden el error de los anteriores, y así baja el sesgo:
