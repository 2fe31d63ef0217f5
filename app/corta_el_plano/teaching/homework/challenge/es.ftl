damaged-plane = Tus últimos cortes no se han podido leer. Los retos conseguidos siguen igual.
progress = { $total ->
    [one] { $done } de 1 reto
   *[other] { $done } de { $total } retos
}
back = ‹ Tarea
to-start = Ir al principio de la tarea
wait = Un momento…
