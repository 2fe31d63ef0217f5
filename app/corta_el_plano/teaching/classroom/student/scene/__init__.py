"""A scene of the lesson, at the teacher's pace."""
