"""A loopback stand-in for Discord, and the terminal that plays on it."""
