"""What every game is built on: the protocol, matches, records and the random generator."""
