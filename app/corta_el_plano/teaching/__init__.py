"""What a teacher does with a class: rooms and homework."""
