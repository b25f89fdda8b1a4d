"""Servers on loopback, and a classifier whose scores a test controls."""

import http.client
import json
import os
import re
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from dataclasses import astuple
from threading import Event, Thread
from typing import Any, NamedTuple

import numpy as np

from hf_abuse import Classifier, Explanation
from hf_abuse.labels import LabelSchema
from hf_abuse.serving.app import create_app, create_server
from hf_abuse.serving.service import ScoringService

from .cli import PROGRAM

API_KEY = "a-secret-key"
TIMEOUT_SECONDS = 60
TEXTS = ["😀 Shut it, you utter clown", "Thanks, that fixed it.", "", "cut \ud83d"]
GREEK_TEXT = "Ο καιρός είναι πολύ ωραίος σήμερα στην πόλη μας"
SPANISH_TEXT = "Eres un completo idiota y nadie te quiere aquí"
ALL_LABELS = ("abusive", "not_abusive", "hate", "insult", "threat", "profanity", "sexual", "target_race")


class HttpResponse(NamedTuple):
    status: int
    body: Any
    headers: http.client.HTTPMessage


class Server:
    def __init__(self, port, service=None):
        self.service = service
        self.address = ("127.0.0.1", port)
        self.url = f"http://127.0.0.1:{port}"

    def start_request(self, path, body=None, *, key=API_KEY, headers=None, method=None):
        """Send a request, and return its connection without reading the response."""
        connection = http.client.HTTPConnection(*self.address, timeout=TIMEOUT_SECONDS)
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = ({"Authorization": f"Bearer {key}"} if key else {}) | (headers or {})
        connection.request(method or ("GET" if body is None else "POST"), path, content, headers)
        return connection

    def send_request(self, path, body=None, **options):
        with closing(self.start_request(path, body, **options)) as connection:
            response = connection.getresponse()
            content = response.read().decode()
        is_json = response.getheader("Content-Type") == "application/json"
        return HttpResponse(response.status, json.loads(content) if is_json else content, response.headers)

    def open_socket(self, data=b""):
        connection = socket.create_connection(self.address, timeout=TIMEOUT_SECONDS)
        connection.sendall(data)
        return connection

    def get_metric(self, name):
        match = re.search(rf"^{re.escape(name)} (\S+)$", self.send_request("/metrics").body, re.MULTILINE)
        return float(match[1]) if match else 0

    def wait_for_pending_count(self, queue_name, expected_count):
        wait_until(lambda: self.get_metric(f'hf_abuse_requests_held{{lane="{queue_name}"}}') == expected_count)


class KeywordClassifier(Classifier):
    """Scores a label 0.88 (logit 2) if the text contains its name, else 0.05 (logit -3).

    A text that starts with "block" is not scored until `unblocked` is set, and the text "crash" raises an error.
    """

    def __init__(self, label_schema=None, languages=("en", "es", "pt")):
        super().__init__(Classifier.from_pretrained("fast", threads=1, device="cpu").scorer, {})
        self.label_schema = label_schema or LabelSchema(ALL_LABELS, True, ("abusive",), complement_label="not_abusive")
        self.languages = languages
        self.scored_texts = []
        self.unblocked = Event()

    def compute_keyword_logits(self, text):
        return [2.0 if label in re.findall(r"\w+", text) else -3.0 for label in self.label_schema.names]

    def predict(self, texts):
        texts = [texts] if isinstance(texts, str) else list(texts)
        self.scored_texts += texts
        if any(text.startswith("block") for text in texts):
            assert self.unblocked.wait(TIMEOUT_SECONDS)
        if "crash" in texts:
            raise ValueError(f"Cannot score {texts}")
        logits = np.reshape([self.compute_keyword_logits(text) for text in texts], (-1, len(self.label_schema.names)))
        return self.label_schema.build_predictions(logits)

    def explain(self, texts):
        return [Explanation(*astuple(self.predict(text)[0]), text, []) for text in texts]


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"The condition was not met within {TIMEOUT_SECONDS} seconds."
        time.sleep(0.01)


@contextmanager
def start_server_thread(classifier, *, policy=None, api_key=API_KEY, **app_options):
    """Serve `classifier` from this process, with one worker thread."""
    service = ScoringService(classifier, "test-model", 1, policy)
    server = create_server(create_app(service, api_key=api_key, **app_options))
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        port = listener.getsockname()[1]
        thread = Thread(target=server.run, args=([listener.dup()],))
        thread.start()
        try:
            yield Server(port, service)
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


@contextmanager
def start_server_process(*arguments):
    """Run `hf-abuse serve`, and yield the server and its process."""
    command = [PROGRAM, "serve", "--port", "0", "--threads", "1", "--device", "cpu", *map(str, arguments)]
    environment = os.environ | {"HF_ABUSE_API_KEY": API_KEY}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "env": environment}
    with subprocess.Popen(command, **options) as process:
        try:
            first_line = process.stderr.readline()
            assert first_line.startswith("Listening on http://127.0.0.1:"), first_line
            yield Server(int(first_line.rpartition(":")[2])), process
        finally:
            process.kill()
