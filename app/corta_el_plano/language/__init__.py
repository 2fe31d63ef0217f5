"""What users read: messages from the catalog beside each folder, and numbers as they are written.

    say = Catalog(__name__)
    notice = say("cut-made", condition="x ≤ 3,6", gain=0.137)

docs/words.md says how to write a message.
"""

from corta_el_plano.language.text import Catalog, Joined, Text, Words, sentences

__all__ = ["Catalog", "Joined", "Text", "Words", "sentences", "shared"]

shared = Catalog(__name__ + ".")  # the few words that many folders use
