"""What tasks say, to the student and to the teacher."""

from collections.abc import Sequence

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import count, listing

TITLE = "Tarea"
CHALLENGE_TITLES = (
    "Reto 1: la mayor ganancia",
    "Reto 2: regiones puras",
    "Reto 3: frente al ordenador",
    "Reto 4: las regiones estrechas",
    "Reto 5: un árbol o 25",
)
STATUSES = {
    "not started": "sin empezar",
    "working": "a medias",
    "skipped": "saltada",
    "right at first": "hecha",
    "right later": "hecha",
    "shown": "hecha viendo la respuesta",
    "done": "hecha",
    "met": "conseguido",
    "unmet": "pendiente",
    "impossible": "jugadas imposibles",
}

DAMAGED_LINK = "El enlace de la tarea está incompleto o dañado. Cópialo entero, o pídelo de nuevo."
NEWER_LINK = "Esta tarea se hizo con una versión más nueva de la aplicación. Avisa a tu profe."
WRITE_YOUR_NAME = "Escribe tu nombre y tus apellidos."
UNREADABLE_WORK = (
    "Había trabajo guardado de esta tarea, pero no se ha podido leer. "
    "Si sigues, lo que hagas lo sustituirá."
)
DAMAGED_PLANE = "Tus últimos cortes no se han podido leer. Los retos conseguidos siguen igual."
JOINED = "Aquí tenías trabajo que no está en ese archivo: sigues con lo de los dos."
DOES_NOT_COUNT = (
    "El aula virtual ha abierto esta tarea solo para verla. "
    "Lo que hagas ahora no se guarda ni cambia tu nota."
)
LOST_PLANE = "los cortes que tienes ahora en el plano de los retos"
LOST_TRIES = "tus segundos intentos"
LOST_RIVALS = "las otras respuestas que diste en otro dispositivo"
LOST_WRITING = "el final de tu respuesta escrita"
RECEIPT_FOOT = "Entrega este archivo tal cual. Lo que sigue son tus jugadas: no lo cambies."

# Each follows a file's name.
EMPTY_FILE = "está vacío, o no se ha podido abrir."
NOT_A_HANDIN = "no es una entrega. Hace falta el archivo .txt que da «Descargar mi entrega»."
DAMAGED_FILE = "está dañado o incompleto. Hay que descargar la entrega otra vez."
NEWER_FILE = "viene de una versión más nueva de la aplicación. Actualiza esta para abrirlo."
DAMAGED_ZIP = "no se ha podido descomprimir. Ábrelo tú y trae los archivos de dentro."
PLACES = {
    "latest": "es la más reciente de las entregas con ese nombre.",
    "earlier": "es una entrega anterior: otra con el mismo nombre la continúa.",
    "apart": (
        "se hizo aparte de otra entrega con el mismo nombre, y no se sabe cuál es posterior. "
        "Puede ser otro intento, otro dispositivo u otra persona."
    ),
}

BAD_ADDRESS = "Escribe la dirección entera, empezando por https:// o http://."
LOCAL_ADDRESS = (
    "Esta dirección (localhost) solo funciona en tu ordenador: nadie podrá abrir el enlace. "
    "Escribe la del sitio o el servidor donde esté publicada la aplicación, o usa el paquete SCORM."
)
PRIVATE_ADDRESS = (
    "Esta dirección solo funciona dentro de tu red, y con el servidor encendido: "
    "desde casa no se abrirá."
)


def tally(right: int, tried: int, unanswered: int) -> str:
    """A question that was never reached earns nothing, but it is not a miss."""
    answered = f"{right} de {tried} a la primera" if tried else ""
    pending = f"{count(unanswered, 'pregunta')} sin responder" if unanswered else ""
    return ", ".join(filter(None, [answered, pending]))


def cuts_needed(cuts: int, helped: bool) -> str:
    return count(cuts, "corte") + " con «Mejor corte»" * helped


def receipt_heading(title: str, name: str) -> list[str]:
    return [f"{common.PRODUCT}: entrega", f"Tarea: {title}", f"Nombre: {name}"]


def did_not_fit(losses: Sequence[str]) -> str:
    return (
        f"En el aula virtual no cabe todo. Queda fuera: {listing(losses)}. "
        "Tu nota lo cuenta, y sigue en este navegador y en «Descargar mi entrega»."
    )


def about_file(name: str, problem: str) -> str:
    return f"«{name}» {problem}"


def other_task(title: str, same_title: bool = False) -> str:
    if same_title:
        return "es de otra tarea con el mismo título: cambian sus partes o su nota."
    return f"es de otra tarea: «{title}»."


def copy_of(first: str) -> str:
    return f"es una copia de «{first}». Cuenta una sola vez."


def impossible(titles: Sequence[str]) -> str:
    parts = listing(f"«{title}»" for title in titles)
    return f"trae jugadas imposibles en {parts}. Eso cuenta como 0; el resto está corregido."


def too_many_files(most: int) -> str:
    return f"Caben {most} archivos a la vez. Los demás no se han leído: corrígelos en otra tanda."
