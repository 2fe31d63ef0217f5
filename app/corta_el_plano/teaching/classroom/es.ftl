## The form for a room's code

room-code = Código del aula
enter = Entrar

## The server's terminal

folder-in-use =
    Ya hay un Corta el plano abierto con las aulas de { $folder }
    Usa ese, o ciérralo antes. Para tener dos a la vez, elige otra carpeta con --rooms.
# $place is the other server's address, or its process.
folder-in-use-at =
    Ya hay un Corta el plano abierto con las aulas de { $folder }
    Está en { $place }
    Usa ese, o ciérralo antes. Para tener dos a la vez, elige otra carpeta con --rooms.
process = el proceso { $number }
key-to-add = Para abrir todas las aulas, añade esto a la dirección (y no lo compartas): { $key }
changes-lost =
    No se ha podido escribir en { $file }
    Se han perdido los cambios sin guardar de estas aulas: { $codes }.
