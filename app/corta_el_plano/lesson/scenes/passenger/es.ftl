title = Una persona a bordo
    .topic = Probabilidad de una hoja
    .idea = Una hoja da una [probabilidad|probabilidad-de-hoja], no una certeza. Y a un árbol solo le importa el orden de los valores, no su unidad.
    .note = Recuerda que las filas fueron personas. Detente en la hoja de las mujeres de tercera: predice «murió», pero está casi a medias. Quien conozca otros modelos esperará que haya que poner las columnas en la misma escala: a un árbol no le hace falta.

## Steps

invent = Este [árbol|arbol-de-decision] aprendió de { $people } personas reales del Titanic, con pasaje de 1.ª, 2.ª o 3.ª. Mira a qué [hoja|hoja] llega quien tú inventes. Busca un **hombre** al que prediga «sobrevivió» y una **mujer** a la que prediga «murió».
    .nudge = { $found ->
        [man] Ya tienes al hombre: un niño. Busca ahora una mujer a la que prediga «murió».
        [woman] Ya tienes a la mujer. Busca ahora un hombre al que prediga «sobrevivió»: prueba con otras edades.
       *[nobody] { "" }
    }
    .then = Cada hoja predice lo que le pasó a su mayoría, pero ninguna es pura. La parte de su gente que sobrevivió es la [probabilidad de la hoja|probabilidad-de-hoja]: dice cuánto confiar en la predicción.

# $few and $many are the smaller and the larger of $died and $survived.
read-leaf = { $who ->
       *[man] Un hombre
        [woman] Una mujer
        [boy] Un niño
        [girl] Una niña
    } de { $age } años viaja en { $ticket }.ª y pagó { $fare } libras. Baja tú por el árbol.
    .question = ¿Qué probabilidad de sobrevivir le da su hoja? Puedes escribir una fracción.
    .why-morir = Esa es la de morir: los { $died } ● de su hoja. Cuenta los ■.
    .why-certeza = Eso sería una certeza, pero en su hoja unas personas sobrevivieron y otras no.
    .why-cociente = Dividiste { $few } entre { $many }. Divide entre **toda** la gente de su hoja.
    .otherwise = No es eso. Este es su camino: mira cuánta gente hay en su hoja y cuánta sobrevivió.
    .hint = Divide los ■ de la hoja entre la suma de ● y ■.
    .then = De las { $total } personas de su hoja sobrevivieron { $survived }: **{ PERCENT($answer) }**. El árbol da esa misma cifra a cualquiera que caiga ahí.
    .paper = De las personas de una hoja, { $died } murieron y { $survived } sobrevivieron. ¿Qué probabilidad de sobrevivir da esa hoja?

bet = La tarifa está en libras, la moneda británica, y una libra eran 240 peniques. En peniques, sus números serían enormes al lado de los de la edad.
    .question = Si entrenas en peniques, ¿cuánto contará la tarifa en el árbol?
    .option-mas = Más
    .option-igual = Igual
    .option-menos = Menos

rescale = Compruébalo. Cambia la unidad de la tarifa: el árbol se entrena otra vez, desde cero. Mira su pregunta sobre la tarifa, y mira la gente de cada hoja.
    .then = El [umbral|umbral] cambia de unidad, y nadie cambia de hoja. Un corte solo mira quién queda por debajo y quién por encima. Por eso a un árbol **no hace falta** darle las columnas en la misma escala.

rewrite = Vas a retocar una columna y a entrenar el árbol otra vez.
    .question = ¿Con qué retoque cambiará alguien de hoja?
    .why-meses = Quien era mayor sigue siendo mayor. El umbral se adapta y las hojas quedan igual.
    .why-suma = Quien pagó más sigue por delante. El umbral se adapta y las hojas quedan igual.
    .why-cuadrado = Cambian las distancias, pero no el orden. El umbral se adapta y las hojas quedan igual.
    .why-raiz = Cambian las distancias, pero no el orden. El umbral se adapta y las hojas quedan igual.
    .hint = ¿Cuál deja empatadas a personas que antes no lo estaban?
    .then = Ese retoque da el mismo valor a personas distintas, y ya ningún corte puede separarlas. Mientras se conserve el **orden**, las hojas no cambian.
    .paper = Vas a retocar una columna de los pasajeros del Titanic, y a entrenar el árbol otra vez. ¿Con qué retoque puede cambiar alguien de hoja?

## Ways to rewrite a column

in-pounds = Libras
in-shillings = Chelines
in-pence = Peniques
age-in-months = Contar la edad en meses
fare-plus-100 = Sumar 100 a cada tarifa
fare-squared = Elevar la tarifa al cuadrado
root-of-age = Usar la raíz cuadrada de la edad
age-in-tens = Dar la edad en decenas enteras
fare-rounded = Redondear la tarifa a decenas

## The picture

tree = El árbol del Titanic
ask-sex = ¿hombre?
ask-ticket = { $highest ->
    [1] ¿1.ª?
   *[2] ¿1.ª o 2.ª?
}
died = murieron
survived = sobrevivieron
# These two follow a figure.
survivors = sobrevivió: { $survived } de { $total }
moved = { $people ->
    [one] persona cambia de hoja
   *[other] personas cambian de hoja
}

## Controls

sex = Sexo
man = Hombre
woman = Mujer
ticket = Pasaje
age = Edad
years = { $count ->
    [one] { $count } año
   *[other] { $count } años
}
fare = Tarifa
pounds = { $count ->
    [one] { $count } libra
   *[other] { $count } libras
}
unit = Unidad de la tarifa

## The class's moves, on the board

class-people = { $people ->
    [one] De { $people } persona inventada
   *[other] De { $people } personas inventadas
}, el árbol predice «sobrevivió» para { $saved } (puntos coral; el resto, aros).

## Program: its comments, and the labels that it prints

code-rewrite = { $rewrite ->
    [libras] La tarifa, en libras.
    [chelines] La tarifa, en chelines.
    [peniques] La tarifa, en peniques.
   *[other] { $label }.
}
code-chance = Probabilidad de sobrevivir:

## The formula

formula = La probabilidad de una hoja es la proporción de la clase entre sus filas:
    .derivation = Un cambio de unidad g que conserve el orden deja las mismas filas en cada lado, y por tanto la misma probabilidad:
