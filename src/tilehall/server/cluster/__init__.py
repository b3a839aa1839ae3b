"""What several servers on one PostgreSQL database tell each other."""
