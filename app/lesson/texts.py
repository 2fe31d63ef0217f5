"""What the lesson says around its scenes."""

TITLE = "Lección"
NOT_A_NUMBER = "Escribe un número. Vale con coma o con punto, como porcentaje o como fracción."
WRITE_SOMETHING = "Escribe al menos una frase."
UNKNOWN_SCENE = "Esa escena no existe. Sigues donde lo dejaste."
DAMAGED_SCENE = "Lo que habías hecho en esta escena no se ha podido leer. Las demás siguen igual."
RIGHT_ANSWER, OTHER_ANSWER = "La respuesta correcta", "Otra respuesta"
