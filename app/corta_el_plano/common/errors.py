from corta_el_plano.language import Words


class RefusalError(Exception):
    """Something the user asked for cannot be done. `str` gives the reason, in their language."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words
