"""What a refused call raises."""

from ._header import Status


class Error(Exception):
    """A refused call. Its text names the cause and the place."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)  # Both, so that it can be pickled out of a worker process.
        self.status = status

    def __str__(self) -> str:
        return str(self.args[1])
