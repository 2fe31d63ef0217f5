"""What a student of a course sees."""
