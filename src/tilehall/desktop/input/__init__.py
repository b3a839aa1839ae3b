"""Turns clicks and keys into actions."""
