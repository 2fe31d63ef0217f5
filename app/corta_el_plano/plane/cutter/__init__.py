"""Cutting the plane by hand."""
