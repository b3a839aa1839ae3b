"""Draws sheets of paper with ReportLab. Points are complex numbers, in millimetres with y down."""
