"""What only the teacher sees."""
