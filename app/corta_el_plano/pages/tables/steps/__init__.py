"""What each of the seven steps shows."""
