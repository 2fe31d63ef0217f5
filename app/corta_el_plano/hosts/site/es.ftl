## While the site loads

loading =
    .downloading = Cargando…
    .starting = Iniciando…
    .unreachable = No se pudo cargar. Comprueba la conexión y vuelve a intentarlo.
    .crashed = La página dejó de funcionar. Vuelve a cargarla: tu trabajo sigue ahí. Si se repite, cierra otras pestañas o actualiza el navegador.
first-time = La primera vez tarda más.
reload = Volver a cargar
waiting = Un momento…
credits = Licencias y créditos de este sitio

## Over an embed's picture, when that is not the one that it will open with

sample = La imagen del fondo es solo una muestra.
    .open = Abrir la actividad
kept = Tu trabajo sigue guardado. La imagen del fondo es solo una muestra.
    .open = Continuar

## When index.html is opened as a file

from-file = Esta carpeta tiene que estar en un sitio web
from-file-why = Abriste «Corta el plano» como un archivo, y así el navegador no deja que funcione.
from-file-student = Si es una tarea, ábrela desde el enlace que te dieron o desde el aula virtual.
from-file-teacher = Si das la clase, sube la carpeta entera a tu sitio web, a GitHub Pages o a Moodle. Para verla en este equipo, ejecuta en ella `python -m http.server --bind 127.0.0.1` y abre `http://127.0.0.1:8000/`.

## What the command says while it builds a site

fetching = Descargando { $name } { $version } (solo la primera vez)…
compiling = Preparando Python para que arranque antes (solo la primera vez con cada versión)…
drawing = Preparando las páginas del sitio…
no-pip = Hace falta pip para descargar, una sola vez, el NumPy del navegador. Instálalo con «python -m ensurepip» y repite el comando.
damaged-cache = Lo descargado está dañado. Ejecuta «corta-el-plano --site CARPETA» otra vez.
not-fetched = No se pudo descargar { $name }. Comprueba la conexión a internet, y el proxy si tu red usa uno, y vuelve a intentarlo. Si este equipo no tiene conexión, hazlo en otro y copia aquí su carpeta { $cache }
wrong-hash = El archivo { $file } que llegó no es el esperado (su SHA-256 no coincide), así que no se usa. Vuelve a intentarlo; si se repite, puede que tu red lo cambie por una página de acceso.
not-compiled = El sitio funcionará, aunque tardará algo más en arrancar. Con Node.js 20 o posterior en este equipo, arrancaría antes.
not-ours = «{ $path }» ya existe y no es un sitio escrito por este comando, así que no se toca. Elige una carpeta nueva o vacía.
