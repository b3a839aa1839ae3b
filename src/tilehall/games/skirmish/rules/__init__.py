"""The rules of Skirmish."""
