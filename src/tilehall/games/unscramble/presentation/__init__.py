"""How Unscramble is shown to players."""
