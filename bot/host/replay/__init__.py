"""Runs a stored table again from its move log."""
