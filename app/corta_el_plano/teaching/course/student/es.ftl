at-the-door = Esta clase es de un curso, con lista.
who = { $asks ->
    [name] Tu nombre y tus apellidos, o tu código personal
   *[id] Tu número de estudiante, o tu código personal
}
enter = Entrar
only-the-teacher-sees = Tu nombre solo lo ve tu profe. Los demás ven un alias.
too-many-tries = Son muchos intentos seguidos. Espera { $seconds } segundos.
waiting = **Espera a que tu profe te deje entrar.** Tu turno es el **{ $tag }**.
why-waiting = Pasa al cambiar de teléfono o de dirección, o si escribiste algo mal. Con tu código personal entras sin esperar.
retype = Escribirlo otra vez
your-code = Tu código personal
    .about = Apúntalo y no lo compartas. Con él entras desde cualquier teléfono, y sigues con tu trabajo.
my-course = Mi curso
not-me = No soy yo
