before = Prueba corta: antes
    .topic = Prueba corta
    .idea = Diez preguntas, sin pistas y sin nota, para saber de dónde se parte.
    .note = Diles que no lleva nota, y que es normal no saber. No comentes las respuestas: la prueba del final pregunta lo mismo de otra forma.
after = Prueba corta: después
    .topic = Prueba corta
    .idea = Diez preguntas, sin pistas y sin nota, para ver qué ha cambiado.
    .note = Cuando terminen, verás el cambio en la vista privada o, si es un curso, en «Notas».
no-hints = sin pistas y sin nota

## The questions. Each has one wording before the lesson, and another after it

mixing = { $form ->
    [after] Un árbol de decisión busca grupos poco mezclados. Hay tres cajas de fruta.
   *[before] Un árbol de decisión busca grupos poco mezclados. Hay tres grupos de animales.
}
    .question = { $form ->
        [after] ¿Cuál está más mezclada?
       *[before] ¿Cuál está más mezclado?
    }
    .option-a = { $form ->
        [after] 80 peras y 20 limones
       *[before] 90 gatos y 10 perros
    }
    .option-b = { $form ->
        [after] 4 peras y 4 limones
       *[before] 3 gatos y 3 perros
    }
    .option-c = { $form ->
        [after] 3 peras y 9 limones
       *[before] 2 gatos y 6 perros
    }
    .idea = La mezcla depende de las proporciones, no del tamaño
weighing = { $form ->
    [after] Hay 40 peras y 40 limones. La pregunta A aparta dos peras, y deja junto lo demás. La B deja 35 peras con 5 limones, y 35 limones con 5 peras.
   *[before] Hay 50 gatos y 50 perros. La pregunta A aparta a un solo gato, y deja juntos a los demás. La B deja 45 gatos con 5 perros, y 45 perros con 5 gatos.
}
    .question = ¿Cuál elige el árbol?
    .option-a = La A: deja un grupo sin mezcla
    .option-b = Da igual: las dos hacen dos grupos
    .option-c = La B: ordena a casi todos
    .idea = Cada lado de un corte pesa según sus casos
greedy = { $form ->
    [after] Un programa probó todos los cortes, tomó el de más ganancia y repitió hasta no fallar nada. Le hicieron falta 9 cortes.
   *[before] Un programa hace un árbol eligiendo, en cada paso, la pregunta que mejor separa en ese momento.
}
    .question = { $form ->
        [after] ¿Podría lograrse con 8?
       *[before] ¿Puede existir otro árbol igual de bueno con menos preguntas?
    }
    .option-a = Puede que sí: no miró más allá de cada paso
    .option-b = No: en cada paso eligió lo mejor posible
    .option-c = Solo si se le dan más datos para aprender
    .idea = El mejor corte de ahora no asegura el mejor árbol
memorizing = { $form ->
    [after] Un árbol muy profundo aprende con 300 setas, y acierta en las 300 cuáles son venenosas.
   *[before] Un árbol muy grande aprende con 200 correos, y acierta en los 200 cuáles son basura.
}
    .question = { $form ->
        [after] ¿Qué esperas con setas nuevas?
       *[before] ¿Qué esperas con correos nuevos?
    }
    .option-a = Que acierte siempre, o casi
    .option-b = Que acierte más que cualquier árbol menor
    .option-c = No se sabe sin probarlo con casos nuevos
    .idea = Acertar lo ya visto no dice cuánto se acertará
leaf = { $form ->
    [after] En una hoja de un árbol quedaron 60 personas que compraron y 20 que no. Una persona nueva cae en esa hoja.
   *[before] Al final de una rama de un árbol quedaron 70 días con lluvia y 30 sin ella. Hoy cae en esa rama.
}
    .question = { $form ->
        [after] ¿Qué dice el árbol de ella?
       *[before] ¿Qué dice el árbol de hoy?
    }
    .option-a = { $form ->
        [after] Que comprará con toda seguridad
       *[before] Que lloverá con toda seguridad
    }
    .option-b = { $form ->
        [after] Que comprará, unas 3 de cada 4 veces
       *[before] Que lloverá, unas 7 de cada 10 veces
    }
    .option-c = Nada, porque el grupo está mezclado
    .idea = Una hoja da una probabilidad, no una certeza
replacing = { $form ->
    [after] De una tabla con 300 filas sorteas una al azar, y puede volver a salir. Lo haces 300 veces.
   *[before] De una bolsa con 100 fichas numeradas sacas una, la anotas y la devuelves. Lo haces 100 veces.
}
    .question = { $form ->
        [after] ¿Cuántas filas distintas salen, más o menos?
       *[before] ¿Cuántas fichas distintas anotas, más o menos?
    }
    .option-a = { $form ->
        [after] Unas 190
       *[before] Unas 63
    }
    .option-b = { $form ->
        [after] Unas 300
       *[before] Unas 100
    }
    .option-c = { $form ->
        [after] Unas 100
       *[before] Unas 33
    }
    .idea = Sacar con reposición repite unos casos y omite otros
voting = { $form ->
    [after] Entrenas 51 árboles con los mismos datos y sin ningún azar. Cada uno acierta 7 de cada 10 casos, y votan.
   *[before] Un árbol acierta 8 de cada 10 casos. Haces 101 copias exactas de él, y deciden por mayoría.
}
    .question = ¿Cuánto acierta el grupo?
    .option-a = Casi todos los casos
    .option-b = Un poco más que un árbol
    .option-c = Lo mismo que un árbol
    .idea = Votar solo ayuda si los fallos son distintos
columns = { $form ->
    [after] En un bosque aleatorio, la mejor columna de la tabla no está disponible en muchos de los cortes.
   *[before] En un grupo de árboles que votan, a cada pregunta solo se le dejan mirar algunas columnas, elegidas al azar.
}
    .question = ¿Para qué sirve eso?
    .option-a = Para que cada árbol acierte más
    .option-b = Para que los árboles se parezcan menos
    .option-c = Para descartar las columnas inútiles
    .idea = Un bosque sortea columnas para que sus árboles difieran
residuals = { $form ->
    [after] En un modelo de boosting, un viaje dura 50 minutos, y los árboles que ya hay predicen juntos 35.
   *[before] Un método suma árboles uno tras otro, y cada uno corrige a los anteriores. Una casa vale 100, y la suma va por 80.
}
    .question = { $form ->
        [after] ¿Qué intenta predecir el siguiente árbol para ese viaje?
       *[before] ¿Qué intenta predecir el siguiente árbol para esa casa?
    }
    .option-a = { $form ->
        [after] 15
       *[before] 20
    }
    .option-b = { $form ->
        [after] 50
       *[before] 100
    }
    .option-c = { $form ->
        [after] 42
       *[before] 90
    }
    .idea = En boosting, cada árbol aprende lo que falta
cause = { $form ->
    [after] Un modelo predice los daños de un incendio. Su columna más importante es «bomberos enviados».
   *[before] Un modelo predice cuánta gente se quema en la playa. Su columna más importante es «helados vendidos».
}
    .question = ¿Qué puedes concluir?
    .option-a = { $form ->
        [after] Con menos bomberos habría menos daños
       *[before] Con menos helados habría menos quemaduras
    }
    .option-b = El modelo está mal hecho, y predice mal
    .option-c = El modelo se apoya mucho en esa columna
    .idea = Importante para predecir no es lo mismo que causa

## What changed. A change is in percentage points

report = Prueba corta: qué cambió
whole = Con las dos pruebas: **{ $students }**. Su acierto pasó del **{ PERCENT($before) }** al **{ PERCENT($after) }**, y el cambio puede estar entre { $low } y { $high } puntos. { $is_clear ->
    [yes] Es más de lo que suele dar el azar.
   *[no] Con tan pocos datos, podría ser azar.
}
with-one = Con una sola, que no cuentan: { $count }.
caution = **No es un instrumento validado.** Las preguntas las escribió un modelo de lenguaje, y nadie ha comprobado que las dos formas sean igual de difíciles. Al azar se acierta una de cada tres. Los intervalos son del { PERCENT($level) }, y en negrita van los cambios que el azar rara vez daría.
column-idea = Idea
column-student = Estudiante
column-before = Antes
column-after = Después
column-change = Cambio
interval = (de { $low } a { $high })
by-student = Por estudiante
