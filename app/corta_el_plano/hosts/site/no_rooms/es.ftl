## What the static site shows in place of a room

title = Aula
course = Curso
heading = «Aula» y «Curso» necesitan el servidor
why = Esta copia de «Corta el plano» funciona solo en tu navegador, así que no puede reunir a una clase.
for-students = **Si vas a entrar en un aula,** abre la dirección o el código QR que muestra tu docente.
for-teachers = **Si das la clase,** ejecuta `corta-el-plano --lan` en tu equipo y abre «Aula» allí.
# $lesson is a link that reads as the next message.
the-rest-works = Todo lo demás funciona aquí: prueba la { $lesson }.
lesson-link = lección
