"""A JSON file with a format version. One that cannot be read is set aside, and never written over."""

import itertools
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.trouble import Trouble

Content = TypeVar("Content")

MAX_BYTES = 4 * 2**20


class _Newer(Exception):
    pass


class VersionedFile(Generic[Content]):
    """`parse` raises ValueError, LookupError or TypeError for what is not its kind of content."""

    def __init__(
        self,
        path: Path,
        kind: str,
        version: int,
        parse: Callable[[dict[str, Any]], Content],
        report: Callable[[Trouble], None],
    ) -> None:
        self.path, self._kind, self._version, self._parse, self._report = path, kind, version, parse, report
        self._in_the_way = False

    def read(self) -> Content | None:
        try:
            with self.path.open("rb") as file:
                fields = json.loads(file.read(MAX_BYTES))
            if type(fields["version"]) is not int or fields["version"] < 1:
                raise ValueError("no version")
            if fields["version"] > self._version:
                raise _Newer
            return self._parse(fields)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except _Newer:
            self._set_aside("newer", "is from a newer voicegame")
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            self._set_aside("damaged", "cannot be read")
        return None

    def write(self, fields: Mapping[str, Any]) -> None:
        """Raises OSError."""
        if self._in_the_way:
            raise FileExistsError(0, "an unreadable file is in the way", str(self.path))
        write_atomically(self.path, json.dumps({"version": self._version, **fields}).encode(), durable=True)

    def _set_aside(self, why: str, cause: str) -> None:
        if self._in_the_way:
            return
        names = (self.path.with_name(f"{self.path.name}.{why}-{number}") for number in itertools.count(1))
        try:
            kept = self.path.rename(next(name for name in names if not name.exists()))
        except OSError:
            kept, self._in_the_way = self.path, True
        self._report(Trouble(f"{self._kind}-{why}", f"{self.path} {cause}. It is kept as {kept}."))
