# What pack.js says while it makes a zip. $percent and $megabytes are whole numbers.
packing =
    .started = Preparando el paquete…
    .progress = Preparando el paquete… { $percent } %
    .done = Descargado: { $name } ({ $megabytes } MB). Súbelo a tu aula virtual como «Paquete SCORM», sin descomprimirlo.
    .site-done = Descargado: { $name } ({ $megabytes } MB). Descomprímelo en tu web, y escribe arriba su dirección para tener el enlace de la tarea.
    .no-route = Este servidor no hace paquetes. Arráncalo con el comando «corta-el-plano» y vuelve a pulsar.
    .failed = No se ha podido preparar el paquete. Comprueba la conexión y vuelve a pulsar.
# For a task with no title: its name in the LMS, and its file's. The last names the site's file.
untitled =
    .title = Corta el plano
    .file = tarea
    .site = sitio-corta-el-plano
