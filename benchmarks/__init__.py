"""Commands that measure speed, memory and accuracy."""
