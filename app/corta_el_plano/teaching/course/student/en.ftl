at-the-door = This class belongs to a course, with a list of students.
who = { $asks ->
    [name] Your full name, or your personal code
   *[id] Your student ID, or your personal code
}
enter = Enter
only-the-teacher-sees = Only your teacher sees your name. Everyone else sees an alias.
too-many-tries = That is many tries in a row. Wait { $seconds } seconds.
waiting = **Wait for your teacher to let you in.** Your turn is number **{ $tag }**.
why-waiting = This happens on another phone or address, or after a typing mistake. Your personal code lets you in with no wait.
retype = Type it again
your-code = Your personal code
    .about = Write it down and keep it to yourself. It lets you in from any phone, with all your work.
my-course = My course
not-me = This isn't me
