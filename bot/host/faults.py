"""What the command line reports as one line, and not as a traceback."""


class SetupError(Exception):
    """A fault that only the host can mend. The message is one line, and names the fix."""
