"""«Lista»."""
