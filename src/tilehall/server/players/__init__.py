"""What a server does for its known players, beyond single queries."""
