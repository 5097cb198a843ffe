"""Full Circle: words that overlap round a ring. `rules.step` is the way in."""
