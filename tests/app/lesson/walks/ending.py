WALKS = {"resumen": {"equipos": lambda hand: hand.slide("Árboles en cada equipo", 7)}}
