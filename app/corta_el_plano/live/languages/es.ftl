# In two languages, so that whoever cannot read the page finds it.
languages = Idioma / Language
close = Cerrar
not-fetched = No se pudo cargar ese idioma. Comprueba la conexión y vuelve a intentarlo.
# For a browser that prefers this language, while the page is in another.
offer = Leer en { $language }
    .decline = No cambiar de idioma
