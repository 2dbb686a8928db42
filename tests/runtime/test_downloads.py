import errno
import random
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.model_server import serving
from voicegame.errors import UserError
from voicegame.runtime import downloads, transfer
from voicegame.runtime.derived import derived
from voicegame.runtime.downloads import HUB, fetch, is_present

CONTENT = random.Random(0).randbytes(300_000)


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("VOICEGAME_MODELS", raising=False)


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The seconds that would have been waited between tries."""
    monkeypatch.setattr(transfer, "time", SimpleNamespace(sleep=(seconds := []).append))
    return seconds


@pytest.fixture
def server():
    with serving(CONTENT) as server:
        yield server


def fetched(model):
    return (fetch(model) / "voice.bin").read_bytes()


def test_a_model_is_downloaded_once_with_progress(server, capsys):
    model = server.model()
    assert not is_present(model)
    assert fetched(model) == fetched(model) == CONTENT
    assert is_present(model)
    assert server.requests == [0]
    out, err = capsys.readouterr()
    assert "100%" in err and not out


def test_a_warm_start_does_not_read_the_model(server, monkeypatch):
    fetch(server.model())
    assert is_present(server.model())
    monkeypatch.setattr(downloads, "digest", lambda path: pytest.fail("the model was read"))
    assert is_present(server.model())


@pytest.mark.parametrize("resumes", [True, False])
def test_a_cut_off_download_is_named_and_goes_on_next_time(server, resumes):
    server.cut_at, server.resumes = 200_000, resumes
    with pytest.raises(UserError, match="cut off"):
        fetch(server.model())
    assert not is_present(server.model())
    server.cut_at = None
    assert fetched(server.model()) == CONTENT
    assert (server.requests[-1] > 0) == resumes


def test_a_bad_part_from_before_is_thrown_away(server):
    folder = downloads.cached_folder("voice")
    folder.mkdir(parents=True)
    (folder / "voice.bin.part").write_bytes(b"junk")
    assert fetched(server.model()) == CONTENT


def test_no_network_on_the_first_start_is_told_at_once(server, pauses):
    model = server.model()
    server.shutdown()
    server.server_close()
    with pytest.raises(UserError, match="Connect to the internet"):
        fetch(model)
    assert not pauses


@pytest.mark.parametrize("fault", [429, 500, 503, "reset", range(0)], ids=str)
def test_a_passing_fault_is_waited_out(server, pauses, fault):
    server.faults = [fault] * 3
    assert fetched(server.model()) == CONTENT
    assert pauses == [0.5, 1, 2]


@pytest.mark.parametrize(("fault", "named"), [(503, "answers 503"), ("reset", "cut off")])
def test_a_fault_that_lasts_is_named(server, fault, named):
    server.faults = [fault] * 100
    with pytest.raises(UserError, match=named):
        fetch(server.model())
    assert len(server.requests) == 5


@pytest.mark.parametrize(("asked", "waited"), [("7", 7), ("86400", 60), ("soon", 0.5)])
def test_the_host_may_say_how_long_to_wait(server, pauses, asked, waited):
    server.faults, server.retry_after = [429], asked
    assert fetched(server.model()) == CONTENT and pauses == [waited]


def test_a_download_goes_on_for_as_long_as_it_makes_progress(server):
    server.faults = [range(20_000), 503, "reset"] * 12
    assert fetched(server.model()) == CONTENT
    assert not server.faults and server.requests == sorted(server.requests)


@pytest.fixture
def filtered(tmp_path, monkeypatch):
    """A host with a certificate of its own making, as a school's filter has."""
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"):
        monkeypatch.delenv(name, raising=False)
    request = "openssl req -x509 -nodes -newkey rsa:2048 -keyout key.pem -out filter.pem -subj /CN=filter"
    names = "-addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{request} {names}".split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "filter.pem", tmp_path / "key.pem")
    with serving(CONTENT, tls) as server:
        yield server


def test_an_untrusted_certificate_is_named(filtered, pauses):
    with pytest.raises(UserError, match=r"does not trust the certificate of https:\S+ \(self.signed"):
        fetch(filtered.model())
    assert not filtered.requests and not pauses


def test_a_certificate_that_the_system_trusts_is_taken(filtered, tmp_path, monkeypatch):
    """This variable moves the system's store. `requests` alone never reads it."""
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "filter.pem"))
    assert fetched(filtered.model()) == CONTENT


def test_a_refusal_is_named(server):
    server.status = 404
    with pytest.raises(UserError, match="answers 404"):
        fetch(server.model())
    assert server.requests == [0]


@pytest.mark.parametrize("other", [bytes(len(CONTENT)), CONTENT * 2, b"<html>Sign in</html>"], ids=len)
def test_another_file_is_never_taken(server, other):
    model, server.content = server.model(), other
    with pytest.raises(UserError, match="not the expected file"):
        fetch(model)
    assert not list(downloads.cached_folder("voice").glob("voice*"))


def test_a_damaged_model_is_fetched_again(server, capsys):
    path = fetch(server.model()) / "voice.bin"
    assert is_present(server.model())
    path.write_bytes(CONTENT[:-1])
    assert fetched(server.model()) == CONTENT
    assert "damaged" in capsys.readouterr().err


def test_a_full_disk_is_named(server, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "open", full)
    with pytest.raises(UserError, match="Free some space"):
        fetch(server.model())


def test_two_games_at_once_download_once(server):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(fetched, [server.model()] * 3)) == [CONTENT] * 3
    assert server.requests == [0]


def test_a_mirror_stands_in_for_the_hub(server, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"{server.url}/")
    assert fetched(server.model(host=HUB)) == CONTENT


@pytest.mark.parametrize("inside", ["", "voice"])
def test_a_named_folder_replaces_the_download(server, tmp_path, monkeypatch, inside):
    folder = tmp_path / "mine" / inside
    folder.mkdir(parents=True)
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "mine"))
    with pytest.raises(UserError, match=r"voice\.bin is missing"):
        fetch(server.model())
    (folder / "voice.bin").write_bytes(b"junk")
    with pytest.raises(UserError, match=r"voice\.bin is damaged"):
        fetch(server.model())
    (folder / "voice.bin").write_bytes(CONTENT)
    assert fetch(server.model()) == folder
    assert not server.requests


@pytest.mark.parametrize("damaged", ["files/graph", "digests.json"])
def test_what_is_made_from_a_model_is_made_again_only_when_damaged(damaged):
    made = []

    def make(folder):
        made.append((folder / "graph").write_text("whole"))

    derived("graphs", make)
    folder = derived("graphs", make)
    assert len(made) == 1
    (folder.parent / damaged).write_text("[1]")
    assert (derived("graphs", make) / "graph").read_text() == "whole"
    assert len(made) == 2
