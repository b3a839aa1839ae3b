"""The rules of play. A set of locations is a whole number with a bit for each, which keeps states cheap."""
