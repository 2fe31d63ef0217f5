"""A class that cuts together. A room lives in the memory of one process."""
