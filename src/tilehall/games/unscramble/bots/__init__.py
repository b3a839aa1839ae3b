"""Unscramble's computer help: par and hints."""
