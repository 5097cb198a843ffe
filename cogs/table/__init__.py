"""What every game does on Discord: seats, orders, ballots, endings and coming back."""
