"""Tapete: table games for Discord, with their rules in CLIPS."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """`rules` or `migrations`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
