"""The ways to run a visit: on a server, or in the browser of a static site."""
