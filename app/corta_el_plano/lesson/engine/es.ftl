## Around a scene

optional-kicker = { $kicker } · opcional
growing = Un momento: los árboles están creciendo.
scenes = Escenas
back = Anterior
skip = Saltar
next = Siguiente

## Answering

check = Comprobar
save = Guardar
vote = Votar
ballot = { $state ->
    [cast] Tu voto está guardado. Puedes cambiarlo.
    [second] **Segundo voto:** coméntalo con quien tienes al lado.
   *[first] Vota: la respuesta saldrá en el proyector.
}
# After an option, for screen readers.
option-mark = { $mark ->
    [right] (correcta)
    [wrong] (incorrecta)
   *[chosen] (elegida)
}
not-a-number = Escribe un número. Puede tener decimales, o ser un porcentaje o una fracción.
same-number = Ya probaste con ese número.
same-work = Eso es lo que ya comprobaste. Cambia algo antes.
answer-kept = Respuesta guardada.
write-something = Escribe al menos una frase.
too-long = Tu respuesta no cabe: acórtala hasta { $most } caracteres.

## Feedback

awaits-surprise = Listo. Los puntos nuevos saldrán para toda la clase a la vez: mira el proyector.
right = **Eso es.**
solution = **Respuesta: { $solution }.**
hint = **Pista:** { $hint }
ask-for-hint = Dame una pista
ask-for-answer = Ver la respuesta

## A row of a class's votes

right-answer = La respuesta correcta
other-answer = Otra respuesta
# Students with different exercises made the same mistake.
like = Como «{ $answer }»
## Practice

another = Otro ejercicio
practice = Práctica · { $streak } de { $needed }
mastered = **Dominada.** Esta pregunta ya no se te resiste.
stop-practising = Volver a la escena

## The formula

the-formula = La fórmula
with-these-figures = Con las cifras de esta escena:
no-figures-yet = Cuando avances, verás aquí las cifras de esta escena.
