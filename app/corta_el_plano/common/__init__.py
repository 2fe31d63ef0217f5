"""Words, numbers and colours that every part uses."""
