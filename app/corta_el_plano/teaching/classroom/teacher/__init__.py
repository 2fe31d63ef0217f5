"""The teacher's two screens: the projected board and the private view."""
