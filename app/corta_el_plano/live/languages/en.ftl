# In two languages, so that whoever cannot read the page finds it.
languages = Language / Idioma
close = Close
not-fetched = That language could not be loaded. Check your connection and try again.
# For a browser that prefers this language, while the page is in another.
offer = Read in { $language }
    .decline = Keep the current language
