"""From a pack to a map: drawing tiles, turning them, and joining them into one graph."""
