"""Playing and marking any scene, and the record of a student's work."""
