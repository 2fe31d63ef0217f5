"""Plots and pictures, each written once and used by every page."""
