"""From a folder of rules and texts to a game, with every fault that can be seen without playing."""
