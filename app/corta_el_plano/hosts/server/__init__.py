"""Tornado and Panel, the worker pool, and every hook into their private parts."""
