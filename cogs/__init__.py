"""Discord: commands, buttons, DMs and reactions in; messages out."""
