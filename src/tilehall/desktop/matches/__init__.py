"""The match that the window has open: its bot, its suggestions and its save file."""
