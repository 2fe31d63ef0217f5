"""What a task or a room can ask besides the lesson: a teacher's own exercises, and a test."""
