"""Figures as a small chart of text."""

from collections.abc import Sequence

BARS = "▁▂▃▄▅▆▇█"


def sparkline(values: Sequence[int]) -> str:
    """A bar for each value, from the lowest to the highest. If all are equal, they stand at half height."""
    lowest, spread = min(values), max(values) - min(values)
    heights = [(value - lowest) / spread if spread else 0.5 for value in values]
    return "".join(BARS[round(height * (len(BARS) - 1))] for height in heights)
