"""«Tablas»: from the first question to the columns that matter, on a whole table."""
