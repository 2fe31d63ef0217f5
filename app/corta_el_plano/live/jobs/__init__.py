"""Long computations, done in turns."""
