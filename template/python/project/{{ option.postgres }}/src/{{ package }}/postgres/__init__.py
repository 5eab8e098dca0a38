"""Read-only access to PostgreSQL."""


class DatabaseError(Exception):
    """The message is safe to show to the model, and helps it to correct itself."""
