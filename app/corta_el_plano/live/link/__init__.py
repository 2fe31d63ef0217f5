"""The work that an address holds."""
