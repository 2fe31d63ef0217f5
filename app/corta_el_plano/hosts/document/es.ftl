## The document around every page

offline = Se perdió la conexión. Lo que hagas se enviará en cuanto vuelva.
no-script = Esta página necesita JavaScript.
enlarged = El árbol, ampliado
enlarged-diagram = Diagrama ampliado
close = Cerrar
glossary = Glosario
glossary-loading = Un momento…

## In a browser that cannot run the app

old-browser = Este navegador es demasiado antiguo
old-browser-advice = Para usar «Corta el plano», actualízalo o abre esta dirección en otro equipo.
old-browser-versions = En un iPhone o un iPad hace falta iOS { $ios } o posterior. En los demás, sirve un Chrome, Edge, Firefox o Safari reciente.
