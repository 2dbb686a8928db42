"""A local stand-in for a package index, or for the hosts of uv and Python."""

import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class FileServer(ThreadingHTTPServer):
    """`files` maps the end of a path to its content, or to a status to refuse it with."""

    def __init__(self, files, tls):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.files = files
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.server_port}"
        self.requests = []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        found = next((found for end, found in self.server.files.items() if self.path.endswith(end)), 404)
        status, content = (found, b"") if isinstance(found, int) else (200, found)
        self.send_response(status)
        self.send_header(
            "Content-Type", "text/html" if self.path.endswith("/") else "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving_files(files, tls=None):
    with FileServer(files, tls) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def refusing():
    """The address of a port of ours on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
