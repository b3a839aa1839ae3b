"""Worker processes for slow jobs, and each address's share of the server."""
