"""The scenes' programs, for «Ver el código». Each prints only figures that are on screen."""
