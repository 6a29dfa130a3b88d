"""Many recordings: configuration, running, tables and the methods text."""
