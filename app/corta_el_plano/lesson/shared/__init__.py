"""The pictures that only the lesson draws: their marks, macros and styles."""
