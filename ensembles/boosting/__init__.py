"""Trees that correct each other. Read in this order: losses, rounds, gradient, histogram."""
