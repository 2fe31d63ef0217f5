class RefusalError(Exception):
    """Something the user asked for cannot be done. The message tells them why, in Spanish."""
