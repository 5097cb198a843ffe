"""Wordspin on Discord."""
