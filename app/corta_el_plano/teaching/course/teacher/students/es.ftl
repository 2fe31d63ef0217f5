title = Lista
close = Cerrar
name = Nombre
id = Número o documento
alias = Alias
not-come = aún no ha entrado
students = { $count ->
    [one] 1 estudiante
   *[other] { $count } estudiantes
}
needs-code = El número no basta: solo se entra con el código de la tarjeta, o con mi permiso

## Bringing the list

bring = Trae tu lista
drop-list = Suelta aquí el archivo de Excel o CSV, o pulsa para elegirlo
paste = O pega la lista
read = Leer
add-one = Añade a una persona
add = Añadir
your-list = Tu lista
found = { $count ->
    [0] No se ha encontrado ningún nombre
    [one] Se ha encontrado 1 nombre
   *[other] Se han encontrado { $count } nombres
}
name-columns = Columnas que forman el nombre
id-column = Columna del número con el que entrarán
no-id = Ninguna
    .about = Sin número, entran con el código de su tarjeta, o escriben su nombre y los admites tú.
accept = Añadir { $count } a la lista
discard = Cancelar
already-in = Ya estaban en la lista: { $count }.
get-ids = Reciben el número que les faltaba: { $count }.
accept-ids = Guardar los números
too-large = Una lista puede ocupar hasta { $megabytes } MB. Copia solo los nombres y los números, y pégalos.
too-long = Ese archivo tiene demasiadas filas: un curso admite hasta { $limit } estudiantes.

## One student

one-student = Estudiante
save = Guardar
their-code = Código personal: **{ $code }**
their-slip = Su tarjeta
undo-claim = Otra persona ocupó su puesto
    .about = El puesto vuelve a quedar libre. Lo hecho hasta ahora pasa a una fila «Sin identificar», que luego puedes unir a quien lo hizo, o borrar.
    .yes = Liberar el puesto
shut-out = Perdió el teléfono o la tarjeta
    .about = Sus dispositivos y sus códigos dejan de valer, y recibe un código nuevo. Su trabajo se queda.
    .yes = Cambiar el código
merge = Está dos veces en la lista
    .about = Esta fila y su tarjeta dejan de valer, y su trabajo pasa a la que elijas. No se puede deshacer.
    .with = Unir con…
    .yes = Unir
erase = Borrar del curso
    .about = Se borran su nombre, su trabajo y sus notas. No se puede deshacer.
    .yes = Borrar para siempre

## Slips

slips = Tarjetas para imprimir
print = Imprimir
back = Volver a la lista
slips-explained = Recórtalas y repártelas. El QR sirve mientras el servidor tenga esta dirección; el código, siempre.
slips-unreachable = Van sin QR, porque este servidor solo se abre desde tu equipo. Para tenerlo, arráncalo con `--lan`.
slip-qr = Código QR personal
slip = Tu código personal. No lo compartas.
