"""The contract between the host and a game: `step` and `view`. No SQL and no Discord."""
