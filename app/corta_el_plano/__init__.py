"""The «Corta el plano» web app. Only its command, routes and links are public, not its modules."""
