"""Runs the rules: CLIPS environments, their executor and the random stream."""
