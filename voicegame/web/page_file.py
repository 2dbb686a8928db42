"""`page.json` in the home folder: the tokens and the port, which make the page's addresses last."""

import hashlib
import platform
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from copy import deepcopy
from typing import Annotated

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct, field

from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.private import close_to_others

_LOCK_SECONDS = 2

Token = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22,64}\Z")]


def new_token() -> str:
    return secrets.token_urlsafe(16)


class KeptPhone(Struct, frozen=True):
    token: Token
    # The host and port in the code that was last shown.
    address: str


class _Content(Struct):
    token: Token
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    # By computer, so that a synced home does not open another one to its network.
    phones: dict[str, KeptPhone] = field(default_factory=dict)


class PageFile:
    """If the file cannot be used, the token lasts one sitting. `warnings` are for the grown-up."""

    def __init__(self) -> None:
        self._path = folders.home() / "page.json"
        # A computer's name may be a child's.
        self._computer = hashlib.sha256(platform.node().encode(errors="replace")).hexdigest()[:16]
        self._content = _Content(new_token())
        self.warnings: list[str] = []
        try:
            self._content = self._update(lambda _: None)
        except OSError as error:
            self.warnings.append(
                f"{self._path} cannot be used: {error.strerror}. The page's address lasts only this time."
            )
        self.token, self.port = self._content.token, self._content.port

    @property
    def phone(self) -> KeptPhone | None:
        return self._content.phones.get(self._computer)

    def keep_port(self, port: int) -> None:
        """The first one stays. A start that cannot store it loses nothing but that."""

        def change(content: _Content) -> None:
            content.port = content.port or port

        with suppress(OSError):
            self._update(change)

    def keep_phone(self, phone: KeptPhone | None) -> None:
        """Raises OSError."""

        def change(content: _Content) -> None:
            content.phones.pop(self._computer, None)
            content.phones |= {self._computer: phone} if phone else {}

        self._content = self._update(change)

    def _update(self, change: Callable[[_Content], None]) -> _Content:
        """It is read afresh, because another game may be running from the same home."""
        with ExitStack() as stack:
            with suppress(OSError, NotImplementedError):  # The cache may be read-only.
                stack.enter_context(FileLock(folders.running() / "page.lock", timeout=_LOCK_SECONDS))
            stored = self._read()
            content = deepcopy(stored) if stored else _Content(new_token())
            if stored and close_to_others(self._path):
                self._warn("could be read by other accounts")
                content = _Content(new_token(), stored.port)
            change(content)
            if content != stored:
                write_atomically(self._path, msgspec.json.format(msgspec.json.encode(content)))
            return content

    def _read(self) -> _Content | None:
        try:
            return msgspec.json.decode(retry_if_locked(self._path.read_bytes), type=_Content)
        except FileNotFoundError:
            return None
        except (ValueError, RecursionError):
            # In a home that has other uses, it may be another program's.
            self._path.replace(self._path.with_suffix(".json.damaged"))
            self._warn("was damaged")
            return None

    def _warn(self, why: str) -> None:
        self.warnings.append(f"{self._path} {why}, so the page has a new address, and is closed to phones.")
