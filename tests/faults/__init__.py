"""Real bot processes against the stand-in, while things go wrong. A package, so that they can share one."""
