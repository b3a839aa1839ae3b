"""Skirmish's pictures: the finished drawings, and the kit that draws every other card from parts."""
