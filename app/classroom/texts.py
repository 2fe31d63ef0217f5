"""What «Aula» says, to the teacher and to the students."""

from collections.abc import Sequence

from app.common import texts as common
from app.common.numbers import accuracy, count, decimal

TITLE = "Aula"
ROUNDS = ("Entrada", "Primer corte", "Tu árbol", "El bosque de la clase")
TASKS = (
    "Ya estás dentro. Espera a que empiece la primera ronda.",
    "Haz el corte que mejor separe las clases, a ojo. Puedes cambiarlo.",
    "Construye el árbol que creas que acertará más con puntos nuevos.",
    "Esta muestra es solo tuya. Córtala: tu árbol votará con los demás.",
)
ENDED = "El aula ha terminado."
PAUSED = "El aula está en pausa: mira al proyector."
NOT_NOW = "Ahora no se puede cortar: mira al proyector."
WAITING_FOR_ROOM = "Esperando a que vuelva el aula. Tus cortes están a salvo en este navegador."
ONLY_THE_TEACHER = "Solo quien creó el aula puede dirigirla."
POINTS_LOST = "No se ha podido recuperar el aula: faltan sus puntos."
CLASS_FOREST = "Bosque de la clase"
NO_CUTS_YET = "Todavía no ha cortado nadie."
NO_VALIDATION = "Estos datos no tienen puntos nuevos: solo se ve el entrenamiento."
CLASS_WORK = "los cortes de la clase"
CSV_FILE = "aula.csv"
CSV_HEADER = (
    "alias",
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
    return f"Este servidor ya tiene {limit} aulas abiertas, que es su límite. Prueba más tarde."


def too_fast(rate: int) -> str:
    return f"Vas demasiado deprisa: el aula admite {rate} cambios por segundo. Repite el último."


def first_cut_sent(condition: str) -> str:
    return f"Tu corte, {condition}, ya está en el proyector."


def best_cut_found(best: str, best_gain: float) -> str:
    return f"¡Has dado con el mejor corte! Es {best}, que gana {decimal(best_gain)}."


def best_cut_missed(own: tuple[str, float] | None, best: str, best_gain: float) -> str:
    mine = f"Tu corte, {own[0]}, gana {decimal(own[1])}. " if own else ""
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
