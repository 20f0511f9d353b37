"""Tapete: table games for Discord, with their rules in CLIPS."""
