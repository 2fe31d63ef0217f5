"""Tasks that students do on their own, and their marking."""
