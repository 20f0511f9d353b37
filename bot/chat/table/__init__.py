"""The commands and buttons that every game's table has."""
