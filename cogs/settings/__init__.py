"""Each server's settings and house rulings."""
