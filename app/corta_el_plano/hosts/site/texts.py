"""What the command says while it builds a site."""

from pathlib import Path

NO_NPM = (
    "Hace falta npm para descargar, una sola vez, el Python del navegador (Pyodide). "
    "Instala Node.js, que lo incluye (https://nodejs.org), y repite la orden."
)
NO_PIP = (
    "Hace falta pip para descargar, una sola vez, el NumPy del navegador. "
    "Instálalo con «python -m ensurepip» y repite la orden."
)
DAMAGED_CACHE = "Lo descargado está dañado. Ejecuta «corta-el-plano --site CARPETA» otra vez."
COMPILING = "Preparando Python para que arranque antes (solo la primera vez con cada versión)…"


def fetching(name: str, version: str) -> str:
    return f"Descargando {name} {version} (solo la primera vez)…"


def not_fetched(name: str, complaint: str, cache: Path) -> str:
    return (
        f"{complaint}\n\nNo se ha podido descargar {name}. Comprueba la conexión a internet, y el "
        "proxy de npm y pip si tu red usa uno, y repite la orden. Si este equipo no tiene "
        f"conexión, ejecútala en otro y copia aquí su carpeta de descargas, como «{cache}»."
    ).lstrip()


def wrong_hash(file: str) -> str:
    return (
        f"El archivo {file} que ha llegado no es el esperado (su SHA-256 no coincide), así que no "
        "se usa. Repite la orden; si vuelve a pasar, revisa qué registro usan npm y pip."
    )


def not_compiled(complaint: str) -> str:
    return (
        f"{complaint}\nNo se ha podido preparar Python: el sitio funcionará, pero tardará más en "
        "arrancar. Para evitarlo, instala Node.js 20 o posterior y repite la orden."
    ).lstrip()


def not_ours(path: Path) -> str:
    return (
        f"«{path}» ya existe y no es un sitio escrito por esta orden, así que no se toca. "
        "Elige una carpeta nueva o vacía."
    )
