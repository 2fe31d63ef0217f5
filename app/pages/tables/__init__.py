"""«Tablas»: from the first question to the columns that matter, on a whole table."""

from app.pages.tables.page import TablesPage

__all__ = ["TablesPage"]
