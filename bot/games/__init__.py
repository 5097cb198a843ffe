"""The rules. A game is immutable data, and a step takes it and an action to the next game."""
