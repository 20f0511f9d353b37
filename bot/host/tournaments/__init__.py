"""Tournaments, for any game that says how many its tables seat."""
