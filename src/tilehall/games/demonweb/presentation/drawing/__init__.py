"""Draws a map as SVG. Points are complex numbers, in pixels with y down."""
