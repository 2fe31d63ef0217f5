"""Visitors' own data: the reader, uploads, the drawing and the «Datos» dialog."""
