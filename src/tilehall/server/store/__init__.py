"""The database: its schema, migrations and queries. Everything here blocks."""
