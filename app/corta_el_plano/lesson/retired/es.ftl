title = Más clases, más datos
    .topic = Softmax e histogramas
    .idea = Con clases, el boosting suma puntuaciones y [softmax|softmax] las vuelve probabilidades. Con muchos datos, usa [histogramas|histogramas].
    .note = Para quien ya conozca la exponencial.
