"""A stand-in for Discord on loopback, as harsh as the real one."""
