"""Each server's settings, house rulings and bars."""
