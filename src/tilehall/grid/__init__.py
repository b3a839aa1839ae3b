"""Board geometry that no one game owns."""
