"""Plays the demo in a real browser, for the browser test and for the screenshots."""
