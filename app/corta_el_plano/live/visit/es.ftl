# The browser tab's title.
window-title = Corta el plano · { $page }

## Alerts above the page

unknown-page = Esa página no existe. Esta es la de inicio.
# $page is the page's name, as a link that opens a new tab.
not-in-a-frame = Por seguridad, esa página no se muestra dentro de otra. Ábrela en su propia pestaña: { $page }.
link-trimmed = En el enlace ya no cabía todo: se quitó tu trabajo más antiguo de otra página.
failed = Algo falló. Tu trabajo sigue como estaba.

## Refusals

no-program = Lo que ves ahora no tiene programa, o el programa te daría la respuesta.
upload-interrupted = El archivo no llegó entero. Prueba otra vez.
no-room-for-files = El servidor no tiene espacio para más archivos ahora mismo. Tu trabajo sigue como estaba: prueba con un archivo más pequeño, o dentro de un rato.
