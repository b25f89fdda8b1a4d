"""The part of the Hub's API that the real client needs to upload and download, in memory on a loopback port."""

import base64
import hashlib
import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_not_a_real_token"
READ_ONLY_TOKEN = "hf_not_a_real_read_token"


class Repository:
    def __init__(self, private=False, files=()):
        self.private, self.branches = private, {"main": dict(files)}

    @property
    def files(self):
        return self.branches["main"]

    def find_files(self, revision):
        """Return the files of a branch, given its name or its latest commit, or `None`."""
        return next((files for name, files in self.branches.items() if revision in (name, hash_commit(files))), None)


def hash_commit(files):
    return hashlib.sha1(b"".join(files.values())).hexdigest()


def list_files(files):
    return [
        {"type": "file", "path": name, "size": len(content), "oid": hashlib.sha1(content).hexdigest()}
        for name, content in files.items()
    ]


def run_cli_with_token(token, *arguments):
    """Return the exit status and the output of a command. Call it in a process that has `Hub.environment`."""
    from .cli import run_cli

    os.environ["HF_TOKEN"] = token
    try:
        with redirect_stdout(io.StringIO()) as output, redirect_stderr(output):
            return run_cli(*arguments), output.getvalue()
    finally:
        os.environ["HF_TOKEN"] = TOKEN


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.repositories, self.request_bodies = f"http://127.0.0.1:{self.server_port}", {}, []
        self.truncated_files = set()

    def environment(self, home, token=TOKEN):
        """Return the variables for a client process. The client reads them when it is imported."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        overrides = {"HF_ENDPOINT": self.url, "HF_HOME": str(home), "HF_TOKEN": token, "HF_HUB_OFFLINE": "0"}
        return (
            inherited
            | overrides
            | {"HF_HUB_DISABLE_XET": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "NO_PROXY": "127.0.0.1"}
        )


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.request_bodies.append(body)
        status, content, headers = self.route_request(unquote(urlsplit(self.path).path), body)
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else content)

    do_GET = do_HEAD = do_POST = respond

    def route_request(self, path, body):
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        can_read = token in (TOKEN, READ_ONLY_TOKEN)
        parts = [part for part in path.split("/") if part not in ("", "api", "models", "datasets")]
        name, action, revision = "/".join(parts[:2]), "".join(parts[2:3]), "".join(parts[3:4]) or "main"
        if path == "/api/validate-yaml":
            return 200, {}, {}
        if token != TOKEN and (path == "/api/repos/create" or action in ("preupload", "commit", "branch")):
            return 403 if can_read else 401, {}, {}
        if path == "/api/repos/create":
            request = json.loads(body)
            name = f"{request['organization'] or 'me'}/{request['name']}"
            is_private = request.get("visibility") == "private" or request.get("private", False)
            self.server.repositories.setdefault(name, Repository(is_private))
            return 200, {"url": f"{self.server.url}/{name}"}, {}
        repository = self.server.repositories.get(name)
        if repository is None or (repository.private and not can_read):
            return 404 if can_read else 401, {}, {"X-Error-Code": "RepoNotFound"}
        if action == "branch":
            repository.branches.setdefault(revision, dict(repository.files))
            return 200, {}, {}
        if (files := repository.find_files(revision)) is None:
            return 404, {}, {"X-Error-Code": "RevisionNotFound"}
        if action in ("preupload", "commit"):
            return self.write_files(name, files, action, body)
        return self.read_files(name, files, action, "/".join(parts[4:]), body)

    def write_files(self, name, files, action, body):
        if action == "preupload":
            modes = [file | {"uploadMode": "regular", "shouldIgnore": False} for file in json.loads(body)["files"]]
            return 200, {"files": modes}, {}
        for operation in map(json.loads, body.splitlines()):
            if operation["key"] == "file":
                files[operation["value"]["path"]] = base64.b64decode(operation["value"]["content"])
            elif operation["key"] == "deletedFile":
                del files[operation["value"]["path"]]
        commit = hash_commit(files)
        return 200, {"commitOid": commit, "commitUrl": f"{self.server.url}/{name}/commit/{commit}"}, {}

    def read_files(self, name, files, action, path, body):
        commit = hash_commit(files)
        if action in ("", "revision"):
            siblings, is_private = [{"rfilename": file} for file in files], self.server.repositories[name].private
            return 200, {"id": name, "sha": commit, "private": is_private, "siblings": siblings}, {}
        if action == "tree" and not path:
            return 200, list_files(files), {}
        if action == "paths-info":
            return 200, [file for file in list_files(files) if file["path"].encode() in body], {}
        if action == "resolve" and path in files:
            is_truncated = self.command == "GET" and path in self.server.truncated_files
            etag = f'"{hashlib.sha1(files[path]).hexdigest()}"'
            return 200, files[path][: 100 if is_truncated else None], {"X-Repo-Commit": commit, "ETag": etag}
        return 404, {}, {"X-Repo-Commit": commit, "X-Error-Code": "EntryNotFound"}
