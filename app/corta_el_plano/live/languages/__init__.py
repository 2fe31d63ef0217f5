"""Choosing a language: a visit's locale, the offer in the header and the list under «Menú»."""
