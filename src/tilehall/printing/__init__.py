"""Makes print-and-play sets as PDF."""
