"""Running the bot on a host: connecting, logging, and the tools that check a set-up."""
