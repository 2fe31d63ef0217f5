"""What a student keeps when the room ends."""
