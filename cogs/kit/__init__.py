"""What every cog is built from: safe text, message content, answers and routing."""
