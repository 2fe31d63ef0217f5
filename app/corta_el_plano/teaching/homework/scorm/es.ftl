# What pack.js says while it makes a SCORM package. $percent is a whole number.
packing =
    .started = Preparando el paquete…
    .progress = Preparando el paquete… { $percent } %
    .done = Descargado: { $name }. Súbelo a tu aula virtual como «Paquete SCORM», sin descomprimirlo.
    .no-runtime = A este servidor le falta el Python del navegador. En su equipo, con internet y Node.js, ejecuta una vez «corta-el-plano --site sitio», arráncalo con «corta-el-plano» y vuelve a pulsar.
    .failed = No se ha podido preparar el paquete. Comprueba la conexión y vuelve a pulsar.
# For a task with no title: its name in the LMS, and its file's.
untitled =
    .title = Corta el plano
    .file = tarea
