"""Draws the window. Only this package and the window's loop use OpenGL."""
