"""A Hugging Face hub on loopback, with separate storage for large files, as the real one has."""

import hashlib
import json
import re
import sys
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

REPOSITORY = "OpenVINO/Qwen3.6-35B-A3B-int4-ov"
OLD_NAME = "OpenVINO/renamed"
LARGE = (".bin", ".gguf")
WEIGHTS = "openvino_language_model.bin"


def listing_of(name, data):
    entry = {"type": "file", "path": name, "size": len(data)}
    if name.endswith(LARGE):
        return entry | {"oid": "0" * 40, "lfs": {"oid": hashlib.sha256(data).hexdigest(), "size": len(data)}}
    return entry | {"oid": hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()}


@dataclass
class Reply:
    status: int
    headers: dict = field(default_factory=dict)
    body: bytes = b""


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, body=b"", length=None, **headers):
        self.send_response(status)
        for name, value in (headers | {"Content_Length": length or len(body)}).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        hub, is_storage = self.server.hub, self.server is self.server.hub.storage
        hub.requests.append((self.path, self.headers, is_storage))
        hub.times.append(time.monotonic())
        api = re.fullmatch(
            rf"/api/models/{hub.repository}/(revision|tree)/(\w+)(?:\?cursor=(\d+))?", self.path
        )
        file = re.fullmatch(rf"/{hub.repository}/resolve/(\w+)/(.+)", self.path)
        if hub.token and not is_storage and self.headers["Authorization"] != f"Bearer {hub.token}":
            return self.answer(401)
        if OLD_NAME in self.path:
            return self.answer(307, Location=self.path.replace(OLD_NAME, REPOSITORY))
        if api and hub.faults.get(api[1]):
            return self.send_reply(hub.faults[api[1]].pop(0))
        if api and (commit := hub.main if api[2] == "main" else api[2]) in hub.commits:
            if api[1] == "tree":
                return self.send_page(hub, commit, int(api[3] or 0))
            return self.answer(200, json.dumps({"sha": commit}).encode())
        if not file or file[2] not in hub.commits.get(file[1], {}):
            return self.answer(404)
        if file[2].endswith(LARGE) and not is_storage:
            return self.answer(302, Location=f"http://localhost:{hub.storage.server_port}{self.path}")
        return self.send_file(hub, file[2], hub.commits[file[1]][file[2]])

    def send_reply(self, reply):
        self.answer(reply.status, reply.body, **reply.headers)

    def send_page(self, hub, commit, start):
        tree = [listing_of(*item) | hub.claims.get(item[0], {}) for item in hub.commits[commit].items()]
        end = start + hub.page_size
        url = f"http://127.0.0.1:{hub.pages_at.server_port}/api/models/{hub.repository}/tree/{commit}"
        link = {"link": f'<{url}>; rel="first", <{url}?cursor={end}>; rel="next"'} if end < len(tree) else {}
        self.answer(200, json.dumps(tree[start:end]).encode(), **link)

    def send_file(self, hub, name, data):
        fault = hub.faults[name].pop(0) if hub.faults.get(name) else None
        if isinstance(fault, Reply):
            return self.send_reply(fault)
        if fault == "silent":
            return self.rfile.read()  # until the client hangs up
        if fault == "cut, no length":
            return self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + data[: len(data) // 3])
        if fault == "corrupt":
            data = data[:-1] + bytes([data[-1] ^ 1])
        if (first := re.fullmatch(r"bytes=0-(\d+)", self.headers["Range"] or "")) and fault != "no range":
            return self.answer(
                206, data[: int(first[1]) + 1], Content_Range=f"bytes 0-{first[1]}/{len(data)}"
            )
        start = 0 if fault == "no range" else int(re.search(r"\d+", self.headers["Range"] or "0")[0])
        where = {"Content_Range": f"bytes {start}-{len(data) - 1}/{len(data)}"} if start else {}
        end = start + len(data) // 3 if fault == "cut" else len(data)
        return self.answer(206 if start else 200, data[start:end], len(data) - start, **where)


class Hub:
    def __init__(self, folder):
        self.commits, self.requests, self.token = {}, [], None
        self.repository = REPOSITORY
        self.times = []  # of the requests
        # By file, "revision" or "tree", one for each request to come: a Reply, or a word of send_file.
        self.faults = {}
        self.claims = {}  # by file, what the listing says instead of the truth
        files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
        self.publish(files | {"openvino_detokenizer.bin": b"not needed"})
        self.front, self.storage = self.start(), self.start()
        self.page_size, self.pages_at = 1000, self.front
        self.env = {"HF_ENDPOINT": f"http://127.0.0.1:{self.front.server_port}/"}

    def start(self):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.hub = self
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return server

    def publish(self, files):
        self.main = f"{len(self.commits) + 1:040x}"
        self.commits[self.main] = self.files = files

    def ranges_asked(self, name):
        return [
            head["Range"] for path, head, is_storage in self.requests if is_storage and path.endswith(name)
        ]

    def close(self):
        for server in (self.front, self.storage):
            server.shutdown()
            server.server_close()


if __name__ == "__main__":
    print(Hub(sys.argv[1]).env["HF_ENDPOINT"], flush=True)
    threading.Event().wait()
