# What the server prints for the teacher.

full = El servidor está lleno: hay { $visitors } pestañas conectadas y este equipo solo le deja tener { $files } archivos abiertos. Quienes están dentro siguen trabajando; los demás entrarán cuando alguien salga. Para que quepan más, sube ese límite (ulimit -n) y vuelve a arrancarlo.
cannot-accept = El sistema no deja abrir más conexiones ({ $reason }). Quienes están dentro siguen trabajando; los demás esperan. Cierra otros programas.
