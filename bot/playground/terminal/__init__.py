"""Playing on the stand-in from a terminal."""
