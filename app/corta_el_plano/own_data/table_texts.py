"""How a table speaks of its rows and categories, and why one may be refused."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from corta_el_plano.common import palette
from corta_el_plano.language.numbers import count

NO_COLUMNS = "Además de la columna de la clase hace falta al menos otra con la que predecirla."


@dataclass(frozen=True)
class Wording:
    """The noun for a row is feminine, so that one set of sentences agrees with any table."""

    title: str = "Tu tabla"
    about: str = ""
    row: str = "fila"
    rows: str = "filas"
    # By column and category, where «puerto es Cherburgo» would not read naturally.
    conditions: Mapping[tuple[str, str], str] = field(default_factory=dict)
    cause: str = "Una columna puede ayudar a predecir solo porque va unida a la causa de verdad."
    # The classes in the order in which a plane gives them symbols. A table's is alphabetical.
    class_order: tuple[str, ...] = ()

    def count(self, amount: int) -> str:
        return count(amount, self.row, self.rows)

    def by_style(self, classes: Sequence[str]) -> list[int]:
        """The positions of the classes, in the order of their colours and symbols."""
        known = [name for name in self.class_order if name in classes]
        return [classes.index(name) for name in dict.fromkeys([*known, *classes])]

    def style(self, classes: Sequence[str], code: int) -> int:
        return self.by_style(classes).index(code) % len(palette.CLASSES)

    def condition(self, column: str, category: str) -> str:
        return self.conditions.get((column, category), f"{column} es {category}")


TITANIC_COLUMNS = ("clase", "sexo", "edad", "hermanos_pareja", "padres_hijos", "tarifa", "puerto")
TITANIC_CLASS, TITANIC_CLASSES = "desenlace", ("murió", "sobrevivió")
SEXES = {"male": "hombre", "female": "mujer"}
PORTS = {"C": "Cherburgo", "Q": "Queenstown", "S": "Southampton"}
TITANIC = Wording(
    title="Pasajeros del Titanic",
    about="Cada fila es una persona real que iba a bordo en el naufragio de 1912. «clase» es la "
    "de su billete; «hermanos_pareja» y «padres_hijos» cuentan sus familiares a bordo.",
    row="persona",
    rows="personas",
    conditions={("sexo", sex): f"es {sex}" for sex in SEXES.values()}
    | {("puerto", port): f"embarcó en {port}" for port in PORTS.values()},
    cause="La tarifa, por ejemplo, va unida a la clase del billete, y la tabla no dice quién pudo "
    "llegar a un bote.",
)


def others(taken: Collection[str]) -> str:
    """A name for the merged categories that none of the kept ones has."""
    name = "(otras)"
    while name in taken:
        name = f"({name})"
    return name


def too_few_rows(fewest: int) -> str:
    return f"La tabla necesita al menos {count(fewest, 'fila')}."


def no_numeric_target(column: str) -> str:
    return f"Para predecir «{column}», sus números tienen que variar y no ser enormes."


def one_class(column: str) -> str:
    return f"En «{column}» hay una sola clase: hacen falta al menos dos."
