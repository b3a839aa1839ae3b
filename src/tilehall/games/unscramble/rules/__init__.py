"""The rules of Unscramble."""
