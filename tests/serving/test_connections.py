from contextlib import ExitStack, closing, suppress

import pytest
from helpers.serving import API_KEY, KeywordClassifier, wait_until

from hf_abuse.serving import connections

CONNECTION_LIMIT = 20
HEALTH_REQUEST = b"GET /health HTTP/1.1\r\nHost: a\r\n\r\n"
PARTIAL_HEADERS = b"POST /score HTTP/1.1\r\nHost: a\r\n"
PARTIAL_BODY = PARTIAL_HEADERS + b"X-Api-Key: %s\r\nContent-Length: 9\r\n\r\n{" % API_KEY.encode()
STALLED_REQUESTS = {
    "silent": b"",
    "partial headers": PARTIAL_HEADERS,
    "partial second request": HEALTH_REQUEST + PARTIAL_HEADERS,
    "partial body without a key": PARTIAL_HEADERS + b"Content-Length: 9\r\n\r\n{",
}


def read_until_closed(connection):
    data = b""
    with suppress(ConnectionResetError):
        while chunk := connection.recv(65_536):
            data += chunk
    return data


@pytest.fixture
def low_connection_limit(monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", CONNECTION_LIMIT)


@pytest.mark.usefixtures("low_connection_limit")
@pytest.mark.parametrize("data", [*STALLED_REQUESTS.values(), PARTIAL_BODY], ids=[*STALLED_REQUESTS, "partial body"])
def test_stalled_connections_exclude_neither_new_nor_running_requests(start_server, data):
    classifier = KeywordClassifier()
    server = start_server(classifier)
    with ExitStack() as stack:
        running = stack.enter_context(closing(server.start_request("/score", {"inputs": "block" * 1000})))
        server.wait_for_pending_count("medium", 1)
        for _ in range(2 * CONNECTION_LIMIT):
            stack.enter_context(server.open_socket(data))
        assert server.send_request("/score", {"inputs": "a"}).status == 200
        classifier.unblocked.set()
        assert running.getresponse().status == 200


@pytest.mark.usefixtures("low_connection_limit")
def test_connection_limit_returns_503_if_every_connection_is_busy(start_server):
    classifier = KeywordClassifier()
    server = start_server(classifier)
    with ExitStack() as stack:
        stack.callback(classifier.unblocked.set)
        for _ in range(CONNECTION_LIMIT):
            stack.enter_context(closing(server.start_request("/score", {"inputs": "block"})))
        wait_until(lambda: server.service.scheduler.get_pending_count("small") == CONNECTION_LIMIT)
        assert server.send_request("/health").status == 503


@pytest.mark.parametrize("data", STALLED_REQUESTS.values(), ids=STALLED_REQUESTS)
def test_stalled_connection_is_closed_after_the_timeout(server, monkeypatch, data):
    monkeypatch.setattr(connections, "HEADER_TIMEOUT_SECONDS", 0.2)
    with server.open_socket(data) as connection:
        connection.settimeout(4)  # under uvicorn's keep-alive timeout
        assert read_until_closed(connection).count(b"HTTP/1.1 ") == data.count(b"\r\n\r\n")


def test_header_timeout_does_not_apply_to_a_running_request(start_server, monkeypatch):
    monkeypatch.setattr(connections, "HEADER_TIMEOUT_SECONDS", 0.5)
    classifier = KeywordClassifier()
    server = start_server(classifier)
    with closing(server.start_request("/score", {"inputs": "block"})) as running, server.open_socket() as silent:
        read_until_closed(silent)
        classifier.unblocked.set()
        assert running.getresponse().status == 200


def test_disconnect_cancels_a_request_that_follows_another_on_its_connection(start_server):
    classifier = KeywordClassifier()
    server = start_server(classifier, api_key=None)
    with closing(server.start_request("/score", {"inputs": "a"})) as connection:
        connection.getresponse().read()
        connection.request("POST", "/score", '{"inputs": "block"}')
        server.wait_for_pending_count("small", 1)
    server.wait_for_pending_count("small", 0)
    classifier.unblocked.set()


def test_oversized_headers_are_rejected(server):
    with server.open_socket(PARTIAL_HEADERS + b"X-Long: " + b"x" * connections.MAX_HEADER_BYTES) as connection:
        assert b"65,536 bytes" in read_until_closed(connection)
