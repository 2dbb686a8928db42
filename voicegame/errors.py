"""The errors that people see, and the ones that the rules raise."""


class UserError(Exception):
    """A mistake that the user can mend. The message names the cause and the fix."""


class OutputLost(UserError):
    """Standard output is closed or full. Whatever is written from now on is dropped."""


class InvalidAction(ValueError):
    """Not an action of this game at all."""


class IllegalAction(ValueError):
    """A real action that this position does not allow. `reason` is a key, never English."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
