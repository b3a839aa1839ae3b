"""How Skirmish is shown to players, in the browser and in the native window."""
