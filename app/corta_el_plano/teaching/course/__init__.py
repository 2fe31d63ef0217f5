"""A course: a list of students, with their classes, tasks and grades. See docs/course.md."""
