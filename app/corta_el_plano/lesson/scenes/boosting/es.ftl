title = Una cadena de correcciones
    .topic = Boosting
    .idea = En el [boosting|boosting], cada árbol aprende los residuos que dejan los anteriores, y todos se suman.
    .note = Compáralo con el golf: cada golpe sale de donde quedó la bola. El error típico es tratarlo como el bagging, con árboles independientes que se promedian. Alguien puede acabar con menos error que la máquina, que es voraz y solo mira el paso siguiente.

## Steps

first-stump = Arriba predices la media. Abajo están los [residuos|residuo]: lo que falta por corregir. Arrastra un corte que separe los positivos de los negativos. Cada lado propone su residuo medio: pulsa «Sumar» para añadirlo a la predicción.
    .then = Un árbol de un solo corte es un [tocón|tocon] (stump), como lo que queda de un árbol talado. Al sumarlo, la línea se volvió un escalón y los residuos se encogieron: el [MSE|mse] baja de { DECIMAL($before) } a **{ DECIMAL($after) }**.
# In place of adding a stump that gains too little.
poor-cut = Ese corte dejaría el error en { DECIMAL($own) }, y hay otro que lo baja a { DECIMAL($least) }. { $go_left ->
    [yes] Prueba más a la izquierda.
   *[no] Prueba más a la derecha.
}

same-cut = Estos son los residuos que quedan, vistos de cerca. Imagina un segundo tocón sobre ellos, con el corte en el **mismo sitio**.
    .question = Si repites el corte, ¿qué hace el error?
    .option-baja = Baja más
    .option-igual = No cambia
    .option-sube = Sube
    .why-baja = Mira el tocón nuevo: es plano, y vale 0 a los dos lados. No aprende de los puntos del principio, sino de los residuos de ahora.
    .why-sube = Subiría si sumaras otra vez el primer tocón, pero este aprende de los residuos de ahora. Mira el tocón nuevo: es plano, y vale 0 a los dos lados.
    .hint = ¿Qué cambia al sumar 0?
    .then = El primer tocón ya dejó en 0 el residuo medio de cada lado: ahí no queda nada que corregir. El siguiente tiene que buscar **otro** fallo.
    .paper = Sumas un tocón entero a la cadena. Luego ajustas otro a los residuos que quedan, con el corte en el mismo sitio. ¿Qué hace el error?

more-stumps = Suma dos tocones más, uno tras otro. Busca cada vez un tramo largo donde los residuos caigan casi todos al mismo lado del cero, y vigila qué error dejaría tu corte.
    .nudge = { $stumps ->
        [2] Van dos. Los residuos volvieron a cambiar: míralos otra vez y busca el tercer corte.
       *[other] { "" }
    }
    .then = Tu cadena deja **{ DECIMAL($own) }**; la de la máquina, que es [voraz|voraz], { DECIMAL($best) }. Sumar árboles pequeños, cada uno entrenado con los residuos que dejan los anteriores, se llama [boosting|boosting].

# $terms is the three corrections in a row, each written by `term`.
add-up = Llega un punto nuevo, en la raya vertical. La media es { SIGNED($mean) }, y tus tres tocones dicen allí { SIGNED($first) }, { SIGNED($second) } y { SIGNED($third) }.
    .question = ¿Qué predice tu cadena?
    .why-promedio = Promediaste, como en el bagging, y caes en el aro. Un tocón no da una respuesta entera: da una corrección.
    .why-ultimo = Eso es solo el último retoque: caes en el aro. Los tocones anteriores siguen contando.
    .why-sin-media = Casi: esas son las tres correcciones. Falta el punto de partida, la media, que es la línea discontinua.
    .otherwise = No es eso. La respuesta es la altura de la línea verde en la raya. Cuidado con los signos.
    .hint = Empieza en la media y aplica las tres correcciones, una tras otra.
    .then = { SIGNED($mean) } { $terms } = **{ DECIMAL($answer, places: 2) }**. Aquí nadie vota: se parte de la media y cada tocón suma su corrección.
    .paper = La media es { DECIMAL($mean, places: 2) }. Para un punto, los tres tocones de una cadena dicen { SIGNED($first) }, { SIGNED($second) } y { SIGNED($third) }. ¿Qué predice la cadena?
term = { $sign ->
    [plus] + { DECIMAL($size, places: 2) }
    [minus] − { DECIMAL($size, places: 2) }
   *[zero] + 0
}

all-at-once = Tres amigos ponen un tocón cada uno **a la vez**, cada cual con su muestra, como en el [bagging|bagging].
    .question = ¿Qué pasará con sus tres tocones?
    .option-promedio = Promediados, igualarán a una cadena
    .option-suma = Sumados, bajarán más el error
    .option-no = Corregirán casi el mismo fallo
    .why-promedio = Mira su promedio: casi un solo escalón. Los tres corrigieron el mismo fallo, y nadie los demás.
    .why-suma = Mira su suma: los tres corrigen el mismo fallo, y juntos se pasan de largo.
    .hint = ¿Sabe cada amigo qué han corregido ya los otros?
    .then = En el bagging los árboles van por separado y se promedian. En el boosting van **en orden** y se **suman**: cada uno necesita los residuos del anterior.
    .paper = Tres amigos ajustan un tocón cada uno a la vez, cada cual con su muestra, como en el bagging. ¿Qué pasará con sus tres tocones?

## The picture

wave = La onda y su predicción. Tocones sumados: { $stumps }
residuals = Los residuos que quedan
residual-axis = residuo
cut = Corte
add = Sumar
remove = Quitar

## After a figure

mse = MSE
if-added = si lo sumas
mean = media
# Of a stump.
ordinal = { $number }.º
chained = en cadena
friends = los amigos

## The class's moves, on the board

class-computer = Con tres tocones, la máquina deja un MSE de { DECIMAL($error) }.
class-best = La mejor cadena de la clase, { DECIMAL($error) }.

## The formula

formula = Se parte de la media, y cada árbol h aprende los residuos r de la suma anterior:
    .derivation = El residuo es el gradiente de la pérdida, cambiado de signo. Sumarlo es dar un paso cuesta abajo:
