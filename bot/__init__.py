"""Wordspin and Full Circle: everything but the Discord side, which is in `cogs`."""
