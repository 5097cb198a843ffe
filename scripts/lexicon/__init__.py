"""Builds data/words/lexicon.txt. Run it through scripts/build-lexicon."""
