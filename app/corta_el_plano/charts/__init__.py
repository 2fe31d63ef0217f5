"""Marks, and the Bokeh figures that draw them."""
