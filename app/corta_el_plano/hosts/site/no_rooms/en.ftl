## What the static site shows in place of a room

title = Classroom
course = Course
heading = “Classroom” and “Course” need the server
why = This copy of “Cut the Plane” runs only in your browser, so it cannot bring a class together.
for-students = **If you are joining a classroom,** open the address or the QR code that your teacher shows.
for-teachers = **If you are the teacher,** run `corta-el-plano --lan` on your computer and open “Classroom” there.
# $lesson is a link that reads as the next message.
the-rest-works = Everything else works here: try the { $lesson }.
lesson-link = lesson
