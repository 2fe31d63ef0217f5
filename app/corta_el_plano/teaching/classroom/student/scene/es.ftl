finished = Has terminado. Ayuda a quien tengas al lado.
