"""Builds the lexicon of a language other than English, whose senses are translations."""
