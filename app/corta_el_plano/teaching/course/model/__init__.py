"""What a course stores, and its rules."""
