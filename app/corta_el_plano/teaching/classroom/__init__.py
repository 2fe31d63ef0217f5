"""«Aula»: the teacher's board and the student's page."""
