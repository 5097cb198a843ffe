"""Full Circle on Discord: its commands, and the messages that its state calls for."""
