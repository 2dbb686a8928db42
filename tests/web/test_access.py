"""The computer's token and port, how they last, and the ticket that stands in for them."""

import errno
import hmac
import json
import os
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from tests.support.clients import WIFI, ask, is_listening, on_network, serving, status, token_of, visit
from voicegame.web import guard, page_file
from voicegame.web.page_file import PageFile

NOBODY = 65534


def test_the_address_lasts_and_its_file_is_the_owners_alone(home):
    with serving() as first:
        assert first.warnings == []
    with serving() as again:
        assert (again.url, again.warnings) == (first.url, [])
    stored = json.loads((home / "page.json").read_text())
    assert first.url == f"http://127.0.0.1:{stored['port']}/{stored['token']}/"
    assert stat.S_IMODE((home / "page.json").stat().st_mode) == 0o600


def test_a_taken_port_or_a_named_one_holds_for_one_sitting_with_the_same_token():
    with serving() as first, serving() as second:
        assert second.port != first.port and f"usual port, {first.port}, is taken" in second.warnings[0]
        assert token_of(second.url) == token_of(first.url) and status(second.url) == 200
    with serving(port=second.port) as named:
        assert (named.url, named.warnings) == (second.url, [])
    with serving() as again:
        assert again.url == first.url


def test_games_that_start_at_one_moment_agree_on_the_token():
    with ThreadPoolExecutor(8) as pool:
        assert len({file.token for file in pool.map(lambda _: PageFile(), range(8))}) == 1


@pytest.mark.parametrize(
    ("spoil", "warning"),
    [
        (lambda path: path.unlink(), ""),
        (lambda path: path.chmod(0o644), "could be read by other accounts"),
        *(
            (lambda path, content=content: path.write_bytes(content), "was damaged")
            for content in (b"", b"\xff\0", b"[" * 9999, b'{"token": ""}', b'{"token": "short"}')
        ),
    ],
)
def test_a_file_that_is_deleted_exposed_or_damaged_gives_new_tokens(home, monkeypatch, spoil, warning):
    on_network(monkeypatch)
    with serving(network=True) as old:
        ask(old.url, "keep phone", keep=True)
    spoil(home / "page.json")
    with serving() as new:
        assert [warning in each for each in new.warnings] == [True] * bool(warning)
        assert status(new.url.replace(token_of(new.url), token_of(old.url))) == 403
        assert not is_listening(f"http://{WIFI}:{new.port}")
    assert stat.S_IMODE((home / "page.json").stat().st_mode) == 0o600
    with serving() as again:
        assert (again.url, again.warnings) == (new.url, [])


def test_another_programs_file_of_that_name_is_set_aside(home):
    home.mkdir(exist_ok=True)
    (home / "page.json").write_text('{"title": "Mine"}')
    assert "was damaged" in PageFile().warnings[0]
    assert (home / "page.json.damaged").read_text() == '{"title": "Mine"}'


def test_the_proof_of_the_token_holds_only_for_its_own_address(home):
    async def steps(client):
        async with client.get(f"http://{host}/", headers={"Proof-Nonce": "abc"}) as response:
            return response.status, response.headers["Proof"]

    with serving() as server:
        for host in (f"127.0.0.1:{server.port}", f"localhost:{server.port}"):
            right = hmac.new(token_of(server.url).encode(), f"{host} abc".encode(), "sha256").hexdigest()
            assert visit(steps) == (403, right)


def test_where_files_have_no_modes_the_token_still_lasts(home, monkeypatch):
    """As on Windows."""
    token = PageFile().token
    (home / "page.json").chmod(0o666)
    monkeypatch.setattr(type(home), "chmod", lambda *_: None)
    assert (PageFile().token, PageFile().warnings) == (token, [])


def test_a_read_only_home_gets_an_address_for_one_sitting(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(page_file, "write_atomically", refuse)
    with serving() as server:
        assert status(server.url) == 200
        assert "Read-only file system. The page's address lasts only this time" in server.warnings[0]


def test_the_browsers_address_gets_in_once_and_only_from_this_computer(monkeypatch):
    on_network(monkeypatch)
    with serving(network=True) as server:
        once = server.browser_url()
        assert token_of(server.url) not in once
        assert status(once.replace("127.0.0.1", WIFI)) == 403
        with urlopen(once) as page:
            assert page.url == server.url
        assert status(once) == 403
        monkeypatch.setattr(guard, "TICKET_SECONDS", 0)
        assert status(server.browser_url()) == 403


@contextmanager
def as_another_account(monkeypatch):
    """A socket belongs to whoever made it. Only the administrator can really be somebody else."""
    if (own := os.getuid()) != 0:
        with monkeypatch.context() as patch:
            patch.setattr(os, "getuid", lambda: own + 1)
            yield
        return
    os.seteuid(NOBODY)
    try:
        yield
    finally:
        os.seteuid(own)


@pytest.mark.parametrize(
    ("family", "host"), [(socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::ffff:127.0.0.1")]
)
def test_another_account_that_is_quicker_than_the_browser_neither_gets_in_nor_spoils_it(
    monkeypatch, family, host
):
    with serving() as server:
        once = urlsplit(server.browser_url())
        with as_another_account(monkeypatch), socket.socket(family) as client:
            client.connect((host, server.port))
            client.sendall(f"HEAD {once.path} HTTP/1.1\r\nHost: {once.netloc}\r\n\r\n".encode())
            assert client.recv(12) == b"HTTP/1.1 403"
        assert status(once.geturl()) == 200
