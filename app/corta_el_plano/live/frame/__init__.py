"""What surrounds every page: the header, the controls and the templates."""
