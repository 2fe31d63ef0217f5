"""The way into a room, and wherever there is nothing to do but wait."""
