"""The ways in which asking a service goes wrong. No message holds an address, since that may hold a secret."""


class Failure(Exception):
    """The message is a sentence about the service."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class Passing(Failure):
    """A failure that asking again may cure."""
