"""What is remembered of play: results, ratings and rankings."""
