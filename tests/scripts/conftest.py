import os
import ssl
import subprocess

import pytest

from tests.support.checkout import copy_checkout


@pytest.fixture
def game(tmp_path):
    return copy_checkout(tmp_path / "José's voicegame (1)")


@pytest.fixture
def no_index(monkeypatch):
    """pip and uv know only the index that a test names."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_")) or name.endswith(("_CA_BUNDLE", "_proxy", "_PROXY")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A file with a certificate that nobody trusts, and a server's context that shows it."""
    folder = tmp_path_factory.mktemp("certificate")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out filter.pem -subj /CN=filter"
    extensions = "-addext subjectAltName=IP:127.0.0.1 -addext keyUsage=keyCertSign,digitalSignature"
    subprocess.run([*command.split(), *extensions.split()], cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "filter.pem", folder / "key.pem")
    return folder / "filter.pem", context
