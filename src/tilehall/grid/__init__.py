"""Board geometry that any game may use."""
