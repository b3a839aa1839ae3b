"""Makes a map from a pack, by drawing tiles, rotating them and joining them into one graph."""
