"""What is said about uploads, drawings and saved files."""

from corta_el_plano.language.numbers import count, integer, listing

PASTED = "Celdas pegadas"
NOT_KEPT = (
    "Este enlace usa un archivo que no está en este navegador. Súbelo de nuevo en «Datos», "
    "o pide a quien te lo envió el archivo del trabajo."
)
NOT_A_SAVED_FILE = "Ese archivo no es un trabajo guardado con «Corta el plano», o está dañado."
NEWER_SAVED_FILE = "Ese trabajo se guardó con una versión más nueva de la aplicación."
NOT_A_COUNT = "Escribe un número entero, sin signo."
OPENING = "Abriendo tus datos…"
NOTHING_PASTED = "No has pegado nada. Copia las celdas de tu tabla y pégalas en el recuadro."

SHARED = "Datos compartidos"
OFFERED_NOT_IN_LINK = "El archivo de esta clase no va en el enlace: lo pone este servidor."
TOO_LARGE_FOR_LINK = (
    "Tus datos son demasiado grandes para un enlace. Pulsa «Guardar el trabajo» y comparte ese "
    "archivo: se abre desde «Datos»."
)
STILL_OPENING = "Tus datos todavía no se han abierto. Espera un momento y vuelve a pulsar."
TOO_LARGE_TO_EXTRACT = (
    "La tabla es demasiado grande para guardarla sin su libro. Marca el libro entero y vuelve a "
    "pulsar."
)

DRAWN_CLASSES = ("tinta", "coral", "ocre", "cielo", "violeta", "verde")
DRAWN_CLASS_COLUMN = "clase"
TOO_FEW_DRAWN = "El dibujo necesita puntos de dos clases, por lo menos."


def too_large(megabytes: int) -> str:
    return f"El archivo pasa de {megabytes} MB, que es el límite. Tu trabajo sigue como estaba."


def too_large_as_text(megabytes: int) -> str:
    return f"Fuera de su libro, la tabla pasa de {megabytes} MB. Quítale filas o columnas."


def in_link(rows: int, columns: list[str]) -> str:
    names = listing([f"«{name}»" for name in columns])
    return f"De tu archivo, el enlace lleva solo {count(rows, 'fila')} de las columnas {names}."


def whole_file(name: str, is_workbook: bool) -> str:
    if is_workbook:
        return f"El libro «{name}» entero, con todas sus hojas y sus celdas ocultas"
    return f"El archivo «{name}» entero"


def too_many_files(most: int, dropped: str) -> str:
    return f"En «Datos» caben {most} archivos: «{dropped}», el más antiguo, sale de la lista."


def not_for_this_page(cause: str) -> str:
    return f"{cause} Mientras tanto, ves el ejemplo de la lección."


def sampled(shown: int, rows: int) -> str:
    return (
        f"El plano usa una muestra estratificada de {integer(shown)} de las {count(rows, 'fila')}."
    )
