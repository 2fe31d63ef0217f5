what-you-did = Esto es lo que has hecho, { $alias }.
ended = El aula ha terminado.
answers-kept = Tus respuestas están ya en tu lección: guárdalas para seguir en otro sitio.
go-on = Seguir con la lección
save = Guardar el trabajo
print = Imprimir
