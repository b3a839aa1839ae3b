"""What the workshop's page asks of Python while somebody makes a pack."""
