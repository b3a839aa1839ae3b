"""Pictures to play with: the ones we ship, and reading anyone's."""
