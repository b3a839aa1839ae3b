"""How Demonweb is shown to players."""
