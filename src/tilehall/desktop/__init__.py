"""The native Skirmish window."""
