"""A tree's diagram: the layout that the app uses, and a still picture of it for notebooks."""
