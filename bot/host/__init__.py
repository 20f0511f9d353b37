"""Keeps the tables and the chips. It knows no game and no chat service."""
