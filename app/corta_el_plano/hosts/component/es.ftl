waiting = Esperando a Python… Si no responde, vuelve a ejecutar la celda o recarga la página.
saved = Ejecuta esta celda para ver aquí «Corta el plano».
