"""Unscramble: a picture cut into hexes, restored by turning rings and triads."""
