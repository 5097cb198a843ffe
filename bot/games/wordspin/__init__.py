"""Wordspin: spin two letters and a category, write in secret, and race to Finish."""
