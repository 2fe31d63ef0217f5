"""What the site shows in place of «Aula»."""
