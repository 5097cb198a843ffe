"""Getting messages to Discord: in step with the game, within its limits, and through its faults."""
