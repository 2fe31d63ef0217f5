"""What is said about uploads, drawings and saved files."""

from app.common.numbers import count, integer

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

DRAWN_CLASSES = ("tinta", "coral", "ocre", "cielo", "violeta", "verde")
DRAWN_CLASS_COLUMN = "clase"
TOO_FEW_DRAWN = "El dibujo necesita puntos de dos clases, por lo menos."


def too_large(megabytes: int) -> str:
    return f"El archivo pasa de {megabytes} MB, que es el límite. Tu trabajo sigue como estaba."


def too_many_files(most: int, dropped: str) -> str:
    return f"En «Datos» caben {most} archivos: «{dropped}», el más antiguo, sale de la lista."


def not_for_this_page(cause: str) -> str:
    return f"{cause} Mientras tanto, ves el ejemplo de la lección."


def sampled(shown: int, rows: int) -> str:
    return (
        f"El plano usa una muestra estratificada de {integer(shown)} de las {count(rows, 'fila')}."
    )
