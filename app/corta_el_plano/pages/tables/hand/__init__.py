"""A tree that is built by hand on a whole table: step 1 of «Tablas», and a scene."""
