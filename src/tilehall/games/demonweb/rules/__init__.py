"""The rules of play.

A location is known by its number, which the code calls `at`. A set of locations is an integer with one bit
for each (see `masks`), which makes a position cheap to copy.
"""
