title = My course
no-course = The course was not found
    .why = The link is incomplete, or the course has been deleted. Ask your teacher for it again.
you-are = In this course you are { $alias }.
join = Join “{ $title }”
tasks = Assignments
no-tasks = There are none yet.
task-state = { $state ->
    [file] Submitted as a file
    [begun] Your teacher has all that you have done
   *[none] Not started
}
due = { $is_closed ->
    [yes] closed on { $day }
   *[no] due on { $day }
}
hand-in = Submit a file
    .about = Only if you did the assignment on another site, and downloaded your submission there.
handed-in = Submitted: “{ $title }”.
not-of-this-course = “{ $title }” is not an assignment of this course. Ask your teacher to add it.
too-late = “{ $title }” is past its due date. Send the file to your teacher.
