"""The daily spin."""
