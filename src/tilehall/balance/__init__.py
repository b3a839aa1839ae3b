"""Plays bots against each other, and works out how fair a game's cards, factions and seats are."""
