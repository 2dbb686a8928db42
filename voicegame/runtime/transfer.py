"""One file over HTTP: resumed after a drop, tried again after a passing fault, and else explained."""

import ssl
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import requests
import truststore
from tqdm import tqdm
from urllib3.exceptions import ConnectTimeoutError, InvalidHeader
from urllib3.util import Retry

from voicegame.errors import UserError

_CHUNK_BYTES = 1 << 14
_TIMEOUTS = (15, 300)  # Seconds to connect, and of silence: a mirror may fetch the whole file first.
# Seconds between tries that bring nothing new. Progress starts them afresh.
_BACK_OFF = (0.5, 1.0, 2.0, 4.0)
_LONGEST_RETRY_AFTER = 60.0
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
_OR_A_FOLDER = "or name a folder that holds it with --models."


def transfer(url: str, part: Path, size: int, model: str) -> None:
    """Adds to `part` until the host has no more, or it is over `size` bytes. Raises `UserError`."""
    at_first = furthest = _size(part)
    back_off = iter(_BACK_OFF)
    while _size(part) < size:
        try:
            _receive(url, part, size, f"{model}: {part.stem}")
            return
        except requests.RequestException as error:
            if _size(part) > furthest:
                furthest, back_off = _size(part), iter(_BACK_OFF)
                continue
            seconds = next(back_off, None)
            if seconds is None or not _may_pass(error, was_reached=furthest > at_first):
                raise UserError(_explained(error, url, model)) from None
            seconds = max(seconds, _retry_after(error))
            print(f"The download has stalled. Trying again in {seconds:g} s.", file=sys.stderr)
            time.sleep(seconds)


def _receive(url: str, part: Path, size: int, label: str) -> None:
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={_size(part)}-"} if _size(part) else {})
    # A school's filter signs sites with a certificate that only the system's own store knows.
    truststore.inject_into_ssl()
    try:
        reply = requests.get(url, headers=headers, stream=True, timeout=_TIMEOUTS)
    finally:
        truststore.extract_from_ssl()
    with reply:
        reply.raise_for_status()
        with (
            part.open("ab" if reply.status_code == requests.codes.partial_content else "wb") as file,
            tqdm(
                desc=label, total=size, initial=file.tell(), unit="B", unit_scale=True, mininterval=1
            ) as bar,
        ):
            for block in reply.iter_content(_CHUNK_BYTES):
                bar.update(file.write(block))
                if file.tell() > size:
                    return


def _may_pass(error: requests.RequestException, *, was_reached: bool) -> bool:
    """A computer that is offline is told so at once, but a Wi-Fi that drops out is waited for."""
    if error.response is not None:
        return error.response.status_code in _PASSING_STATUSES
    return not _certificate_error(error) and (was_reached or not _is_unreachable(error))


def _retry_after(error: requests.RequestException) -> float:
    asked = "0" if error.response is None else error.response.headers.get("Retry-After", "0")
    try:
        return min(Retry().parse_retry_after(asked), _LONGEST_RETRY_AFTER)
    except (InvalidHeader, ValueError, OverflowError):
        return 0.0


def _explained(error: requests.RequestException, url: str, model: str) -> str:
    failed = f"The model {model} cannot be downloaded:"
    if error.response is not None:
        return f"{failed} {url} answers {error.response.status_code}. Try again later, {_OR_A_FOLDER}"
    if untrusted := _certificate_error(error):
        reason = getattr(untrusted, "verify_message", None) or untrusted
        return (
            f"{failed} this computer does not trust the certificate of {url} ({reason}). "
            "Check its date and time. If a filter or a sign-in page is in the way, as at a school, use "
            f"another network, {_OR_A_FOLDER}"
        )
    if isinstance(error, requests.exceptions.ProxyError):
        return f"{failed} the proxy does not let it through. Check the proxy settings, {_OR_A_FOLDER}"
    if _is_unreachable(error):
        return (
            f"The model {model} is missing, and {url} cannot be reached. Connect to the internet for this "
            f"one start, {_OR_A_FOLDER}"
        )
    return (
        f"The download of the model {model} was cut off. Check the connection and start again: "
        "it goes on from where it stopped."
    )


def _is_unreachable(error: BaseException) -> bool:
    """urllib3 files a refusal and an unknown host under time-outs. A malformed address is a `ValueError`."""
    return isinstance(error, ValueError) or any(isinstance(c, ConnectTimeoutError) for c in _causes(error))


def _certificate_error(error: BaseException) -> BaseException | None:
    return next((cause for cause in _causes(error) if isinstance(cause, ssl.SSLCertVerificationError)), None)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
