"""One file for each scene. `app.lesson.script` puts them in order."""
