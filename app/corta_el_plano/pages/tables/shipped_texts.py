"""What each shipped table is, what it is good for, and whose it is."""

from corta_el_plano.own_data.table_texts import Wording

TILES = {
    "titanic": ("Titanic", "La tabla de la lección: categorías y huecos."),
    "pinguinos": ("Pingüinos", "Para empezar: a un árbol pequeño le basta."),
    "vidrio": ("Vidrio", "Seis clases: el bosque gana al árbol."),
    "vino": ("Vino", "Clases desiguales: el acierto engaña."),
    "hormigon": ("Hormigón", "Predice un número: luce el boosting."),
}
_UCI = "UCI Machine Learning Repository (CC BY 4.0); traducidos y sin filas repetidas"
CREDITS = {
    "titanic": "Datos: paquete titanic de R, de Paul Hendricks (CC0).",
    "pinguinos": "Datos: Kristen Gorman y Palmer Station LTER, en palmerpenguins, de Horst, Hill y "
    "Gorman (2020, CC0); traducidos y sin dos filas vacías.",
    "vidrio": f"Datos: German (1987), Glass Identification, {_UCI}.",
    "vino": f"Datos: Cortez, Cerdeira, Almeida, Matos y Reis (2009), Wine Quality, {_UCI}.",
    "hormigon": f"Datos: Yeh (1998), Concrete Compressive Strength, {_UCI}, y redondeados.",
}
WORDINGS = {
    "pinguinos": Wording(
        title="Pingüinos de la Antártida",
        about="Cada fila es un pingüino de una de tres especies, medido en el archipiélago Palmer.",
        cause="Un pico largo delata a la especie, pero no la causa.",
    ),
    "vidrio": Wording(
        title="Esquirlas de vidrio",
        about="Cada fila es una esquirla analizada por un laboratorio forense: ¿de dónde salió?",
        row="esquirla",
        rows="esquirlas",
        cause="Los porcentajes suman casi 100: si uno sube, otros bajan con él.",
    ),
    "vino": Wording(
        title="Vinos tintos de Portugal",
        about="Cada fila es un vino tinto. «Bueno» es el que sacó en la cata un 7 o más, sobre 10.",
        row="botella",
        rows="botellas",
        cause="Echarle alcohol a un vino corriente no lo vuelve bueno.",
    ),
    "hormigon": Wording(
        title="Resistencia del hormigón",
        about="Cada fila es una probeta de hormigón, comprimida hasta romperse. Una misma receta "
        "se repite a varias edades: con recetas nuevas, los modelos fallarían algo más.",
        row="probeta",
        rows="probetas",
        cause="El superplastificante, por ejemplo, suele ir unido a usar menos agua.",
    ),
}
