"""Opens the page to phones on the home network, and closes it again."""

import asyncio
from contextlib import suppress

from voicegame.errors import UserError
from voicegame.web.address import firewall_hint, home_address, listen, qr_picture
from voicegame.web.listener import Listener
from voicegame.web.page_file import KeptPhone, PageFile, new_token
from voicegame.web.pages import Pages
from voicegame.web.requests import ClosePhone, KeepPhone, OpenPhone, PhoneOperation

# How often it looks whether the computer's address is still the same.
CHECK_SECONDS = 5.0
_MOVED = "This computer has a new address on the network. Scan the code again."


class PhoneAccess:
    """Use it on the server's thread. `token` is empty while it is closed."""

    def __init__(self, file: PageFile, port: int, listener: Listener, pages: Pages) -> None:
        self._file, self._port, self._listener, self._pages = file, port, listener, pages
        self.token = file.phone.token if file.phone else ""
        # The host and port in the latest code, and whether it listens there. It may have lost its network.
        self._address, self._listens = file.phone.address if file.phone else "", False
        self._notice = ""
        self._changing = asyncio.Lock()

    @property
    def url(self) -> str:
        return f"http://{self._address}/{self.token}/" if self._listens else ""

    async def change(self, operation: PhoneOperation) -> None:
        """Raises UserError."""
        async with self._changing:
            try:
                match operation:
                    case OpenPhone():
                        await self._open()
                    case ClosePhone():
                        await self._close()
                    case KeepPhone(keep):
                        self._keep(keep)
            finally:
                self._show()

    async def follow_network(self) -> None:
        """While it is open, it listens wherever the computer is now."""
        async with self._changing:
            if self.token:
                with suppress(UserError):  # It is shown as the notice.
                    await self._open()
            self._show()

    async def stop_listening(self) -> None:
        self._listens = False
        await self._listener.close()

    async def _open(self) -> None:
        try:
            host = home_address()
            if self._listens and self._address == f"{host}:{self._port}":
                return
            await self._leave_address()
            await self._listener.start(listen(host, self._port))
        except UserError as error:
            await self._leave_address()
            self._notice = str(error) if self.token else ""
            raise
        before, self._address, self._listens = self._address, f"{host}:{self._port}", True
        self._notice = _MOVED if self.token and before != self._address else ""
        self.token = self.token or new_token()
        if self._notice and self._file.phone:
            with suppress(UserError):  # The next start then gives the notice once more.
                self._keep(True)

    async def _leave_address(self, reason: bytes = b"") -> None:
        self._listener.stop_listening()
        await self._pages.cut_off_phones(reason)
        await self.stop_listening()

    async def _close(self) -> None:
        self.token = self._notice = ""
        try:
            if self._file.phone:
                self._keep(False)
        finally:
            await self._leave_address(b"closed to phones")

    def _keep(self, keep: bool) -> None:
        if keep and not self.token:
            raise UserError("Open the page to a phone first.")
        try:
            self._file.keep_phone(KeptPhone(self.token, self._address) if keep else None)
        except OSError as error:
            then = "closed" if keep else "open"
            raise UserError(
                f"That could not be saved: {error.strerror}. After a restart it will be {then} to phones."
            ) from None

    def _show(self) -> None:
        url = self.url
        self._pages.show_phone(
            {
                "open": bool(self.token),
                "keep": bool(self.token and self._file.phone and self._file.phone.token == self.token),
                "url": url,
                "code": qr_picture(url) if url else "",
                "hint": firewall_hint(self._port),
                "notice": self._notice,
            }
        )
