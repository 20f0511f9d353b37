"""The scripts that draw the pictures."""
