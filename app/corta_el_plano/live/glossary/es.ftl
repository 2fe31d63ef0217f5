## The labels of an entry's details

details =
    .formula = Fórmula
    .english = En inglés

## The entries. An id is what `[words|id]` cites in other catalogs.
## `.english` has its names in English, and is not shown if it is empty.
## A formula may hold <i>, <sub> and <sup>. glossary.toml has what is the same in every language.

clase = Clase
    .definition = El grupo al que pertenece un punto. Es lo que queremos adivinar. También se llama etiqueta o categoría.
    .example = En el plano hay dos clases, tinta y coral. En un buzón de correo, «basura» y «normal».
    .english = class, label

clasificar = Clasificar
    .definition = Decidir la clase de un punto a partir de lo que sabemos de él. La regla que lo hace es un modelo.
    .example = Llega un punto a una zona donde casi todos son coral: lo clasificas como coral.
    .english = classification

entrenamiento = Entrenamiento
    .definition = Aprender de ejemplos cuya respuesta ya se conoce. Esos ejemplos son los puntos de entrenamiento.
    .example = Los 44 puntos con color del plano: con ellos se eligen los cortes.
    .english = training set, to fit

corte = Corte
    .definition = Una pregunta de sí o no sobre una sola columna. Parte una región en dos. También se llama división.
    .example = «¿x ≤ { DECIMAL(3.6, places: 1) }?» deja a la izquierda los que dicen sí y a la derecha los que dicen no.
    .english = split

gini = Impureza de Gini
    .definition = Cuánta mezcla hay en un grupo: la probabilidad de que dos puntos sacados al azar, devolviendo el primero, sean de clases distintas. También se llama índice de Gini.
    .example = Con 3 tinta y 1 coral: 1 − (3/4)² − (1/4)² = { DECIMAL(0.375) }.
    .formula = Gini = 1 − <i>p</i><sub>1</sub>² − <i>p</i><sub>2</sub>² − …, donde cada <i>p</i> es la parte de una clase
    .english = Gini impurity

pura = Región pura
    .definition = La que tiene puntos de una sola clase. Ya no hay nada que separar en ella.
    .example = Con 4 tinta y 0 coral: 1 − (4/4)² = 0.
    .english = pure node

entropia = Entropía
    .definition = Otra medida de la mezcla: cuánta sorpresa da, en promedio, sacar un punto. Vale 0 con una sola clase y 1 con dos a medias. Casi siempre elige los mismos cortes que el Gini.
    .example = Con 3 tinta y 1 coral: −(3/4) · log₂(3/4) − (1/4) · log₂(1/4) = { DECIMAL(0.811) }.
    .formula = <i>H</i> = −<i>p</i><sub>1</sub> log<sub>2</sub> <i>p</i><sub>1</sub> − <i>p</i><sub>2</sub> log<sub>2</sub> <i>p</i><sub>2</sub> − …
    .english = entropy

ganancia = Ganancia
    .definition = Cuánta mezcla quita un corte: el Gini de antes menos el de después. Cada lado pesa según los puntos que tiene.
    .example = De un Gini de { DECIMAL(0.5, places: 1) } quedan 2 puntos con Gini 0 y 6 con Gini 4/9: { DECIMAL(0.5, places: 1) } − (2/8) · 0 − (6/8) · (4/9) = { DECIMAL(0.167) }.
    .formula = ganancia = Gini − (<i>n</i><sub>sí</sub>/<i>n</i>) · Gini<sub>sí</sub> − (<i>n</i><sub>no</sub>/<i>n</i>) · Gini<sub>no</sub>
    .english = impurity decrease, gain

umbral = Umbral
    .definition = El número con el que compara un corte. Basta probar uno en cada hueco entre dos puntos vecinos. También se llama punto de corte.
    .example = Entre un punto en { DECIMAL(3.5, places: 1) } y otro en { DECIMAL(3.7, places: 1) } se prueba ({ DECIMAL(3.5, places: 1) } + { DECIMAL(3.7, places: 1) })/2 = { DECIMAL(3.6, places: 1) }.
    .english = threshold

voraz = Voraz
    .definition = Se dice del método que elige lo mejor en cada paso, sin mirar los siguientes ni volver atrás. Es rápido, pero no siempre da el mejor resultado final. También se llama codicioso o ávido.
    .example = Para pagar 6 con monedas de 4, 3 y 1, el voraz da 4 + 1 + 1. Bastaba 3 + 3.
    .english = greedy

arbol-de-decision = Árbol de decisión
    .definition = Preguntas de sí o no encadenadas: cada respuesta lleva a otra pregunta o a una predicción.
    .example = ¿x ≤ { DECIMAL(3.6, places: 1) }? Si sí, tinta. Si no, ¿y ≤ { DECIMAL(4.3, places: 1) }? Si sí, tinta; si no, coral.
    .english = decision tree

raiz = Raíz
    .definition = La primera pregunta del árbol, la única que responden todos los puntos.
    .example = Se dibuja arriba. En el plano es el corte que va de lado a lado.
    .english = root node

hoja = Hoja
    .definition = Un final del árbol. Es una región del plano, y predice la clase que más abunda en ella. También se llama nodo terminal.
    .example = Cada corte añade una hoja: con 2 cortes hay 3.
    .english = leaf

validacion = Validación
    .definition = Medir un modelo con puntos nuevos, que no ha visto al entrenar. Solo así se sabe si ha aprendido o ha memorizado.
    .example = Como un examen con ejercicios distintos de los que hiciste en clase.
    .english = validation

acierto = Exactitud
    .definition = La parte de los puntos que el modelo clasifica bien. El resto es su error. También se llama acierto o tasa de aciertos.
    .example = Con 170 bien de 200: 170/200 = { PERCENT(0.85) }.
    .formula = exactitud = bien clasificados / total
    .english = accuracy

profundidad = Profundidad
    .definition = El mayor número de preguntas que puede tener que responder un punto antes de llegar a una hoja.
    .example = Con profundidad 3 caben hasta 2 · 2 · 2 = 8 hojas. El árbol del dibujo tiene profundidad 2.
    .english = depth

tamano-de-hoja = Tamaño mínimo de hoja
    .definition = Los puntos de entrenamiento que debe tener, por lo menos, cada hoja.
    .example = Si el mínimo es 5, el árbol no puede dedicarle una hoja a un solo punto raro.
    .english = minimum leaf size

subajuste = Subajuste
    .definition = El modelo es demasiado simple para la forma de los datos. Falla con los de entrenamiento y con los nuevos. También se llama infraajuste.
    .example = Un solo corte para separar dos lunas. Es la izquierda de la U del error.
    .english = underfitting

sobreajuste = Sobreajuste
    .definition = El modelo memoriza hasta las casualidades de sus ejemplos. Acierta mucho con ellos y bastante menos con los nuevos. También se llama sobreentrenamiento.
    .example = Una hoja para cada punto raro. Es la derecha de la U: el error con puntos nuevos vuelve a subir.
    .english = overfitting

sesgo = Sesgo
    .definition = El error que un modelo repite con cualquier muestra, porque es demasiado simple.
    .example = Como dardos muy juntos, pero lejos del centro. Les pasa a los árboles de un solo corte.
    .english = bias

varianza = Varianza
    .definition = Cuánto cambia un modelo cuando se entrena con otra muestra de los mismos datos.
    .example = Como dardos dispersos alrededor del centro. Les pasa a los árboles profundos.
    .english = variance

bootstrap = Bootstrap
    .definition = Una muestra sorteada con reposición, del mismo tamaño que los datos. Unos puntos salen repetidos y, en promedio, algo más de un tercio no sale.
    .example = De A, B, C, D puede salir B, D, B, A: falta C. Con 44 puntos, falta en promedio (1 − 1/44)⁴⁴ = { DECIMAL(0.364) }.
    .formula = parte que no sale = (1 − 1/<i>n</i>)<sup><i>n</i></sup>, que se acerca a 1/<i>e</i>
    .english = bootstrap sample

reposicion = Con reposición
    .definition = Devolviendo cada punto a la bolsa antes de sacar el siguiente, de modo que puede repetirse. También se dice «con reemplazo».
    .example = Sin reposición, sacar 44 de 44 daría siempre los mismos puntos, y siempre el mismo árbol.
    .english = with replacement

bagging = Bagging
    .definition = Entrenar cada árbol con su propia muestra bootstrap y ponerlos a votar. Como se equivocan en sitios distintos, el voto reduce la varianza.
    .example = Cinco árboles dicen coral, tinta, coral, coral y tinta: gana coral, 3 a 2.
    .english = bagging, bootstrap aggregating

ensamble = Ensamble
    .definition = Un equipo de modelos que dan una sola respuesta, votando o sumando. También se llama conjunto de modelos o ensamblado.
    .example = Si tres árboles aciertan el { PERCENT(0.7) } y fallan cada uno por su cuenta, su voto acierta { DECIMAL(0.7, places: 1) }³ + 3 · { DECIMAL(0.7, places: 1) }² · { DECIMAL(0.3, places: 1) } = { PERCENT(0.784, places: 1) }.
    .english = ensemble

fuera-de-bolsa = Fuera de bolsa
    .definition = Un punto está fuera de bolsa para los árboles en cuya muestra no salió. Para ellos es nuevo: si solo votan ellos, se valida sin apartar datos.
    .example = De 100 árboles, unos 37 no han visto un punto dado. Ese es su jurado.
    .english = out-of-bag, OOB

bosque-aleatorio = Bosque aleatorio
    .definition = Bagging con un sorteo más: en cada corte, el árbol solo puede elegir entre unas pocas columnas. Así los árboles se parecen menos.
    .example = Si a un corte no le toca la mejor columna, tiene que preguntar por otra.
    .english = random forest

max-features = Columnas por corte
    .definition = Cuántas columnas se sortean para cada corte de un bosque. Si son todas, el bosque es bagging.
    .example = Al clasificar se suele usar la raíz cuadrada: de 9 columnas, 3.
    .english = features per split, mtry

regresion = Regresión
    .definition = Predecir un número en vez de una clase. Cada hoja responde con la media de sus puntos.
    .example = Una hoja con los valores 2, 3 y 7 predice (2 + 3 + 7)/3 = 4.
    .english = regression

residuo = Residuo
    .definition = Lo que le falta a una predicción para acertar. Es positivo si se queda corta y negativo si se pasa. También se llama residual.
    .example = Si el valor real es 7 y predices 4, el residuo es 7 − 4 = 3.
    .formula = residuo = real − predicho
    .english = residual

mse = Error cuadrático medio (MSE)
    .definition = La media de los residuos al cuadrado. Los fallos grandes pesan mucho más que los pequeños. También se abrevia ECM.
    .example = Con residuos −2, −1 y 3: (2² + 1² + 3²)/3 = { DECIMAL(4.67, places: 2) }.
    .formula = MSE = (<i>r</i><sub>1</sub>² + <i>r</i><sub>2</sub>² + … + <i>r</i><sub><i>n</i></sub>²) / <i>n</i>
    .english = mean squared error

boosting = Boosting
    .definition = Una cadena de árboles pequeños. Cada uno aprende lo que aún fallan los anteriores, y sus respuestas se suman. Reduce sobre todo el sesgo.
    .example = El valor real es 10. El primero dice 7; el segundo añade 2; el tercero, { DECIMAL(0.5, places: 1) }: 7 + 2 + { DECIMAL(0.5, places: 1) } = { DECIMAL(9.5, places: 1) }.
    .english = boosting

tocon = Tocón
    .definition = Un árbol de un solo corte: una pregunta y dos hojas.
    .example = Al predecir un número, es un escalón.
    .english = decision stump

tasa-de-aprendizaje = Tasa de aprendizaje
    .definition = La parte de cada corrección que se aplica. Con una tasa pequeña hacen falta más rondas, pero cada árbol puede estropear menos.
    .example = La cadena predice 7 y el árbol nuevo pide sumar 2. Con tasa { DECIMAL(0.1, places: 1) }: 7 + { DECIMAL(0.1, places: 1) } · 2 = { DECIMAL(7.2, places: 1) }.
    .formula = predicción nueva = anterior + tasa · árbol
    .english = learning rate, shrinkage

gradient-boosting = Gradient boosting
    .definition = Boosting en el que cada árbol aprende hacia dónde baja más deprisa el error. Con el MSE, esa dirección es justo el residuo.
    .example = Como bajar una montaña con niebla: miras la pendiente, das un paso y vuelves a mirar.
    .formula = la pendiente de ½ (real − predicho)², al mover lo predicho, es −residuo
    .english = gradient boosting

parada-temprana = Parada temprana
    .definition = Dejar de añadir árboles cuando el error con puntos nuevos ya no baja. También se llama detención temprana.
    .example = Se para en el fondo de la U, aunque el error de entrenamiento pudiera seguir bajando.
    .english = early stopping

softmax = Softmax
    .definition = Convierte las puntuaciones de las clases en probabilidades que suman 1. Solo importan las diferencias entre puntuaciones.
    .example = Con puntuaciones 2, 1 y 0, la primera clase recibe e²/(e² + e + 1) = { DECIMAL(0.665) }.
    .formula = <i>p</i><sub><i>k</i></sub> = <i>e</i><sup><i>s</i><sub><i>k</i></sub></sup> / (<i>e</i><sup><i>s</i><sub>1</sub></sup> + <i>e</i><sup><i>s</i><sub>2</sub></sup> + …)
    .english = softmax

log-odds = Log-odds
    .definition = El logaritmo de cuántas veces es más probable una clase que otra. Puede ser cualquier número, así que se le pueden sumar correcciones.
    .example = Un { PERCENT(0.75) } contra un { PERCENT(0.25) } es 3 a 1: ln({ DECIMAL(0.75, places: 2) }/{ DECIMAL(0.25, places: 2) }) = { DECIMAL(1.10, places: 2) }. Un empate da 0.
    .formula = log-odds = ln(<i>p</i> / (1 − <i>p</i>))
    .english = log-odds, logit

histogramas = Boosting con histogramas
    .definition = Agrupa los valores de cada columna en unas cuantas cajas, o intervalos, y solo prueba umbrales entre ellas. Así trabajan XGBoost y LightGBM.
    .example = Un millón de valores distintos, en 255 cajas, deja 254 umbrales que probar.
    .english = histogram-based gradient boosting, bins

probabilidad-de-hoja = Probabilidad de una hoja
    .definition = La parte de sus filas de entrenamiento que es de cada clase. Con pocas filas, es poco confiable.
    .example = Si sobrevivieron 30 de los 40 pasajeros de una hoja: 30/40 = { PERCENT(0.75) }.
    .english = class probability

validacion-cruzada = Validación cruzada
    .definition = Repartir las filas en varios grupos, los pliegues o particiones. Por turnos, se valida con uno y se entrena con los demás; después se hace la media.
    .example = Con 5 pliegues se entrena 5 veces, y cada fila sirve una vez para validar.
    .english = k-fold cross-validation

prueba = Conjunto de prueba
    .definition = Filas que se apartan al principio y se miran una sola vez, con el modelo ya elegido. También se llama conjunto de test.
    .example = Si miras la prueba, cambias de modelo y vuelves a mirar, su nota ya es optimista.
    .english = test set

importancia-por-permutacion = Importancia por permutación
    .definition = Cuánta exactitud se pierde al barajar una columna. Dice en qué se apoya el modelo, no qué causa qué.
    .example = Si la exactitud baja del { PERCENT(0.82) } al { PERCENT(0.64) }, la columna importa 82 − 64 = 18 puntos.
    .formula = importancia = exactitud − exactitud con la columna barajada
    .english = permutation importance

importancia-gini = Importancia de Gini
    .definition = La parte de toda la ganancia que se debe a los cortes de una columna. Se mide al entrenar, y favorece a las columnas con muchos valores distintos.
    .example = Una columna de números al azar puede quedar entre las primeras: ofrece muchos umbrales con los que memorizar.
    .english = impurity-based importance, MDI

poda = Poda
    .definition = Dejar crecer el árbol y quitarle después las ramas que mejoran poco. Cada hoja paga un precio, α: cuanto más alto, más pequeño queda el árbol.
    .example = Una rama de 3 cortes baja el Gini del árbol { DECIMAL(0.012) }, o sea { DECIMAL(0.012) }/3 = { DECIMAL(0.004) } por corte. Con α = { DECIMAL(0.005) } cae.
    .formula = costo = Gini del árbol + α · hojas
    .english = cost-complexity pruning

matriz-de-confusion = Matriz de confusión
    .definition = Una tabla con una fila por clase real y una columna por clase predicha. En la diagonal están los aciertos; fuera, qué se confunde con qué.
    .example = Un 12 en la fila «bueno» y la columna «corriente» son 12 vinos buenos que el modelo llamó corrientes.
    .english = confusion matrix

sensibilidad = Sensibilidad
    .definition = De los casos que son de una clase, la parte que el modelo encuentra. También se llama exhaustividad o recall.
    .example = Hay 20 vinos buenos y el modelo encuentra 8: 8/20 = { PERCENT(0.4) }.
    .formula = sensibilidad = aciertos de la clase / casos que son de la clase
    .english = recall, sensitivity

precision = Precisión
    .definition = De las veces que el modelo dice una clase, la parte en que tiene razón. No es lo mismo que la exactitud.
    .example = Dice «bueno» 10 veces y acierta 8: 8/10 = { PERCENT(0.8) }.
    .formula = precisión = aciertos de la clase / veces que dice la clase
    .english = precision

r2 = R²
    .definition = Qué parte del error de decir siempre la media se ahorra el modelo. Vale 1 si no falla, 0 si no mejora a la media, y es negativo si la empeora. También se llama coeficiente de determinación.
    .example = La media tiene un MSE de 50 y el modelo, de 10: 1 − 10/50 = { DECIMAL(0.8, places: 1) }.
    .formula = R² = 1 − MSE del modelo / MSE de la media
    .english = coefficient of determination
