"""A local stand-in for a model's host, which can misbehave."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voicegame.runtime.downloads import Model, ModelFile


class ModelServer(ThreadingHTTPServer):
    def __init__(self, content):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.content = content
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.status = 200
        self.cut_at = None
        self.resumes = True

    def model(self, name="voice", file="voice.bin", host=None):
        digest = hashlib.sha256(self.content).hexdigest()
        return Model(name, (ModelFile(file, f"{host or self.url}/{file}", len(self.content), digest),))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        start = (
            int(self.headers.get("Range", "0").removeprefix("bytes=").rstrip("-")) if server.resumes else 0
        )
        server.requests.append(start)
        self.send_response(206 if start else server.status)
        self.send_header("Content-Length", str(len(server.content) - start))
        self.end_headers()
        self.wfile.write(server.content[start : server.cut_at])

    def log_message(self, *_):
        pass


@contextmanager
def serving(content):
    with ModelServer(content) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
