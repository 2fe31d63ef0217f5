"""What the reader of a user's file says: why it refuses one, and what it changed in one."""

from collections.abc import Sequence

from corta_el_plano.language.numbers import count, exact, integer, listing

_LONGEST_QUOTE = 60
_MOST_LISTED = 4
_SAVE_AS = "Guarda la tabla como «CSV UTF-8» o .xlsx, o copia sus celdas y pégalas."
_MARK_NAMES = {".": "el punto", ",": "la coma", "'": "el apóstrofo"}
_SPELLINGS = {
    "hours": "las horas y las duraciones se leen como números",
    "date": "las fechas se leen como años con decimales",
    "us_date": "las fechas se leen como años con decimales, con el mes antes del día",
    "score": "de cada puntuación se leen los puntos",
    "limit": "un valor con «<» o «>» se lee como su límite",
}

ENCODINGS = {"cp1252": "Windows", "cp850": "MS-DOS", "mac-roman": "Macintosh"}
TRUE, FALSE = "VERDADERO", "FALSO"
EMPTY = "El archivo está vacío: no hay ninguna celda con datos."
NO_ROWS = "La tabla tiene cabecera, pero ninguna fila de datos debajo."
ONE_COLUMN = (
    "La tabla tiene una sola columna, y hacen falta al menos dos. "
    "Separa las columnas con comas, puntos y comas o tabuladores."
)
NOT_TEXT = f"El archivo no es texto, o usa una codificación que no se reconoce. {_SAVE_AS}"
MOSTLY_EMPTY = (
    "El libro tiene demasiadas celdas vacías, formatos u hojas. "
    "Copia solo las celdas de la tabla y pégalas, o guárdala como «CSV UTF-8»."
)
NO_SUCH_SHEET = "El libro no tiene esa hoja: elige otra."
NOT_ARFF = "Un archivo ARFF declara sus columnas con «@attribute», y después sigue «@data»."
ROW_NAME = "nombre de fila"
ROW_NAMES = "La cabecera tiene una celda menos: la primera columna son los nombres de las filas."
DAMAGED_WORKBOOK = f"El libro está dañado o incompleto y no se puede abrir. {_SAVE_AS}"


def quoted(text: str) -> str:
    """A user's text, on one short line."""
    shown = "".join(c if c.isprintable() else " " for c in text.strip()[: _LONGEST_QUOTE + 1])
    return f"«{shown[:_LONGEST_QUOTE]}…»" if len(shown) > _LONGEST_QUOTE else f"«{shown}»"


def agreeing(amount: int, singular: str, plural: str) -> str:
    return singular if amount == 1 else plural


def _some(items: Sequence[object]) -> str:
    rest = len(items) - _MOST_LISTED
    return listing([*items[:_MOST_LISTED], f"{integer(rest)} más"] if rest > 0 else items)


def _rows(numbers: Sequence[int]) -> str:
    return f"{agreeing(len(numbers), 'fila', 'filas')} {_some(numbers)}"


def left_out(amount: int, noun: str = "fila") -> str:
    return f"{agreeing(amount, 'Queda', 'Quedan')} fuera {count(amount, noun)}"


def too_large(most: int) -> str:
    return f"El archivo pasa de {most >> 20} MB, que es el límite. Quita filas o columnas."


def workbook_too_large(most: int) -> str:
    return (
        f"Descomprimido, el libro pasa de {most >> 20} MB, que es el límite. "
        "Guarda como CSV solo la hoja que necesitas."
    )


def too_many_rows(most: int) -> str:
    return f"La tabla pasa de {count(most, 'fila')}, que es el límite. Quédate con una parte."


def too_many_columns(most: int) -> str:
    return f"La tabla pasa de {count(most, 'columna')}, que es el límite. Quita las que no uses."


def other_format(kind: str) -> str:
    return f"El archivo parece {kind}, y ese formato no se puede leer. {_SAVE_AS}"


def bad_quotes(line: int, text: str) -> str:
    return (
        f"En la línea {line} hay unas comillas que no se cierran al final de su celda: "
        f"{quoted(text)}. Ciérralas o quítalas."
    )


def cell_too_long(line: int, text: str) -> str:
    return f"En la línea {line} hay una celda demasiado larga: {quoted(text)}. Acórtala."


def too_many_cells(row: int, cells: Sequence[str], width: int) -> str:
    return (
        f"La fila {row} tiene demasiadas celdas: {len(cells)}, y la tabla tiene "
        f"{count(width, 'columna')}. Revisa {quoted(' | '.join(cells))}: si una celda contiene "
        "el separador, como una coma decimal, ponla entre comillas."
    )


def which_mark(column: str, example: str, row: int, mark: str) -> str:
    return (
        f"En la columna {quoted(column)}, {quoted(example)} (fila {row}) se puede leer de dos "
        f"maneras. ¿{_MARK_NAMES[mark].capitalize()} separa los decimales o los miles?"
    )


def one_sheet(name: str, sheets: int) -> str:
    return f"El libro tiene {count(sheets, 'hoja')}: solo se lee {quoted(name)}."


def title_rows(amount: int, first: str) -> str:
    return f"{left_out(amount)} de título, encima de la tabla: {quoted(first)}."


def no_header(row: int) -> str:
    return f"No hay cabecera: la fila {row} ya trae datos, así que las columnas van numeradas."


def under_header(row: int, text: str) -> str:
    return f"Queda fuera la fila {row}, que no trae datos y describe las columnas: {quoted(text)}."


def no_such_row(row: int) -> str:
    return f"No hay datos a partir de la fila {row}: empieza la tabla más arriba."


def bad_sparse_row(row: int) -> str:
    return f"La fila {row} nombra una columna que el archivo no declara."


def hidden_rows(rows: Sequence[int]) -> str:
    return f"{left_out(len(rows))} {agreeing(len(rows), 'oculta', 'ocultas')} ({_rows(rows)})."


def hidden_columns(amount: int) -> str:
    return (
        f"{left_out(amount, 'columna')} {agreeing(amount, 'oculta', 'ocultas')}. Lo oculto sigue "
        "en el archivo, y va con él si compartes o guardas tu trabajo."
    )


def filled_down(amount: int) -> str:
    return f"El valor de las celdas combinadas se repite en {count(amount, 'celda')} más."


def percents(amount: int) -> str:
    return f"Los porcentajes se leen como se ven: 95 % es 95 ({count(amount, 'celda')})."


def gap_as_value(column: str, words: Sequence[str]) -> str:
    taken = agreeing(len(words), "cuenta como un valor más", "cuentan como valores")
    return f"En {quoted(column)}, {_some([quoted(word) for word in words])} {taken}."


def kept_apart(column: str, pairs: Sequence[tuple[str, str]]) -> str:
    apart = _some([f"{quoted(rare)} de {quoted(usual)}" for rare, usual in pairs])
    return f"En {quoted(column)} se distingue {apart}."


def blank_rows(amount: int) -> str:
    return f"{left_out(amount)} en blanco."


def blank_columns(amount: int) -> str:
    return f"{left_out(amount, 'columna')} en blanco."


def repeated_headers(rows: Sequence[int]) -> str:
    return f"{left_out(len(rows))} por repetir la cabecera ({_rows(rows)})."


def note_rows(rows: Sequence[int]) -> str:
    return f"{left_out(len(rows))} de texto suelto, sin columnas ({_rows(rows)})."


def footer_rows(rows: Sequence[int]) -> str:
    return f"{left_out(len(rows))} de totales o notas, al pie de la tabla ({_rows(rows)})."


def short_rows(rows: Sequence[int]) -> str:
    return (
        f"Hay {count(len(rows), 'fila')} con menos celdas que columnas ({_rows(rows)}): "
        "se entiende que faltan las últimas."
    )


def unnamed(position: int) -> str:
    return f"columna {position}"


def renamed(position: int, given: str, name: str) -> str:
    cause = f"repite el nombre {quoted(given)}" if given else "no tiene nombre"
    return f"La columna {position} {cause}: se llamará {quoted(name)}."


def missing(column: str, amount: int, spellings: Sequence[str]) -> str:
    how = f", contando las celdas con {_some([quoted(s) for s in spellings])}" if spellings else ""
    lack = agreeing(amount, "falta", "faltan")
    return f"En {quoted(column)} {lack} {count(amount, 'valor', 'valores')}{how}."


def _not_numbers(amount: int, example: str, row: int) -> str:
    cells = count(amount, "celda que no es un número", "celdas que no son números")
    return f"{cells}{agreeing(amount, ',', ', como')} {quoted(example)} (fila {row})"


def strays(column: str, amount: int, example: str, row: int) -> str:
    taken = agreeing(amount, "cuenta como valor que falta", "cuentan como valores que faltan")
    return f"En {quoted(column)} hay {_not_numbers(amount, example, row)}: {taken}."


def read_as_text(column: str, amount: int, example: str, row: int) -> str:
    return f"{quoted(column)} se lee como texto: tiene {_not_numbers(amount, example, row)}."


def mixed_units(column: str, units: Sequence[str]) -> str:
    return f"{quoted(column)} se lee como texto: mezcla {_some([quoted(u) for u in units])}."


def long_codes(column: str) -> str:
    return f"{quoted(column)} se lee como texto: sus números son tan largos que perderían cifras."


def leading_zeros(column: str, example: str) -> str:
    return f"{quoted(column)} se lee como números: {quoted(example)} pierde los ceros iniciales."


def unit_dropped(column: str, unit: str, amount: int) -> str:
    return f"En {quoted(column)} se quita {quoted(unit)} de {count(amount, 'celda')}."


def mixed_points(column: str) -> str:
    return f"{quoted(column)} mezcla signos decimales: «1,5» y «1.5» se leen igual."


def mark_read(column: str, amount: int, example: str, value: float) -> str:
    more = f", y así {count(amount - 1, 'celda')} más" if amount > 1 else ""
    return f"En {quoted(column)}, {quoted(example)} se lee como {exact(value)}{more}."


def cleaned(column: str, amount: int) -> str:
    return (
        f"En {quoted(column)} se limpian los espacios sobrantes o los caracteres invisibles "
        f"de {count(amount, 'celda')}."
    )


def merged(column: str, amount: int, pairs: Sequence[tuple[str, str]]) -> str:
    joined = _some([f"{quoted(rare)} con {quoted(usual)}" for rare, usual in pairs])
    return (
        f"En {quoted(column)} se unen textos que solo cambian en las mayúsculas "
        "o el punto final "
        f"({count(amount, 'celda')}): {joined}."
    )


def nested_table(name: str) -> str:
    return (
        f"El atributo «{name}» es «relational»: guarda una tabla entera en cada celda. "
        "Hace falta un solo valor por celda."
    )


def fractions_as_percents(cells: int) -> str:
    return (
        "Entre porcentajes, una fracción sin formato también lo es: 0,8 es 80 "
        f"({count(cells, 'celda')})."
    )


def encoding_taken(encoding: str, word: str) -> str:
    return f"Se lee con la codificación de {ENCODINGS[encoding]}, que da {quoted(word)}."


def unwrapped(rows: Sequence[int]) -> str:
    return (
        f"Hay {count(len(rows), 'fila')} con todo en una sola celda ({_rows(rows)}): "
        "sus valores se reparten en columnas."
    )


def stacked(rows: Sequence[int]) -> str:
    return (
        "Hay varias tablas, una debajo de otra, y solo se leen los datos de la primera. "
        + past_the_end(rows)
    )


def past_the_end(rows: Sequence[int]) -> str:
    return f"{left_out(len(rows))}, de la {rows[0]} en adelante."


def spelled(column: str, kind: str, example: str, value: str, amount: int) -> str:
    way = _SPELLINGS[kind]
    if kind == "date" and not example[:4].isdecimal():
        way += ", con el día antes del mes"
    return (
        f"En {quoted(column)}, {way}: {quoted(example)} es {value.removesuffix(',0')} "
        f"({count(amount, 'celda')})."
    )


def codes(column: str, example: str) -> str:
    return (
        f"{quoted(column)} se lee como texto: {quoted(example)} parece un código, y no un número."
    )
