"""The HTTP and WebSocket server. It names no game."""
