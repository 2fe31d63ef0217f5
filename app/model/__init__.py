"""State and the pure actions on it. Nothing here knows Panel or Bokeh."""
