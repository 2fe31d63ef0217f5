"""What «Aula» says, to the teacher and to the students."""

import time
from collections.abc import Sequence

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import accuracy, count, decimal
from corta_el_plano.plane.scores import Scores

TITLE = "Aula"
PRIVATE_TITLE = "Vista privada"
PLANS = {
    "50": ("Una clase de 50 minutos", "Del primer corte al voto de muchos árboles."),
    "90": ("Una clase de 90 minutos", "Además, sobreajuste y boosting, con la cadena de la clase."),
    "entera": ("La lección entera", "Para varios días: el aula sigue donde la dejes."),
    "rondas": ("Las tres rondas", "Un corte, un árbol y un bosque, también con tus datos."),
    "elegir": ("A tu medida", "Elige capítulos, escenas y rondas."),
}
TITLES = {
    "ronda-1": "Ronda 1: primer corte",
    "ronda-2": "Ronda 2: tu árbol",
    "ronda-3": "Ronda 3: el bosque de la clase",
    "cadena": "La cadena de la clase",
}
TOPICS = {
    "ronda-1": "Ganancia",
    "ronda-2": "Sobreajuste",
    "ronda-3": "Bagging",
    "cadena": "Boosting",
}
NOTES = {
    "ronda-1": "Un corte a ojo, sin números. Antes de «Revelar», pregunta cuál es mejor y por qué: "
    "verán que hace falta una medida.",
    "ronda-2": "Nadie ve los puntos nuevos hasta «Revelar», y entonces ya no se corta. Proyecta el "
    "árbol más grande y el que mejor valida.",
    "ronda-3": "Pídeles regiones puras. El bosque no gana siempre a su mejor árbol: pregunta si "
    "habrían sabido cuál era sin mirar los puntos nuevos.",
    "cadena": "Cada cual propone un tocón; «Revelar» los ordena y tú sumas uno. Repite unas "
    "cuatro veces, y suma alguna vez uno malo: el siguiente lo arregla. En el bosque entraban "
    "todos a la vez; aquí cada uno espera al anterior.",
}
STATUSES = {
    "not started": "sin empezar",
    "working": "en marcha",
    "right at first": "bien a la primera",
    "right later": "bien después",
    "shown": "vio la respuesta",
    "skipped": "saltada",
}
TASKS = (
    "",
    "Haz el corte que mejor separe las clases, a ojo. Puedes cambiarlo.",
    "Construye el árbol que creas que acertará más con puntos nuevos.",
    "Esta muestra es solo tuya. Córtala: tu árbol votará con los demás.",
)
ENDED = "El aula ha terminado."
GONE = "El aula ha terminado, y sus resultados ya se han borrado."
LOCKED = "El aula no deja entrar a nadie más. Pide que la abran: entrarás sin hacer nada."
REMOVED = "Quien da la clase te ha quitado del aula. Tus respuestas ya no cuentan."
TOO_LATE = "La clase ya había avanzado: tu última respuesta no se ha guardado."
BEFORE_THE_SURPRISE = "Entrega lo tuyo. ¿Qué pasará con puntos que nadie ha visto?"
FINISH = "Termina la escena en tu móvil."
EMPTY_PLAN = "Elige al menos una escena o una ronda."
NO_SUCH_DEVICE = "Ningún móvil muestra ese número. Recarga su página y escribe el nuevo."
DEVICE_PAIRED = "Listo: ese móvil ya dirige el aula."
_UNSAVED = "La clase puede seguir, pero no se está guardando: descarga los resultados al acabar."
DISK_IS_FULL = f"El disco está lleno. {_UNSAVED} Si liberas espacio, se guardará todo."
STORE_IS_UNWRITABLE = (
    f"No se puede escribir en la carpeta de las aulas. {_UNSAVED} Elige otra con --rooms."
)
STORE_IS_DAMAGED = (
    f"El archivo de las aulas está dañado. {_UNSAVED} Después, apártalo y vuelve a arrancar."
)
STORE_IS_NEWER = (
    f"El archivo de las aulas es de una versión más nueva. {_UNSAVED} Actualiza Corta el plano."
)
SAVING_AGAIN = "Las aulas vuelven a guardarse."
PAUSED = "El aula está en pausa: mira al proyector."
NOT_NOW = "Ahora no se puede cortar: mira al proyector."
WAITING_FOR_ROOM = "Esperando a que vuelva el aula. Tus cortes están a salvo en este navegador."
ONLY_THE_TEACHER = "Solo quien creó el aula puede dirigirla."
POINTS_LOST = "No se ha podido recuperar el aula: faltan sus puntos."
CLASS_FOREST = "Bosque de la clase"
NO_CUTS_YET = "Todavía no ha cortado nadie."
NO_VALIDATION = "Estos datos no tienen puntos nuevos: solo se ve el entrenamiento."
CLASS_WORK = "los cortes de la clase"
CSV_FILE = "aula-{code}.csv"
SCENE_COLUMNS: tuple[str, ...] = ("estado", "aciertos a la primera", "preguntas respondidas")
CHAIN_COLUMNS = ("tocones propuestos", "tocones elegidos")
WRITING_COLUMN = "respuesta escrita"
ROUND_COLUMNS = (
    *(f"ronda 1: {what}" for what in ("eje", "umbral", "ganancia")),
    *(
        f"ronda {number}: {what}"
        for number in (2, 3)
        for what in ("regiones", common.TRAINING, common.VALIDATION)
    ),
)

# Tickets hold positions in these lists: change neither their order nor their length.
_ANIMALS = """Águila Alce Alpaca Ardilla Ballena Bisonte Búho Caimán Camello Canguro Castor Cebra
Ciervo Cigüeña Cisne Coatí Colibrí Cóndor Delfín Erizo Flamenco Foca Gacela Garza Guepardo Halcón
Iguana Jaguar Jirafa Koala Lémur Libélula Liebre Lince Llama Mapache Marmota Nutria Ocelote Orca
Panda Pantera Pelícano Pingüino Pulpo Puma Quetzal Reno Tortuga Tucán""".split()  # noqa: SIM905
# Each suits either gender.
_QUALITIES = """ágil alegre amable audaz azul boreal brillante celeste cordial elegante especial
estelar feliz fiel firme fuerte fugaz genial gentil hábil invencible jovial leal libre lunar
noble paciente perspicaz polar prudente radiante sagaz silvestre solar sonriente sutil tenaz
tropical valiente veloz""".split()  # noqa: SIM905
ALIASES = len(_ANIMALS) * len(_QUALITIES)


def alias(number: int) -> str:
    animal, quality = divmod(number, len(_QUALITIES))
    return f"{_ANIMALS[animal]} {_QUALITIES[quality]}"


def students(amount: int) -> str:
    return count(amount, "estudiante")


def no_such_room(code: str) -> str:
    return f"No hay ningún aula con el código «{code}». Compruébalo en el proyector."


def room_full(limit: int) -> str:
    return f"El aula está llena: admite {students(limit)}."


def too_many_rooms(limit: int) -> str:
    return f"Este servidor ya guarda {limit} aulas, que es su límite. Borra alguna de las tuyas."


def unreadable(rooms: int) -> str:
    return f"El archivo de las aulas está dañado: faltan datos de {count(rooms, 'aula')}."


def folder_in_use(folder: str, place: str) -> str:
    return (
        f"Ya hay un Corta el plano abierto con las aulas de {folder}\n"
        + (f"Está en {place}\n" if place else "")
        + "Usa ese, o ciérralo antes. Para tener dos a la vez, elige otra carpeta con --rooms."
    )


def process(number: int) -> str:
    return f"el proceso {number}"


def key_to_add(key: str) -> str:
    return f"Para abrir todas las aulas, añade esto a la dirección (y no lo compartas): {key}"


def lost(codes: Sequence[str], file: str) -> str:
    return (
        f"No se ha podido escribir en {file}\n"
        f"Se han perdido los cambios sin guardar de estas aulas: {', '.join(codes)}."
    )


def day(when: float) -> str:
    return time.strftime("%d/%m/%Y %H:%M", time.localtime(when))


def own_cut(condition: str, gain: float) -> str:
    return f"Tu corte, {condition}, gana {decimal(gain)}."


def own_scores(scores: Scores) -> str:
    new = "" if scores.validation is None else f", y el {accuracy(scores.validation)} de los nuevos"
    return f"Tu árbol acierta el {accuracy(scores.training)} de los puntos de entrenamiento{new}."


def too_fast(rate: int) -> str:
    return f"Vas demasiado deprisa: el aula admite {rate} cambios por segundo. Repite el último."


def first_cut_sent(condition: str) -> str:
    return f"Tu corte, {condition}, ya está en el proyector."


def best_cut_found(best: str, best_gain: float) -> str:
    return f"¡Has dado con el mejor corte! Es {best}, que gana {decimal(best_gain)}."


def best_cut_missed(own: tuple[str, float] | None, best: str, best_gain: float) -> str:
    mine = f"{own_cut(*own)} " if own else ""
    return f"{mine}El mejor es {best}, que gana {decimal(best_gain)}."


def sample(total: int, repeated: int, left_out: int) -> str:
    return (
        f"Tu muestra: {common.points(total)} sorteados. Repetidos (×2, ×3…): {repeated}. "
        f"Fuera, en hueco: {left_out}. Cada repetido cuenta tantas veces como salió."
    )


def cuts_so_far(vertical: int, horizontal: int) -> str:
    if not vertical + horizontal:
        return NO_CUTS_YET
    return (
        f"{count(vertical, 'corte vertical', 'cortes verticales')} y "
        f"{count(horizontal, 'horizontal', 'horizontales')}. ¿Cuál gana más?"
    )


def best_revealed(condition: str, gain: float, found: int, total: int) -> str:
    return (
        f"El mejor corte es {condition}, con ganancia {decimal(gain)}. "
        f"Lo {'ha' if found == 1 else 'han'} encontrado {found} de {students(total)}."
    )


def own_trees(best: str, regions: int, validation: float, tied: int, worse: int, total: int) -> str:
    tie = f"; empata con {common.trees(tied)} más" if tied else ""
    return (
        f"Mejor en validación: {best}, {accuracy(validation)} con {common.regions(regions)}{tie}. "
        f"Árboles que aciertan menos que en entrenamiento: {worse} de {total}."
    )


def standing(lead: int, beaten: int, total: int, best: str, top: float) -> str:
    """`lead` is 1, 0 or −1: the forest is above its best tree, level with it, or below."""
    if lead > 0:
        return "Supera a todos."
    beats = f"Supera a {beaten} de {total}" if beaten else "No supera a ninguno"
    if lead == 0:
        return f"{beats} y empata con {best}." if beaten else "Empata con todos."
    return f"{beats}; {best} le gana, con el {accuracy(top)}."


def forest_against_trees(forest: float, trees: Sequence[float], on: str, standing: str) -> str:
    score = f"En {on}, el bosque acierta el {accuracy(forest)}"
    if len(trees) == 1:
        return f"{score}: de momento es un solo árbol."
    return f"{score}; sus árboles, el {accuracy(sum(trees) / len(trees))} de media. {standing}"
