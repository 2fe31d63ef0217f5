## A link that cannot be opened

damaged = El enlace está dañado o incompleto, así que empiezas desde el principio.
oversized = El enlace es demasiado largo, así que empiezas desde el principio.
newer = El enlace es de una versión más nueva de la aplicación. Empiezas desde el principio.
