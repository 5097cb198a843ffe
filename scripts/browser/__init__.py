"""Shows the real bot in a real browser, for the browser tests and for pictures of its cards."""
