"""What a game's author works with: seeds, stacked cards, rules that explain themselves, and new folders."""
