# $name is the title of the page or the scene.
title = Insertar «{ $name }»
close = Cerrar
controls = Además de cortar a mano, tus estudiantes podrán usar:
with-work = Empezar desde lo que ves ahora
with-script = Ajustar la altura al contenido, si tu página admite scripts
snippet = Pega este código en el HTML de tu página
copy = Copiar el código
copied = Código copiado.
preview = Vista previa
# What a screen reader calls the embed in the teacher's page.
frame-title = Corta el plano: { $name }

## What stands in the way

only-here = Esta dirección (localhost) solo funciona en tu equipo: tus estudiantes no verán nada. Copia el código desde el sitio o el servidor donde esté publicada la aplicación.
only-nearby = Esta dirección solo funciona dentro de tu red, y con el servidor encendido. No se verá desde casa, ni dentro de una página con https si empieza por http.
not-secure = Esta dirección empieza por http, y el navegador no la mostrará dentro de una página con https.
too-large = Tus datos son demasiado grandes para insertarlos, porque viajan dentro del código. Usa menos filas o columnas, o elige un ejemplo en «Datos».
