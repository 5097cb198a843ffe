"""The real bot on a simulated server, for people who have no Discord token."""
