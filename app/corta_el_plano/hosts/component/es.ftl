waiting = Esperando a Python… Si no responde, vuelve a ejecutar la celda o recarga la página.
