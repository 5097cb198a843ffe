"""What the bot keeps, and deleting it."""
