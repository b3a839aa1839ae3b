"""The gallery of pictures that Tilehall ships, and the reader for a player's own picture."""
