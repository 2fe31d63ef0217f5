## The help. An option's `.value` names what follows it

usage = uso: { $command } [opciones]
about = Abre «Corta el plano», una actividad para aprender árboles de decisión.
options = opciones
option-port = puerto en el que escuchar (por defecto, { EXACT($default) }; con 0, uno libre)
    .value = PUERTO
option-lan = lo abre a la red local y muestra la dirección que hay que dar a la clase
option-address = dirección en la que escuchar (por defecto, { $default }: solo este equipo; con 0.0.0.0, toda la red)
    .value = DIRECCIÓN
option-public-url = dirección por la que llegan los demás, si está tras Docker o un proxy
    .value = URL
option-no-browser = no abre el navegador
option-rooms = dónde guardar las aulas (por defecto, en tu carpeta de datos)
    .value = CARPETA
option-data = ofrece esa tabla (CSV, TSV, .xlsx, .arff, .tab o .data) a todos los visitantes
    .value = ARCHIVO
option-check = muestra esa tabla tal como se entiende, en CSV, y termina
    .value = ARCHIVO
option-site = escribe ahí un sitio web que funciona sin servidor, y termina
    .value = CARPETA
option-write-texts = escribe ahí todos los textos, en el idioma de --lang, para que los cambies o los traduzcas, y termina
    .value = CARPETA
option-texts = usa tus textos de esa carpeta en lugar de los originales
    .value = CARPETA
option-lang = idioma inicial, como «es», «en» o, con su región, «es-MX»
    .value = IDIOMA
option-marks = qué separa el signo de un número como 1.234, si el archivo no lo aclara
    .value = decimal|miles
option-read = corrige cómo se lee la tabla, como en header=no, 2.kind=text o class=3; se puede repetir, y --check muestra las opciones
    .value = OPCIÓN=VALOR
option-version = muestra la versión y termina
option-help = muestra esta ayuda y termina

## A wrong use

# $reason is one of the messages below.
error = { $command }: error: { $reason }
unknown-arguments = no se reconoce: { $arguments }
lacks-value = opción { $option }: falta su valor
takes-no-value = opción { $option }: no admite el valor { $text }
excluded-option = opción { $option }: no se puede usar con { $other }
needs-file = opción { $option }: solo sirve con --check o --data
bad-port = opción --port: «{ $text }» no es un número entre 0 y { EXACT($last) }
bad-address = opción --address: «{ $text }» no es una dirección
bad-public-url = opción --public-url: «{ $text }» no es una dirección como https://aula.example.org/plano/ (con http:// o https://, y sin usuario, espacios, ? ni #)
bad-marks = opción --marks: «{ $text }» no es «decimal» ni «miles»

## Once the server has started

started = Corta el plano está en { $url }
class-address = Dirección para la clase: { $url }
class-addresses = Direcciones para la clase, de más a menos probable (elige una en «Aula»):
from-elsewhere = Desde otros equipos, usa el nombre o la IP de este con el puerto { EXACT($port) }.
no-network = Este equipo no parece estar en ninguna red, así que solo se puede usar desde aquí. Conéctalo a la red del aula, por wifi o por cable (no hace falta internet), y vuelve a arrancarlo.
in-container = Está en un contenedor y no ve la dirección de tu equipo. Para dársela a la clase, ábrelo con la IP del equipo y el puerto de -p, no con localhost (la clave sirve igual), o arranca con --public-url http://IP:PUERTO/
own-address = Tu dirección con clave, que abre todas las aulas (no la compartas ni la proyectes): { $url }
how-to-stop = Para terminar, pulsa Ctrl+C.

## Why it cannot start. $error is the system's own message

foreign-address = «{ $address }» no es una dirección de este equipo. Quita --address para usarlo solo aquí, o pon --lan en su lugar para abrirlo a toda la red.
busy-port = El puerto { EXACT($port) } está ocupado, quizá por otro Corta el plano: mira en { $url } o elige otro con --port (con --port 0, uno libre).
forbidden-port = No hay permiso para usar el puerto { EXACT($port) }. Elige otro con --port (con --port 0, uno libre).
cannot-start = No se pudo arrancar en { $url }: { $error }

## --check and --data

is-folder = Es una carpeta, no un archivo.
no-such-file = El archivo no existe.
forbidden-file = No tienes permiso para leerlo, u otro programa lo bloquea.
cannot-read = No se puede leer: { $error }.
# Follows the question of whether 1.234 has decimals.
answer-with-marks = Responde con --marks decimal o --marks miles.
bad-read = No se entiende --read { $text }. Con --check, y sin --read, verás las opciones.
# $choices are written as --read takes them.
file-choices = Opciones de --read: { $choices }
column-choices = «{ $column }»: { $choices }

## --site

unknown-language = opción --lang: no hay textos en «{ $text }». Los hay en { $known }
no-catalogs = opción --texts: «{ $path }» no es una carpeta con archivos .ftl. Créalos con --write-texts
texts-written = Archivos escritos en «{ $path }»: { $count }. Cambia lo que quieras, borra lo que no cambies y arranca con --texts.
cannot-write = No se puede escribir «{ $path }»: { $error }.
site-written = El sitio está en «{ $path }» ({ DECIMAL($megabytes, places: 1) } MB). Sube toda la carpeta a tu web o Moodle.
site-preview = Para verlo aquí: python -m http.server --bind 127.0.0.1 --directory "{ $path }"
