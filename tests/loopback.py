"""A web server of the tests' own, on a loopback port."""

import json
import re
import select
import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.answer(self.path)

    def do_POST(self):
        query = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["query"]
        self.answer(self.path + "#" + re.search(r'getDataOfFile\(fileName: "(\w+)"\)', query)[1])

    def do_CONNECT(self):
        """As a proxy, it leads only to the test's own servers: `files` gives each name's port."""
        self.server.asked.append(self.path)
        with socket.create_connection(("127.0.0.1", self.server.files[self.path])) as far:
            self.send_response(200)
            self.end_headers()
            ends, self.close_connection = {self.connection: far, far: self.connection}, True
            with suppress(ConnectionError):
                while block := (end := select.select(list(ends), [], [])[0][0]).recv(2**16):
                    ends[end].sendall(block)

    def answer(self, path):
        self.server.asked.append(path)
        reply = self.server.files.get(path, status(404))
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        with suppress(ConnectionError):
            reply(self) if callable(reply) else self.send(reply)

    def send(self, body, code=200, **headers):
        self.send_response(code)
        for name, value in {"Content_Length": len(body), "Connection": "close", **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def status(code):
    return lambda handler: handler.send(b"<html>No</html>", code)


@contextmanager
def serving(files, tls=None):
    """Serve bytes by path. A function answers for itself, and a list gives its items in turn.

    A GraphQL query for a file is looked up as `<path>#<file>`. The server has `url` and `asked`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.files, server.asked, server.closing = files, [], threading.Event()
        server.url = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
