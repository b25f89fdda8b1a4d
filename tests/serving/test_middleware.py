import pytest
from helpers.serving import API_KEY, KeywordClassifier

from hf_abuse.serving import middleware

ORIGIN = "https://forum.example"
PUBLIC_ENDPOINTS = {"get /health", "get /ping", "get /$discovery/rest", "post /batch"}  # a batch checks each call


def test_every_other_endpoint_requires_the_key(server):
    paths = server.send_request("/openapi.json", key=None).body["paths"]
    public_endpoints = {
        f"{method} {path}"
        for path, methods in paths.items()
        for method in methods
        if server.send_request(path, {} if method == "post" else None, key="é").status != 401
    }
    assert public_endpoints == PUBLIC_ENDPOINTS


@pytest.mark.parametrize(
    ("query", "headers", "expected_status"),
    [
        ("", {"X-Goog-Api-Key": API_KEY}, 200),
        (f"?key={API_KEY}", {}, 200),
        (f"?access_token={API_KEY}", {}, 200),
        ("?key=", {"Authorization": "Bearer "}, 401),
        ("", {}, 401),
    ],
)
def test_key_locations(server, query, headers, expected_status):
    assert server.send_request(f"/score{query}", {"inputs": "a"}, key=None, headers=headers).status == expected_status


def test_oversized_body_is_rejected_before_it_is_sent(server):
    assert server.send_request("/", method="POST", headers={"Content-Length": "9000000000"}).status == 413


def test_oversized_chunked_body_is_rejected(server):
    chunk = b"%x\r\n%s\r\n" % (1_000_001, b"x" * 1_000_001)
    assert server.send_request("/", chunk * 2, headers={"Transfer-Encoding": "chunked"}).status == 413


def test_incomplete_body_times_out(server, monkeypatch):
    monkeypatch.setattr(middleware, "BODY_TIMEOUT_SECONDS", 0.05)
    response = server.send_request("/", b"{", headers={"Content-Length": "9"})
    assert (response.status, response.headers["Connection"]) == (408, "close")


def test_overload_returns_429_until_clients_disconnect(start_server):
    classifier = KeywordClassifier()
    server, large_text = start_server(classifier), "block " * 8000
    connections = [server.start_request("/score", {"inputs": large_text}) for _ in range(4)]
    server.wait_for_pending_count("large", 4)
    response = server.send_request("/score", {"inputs": large_text})
    assert (response.status, response.headers["Retry-After"]) == (429, "1")
    assert server.send_request("/score", {"inputs": "small"}).status == 200

    for connection in connections:
        connection.close()
    server.wait_for_pending_count("large", 0)
    classifier.unblocked.set()
    assert server.send_request("/score", {"inputs": "x" * 50_000}).status == 200
    assert classifier.scored_texts.count(large_text) == 1  # the request that was already running


def test_internal_error_is_logged_without_the_text(server, monkeypatch):
    messages = []
    monkeypatch.setattr(middleware.logger, "error", lambda template, *values: messages.append(template % values))
    response = server.send_request("/score", {"inputs": ["crash", "a private post"]})
    assert (response.status, response.body) == (500, {"error": "Internal server error."})
    (message,) = messages
    assert "ValueError" in message
    assert "private" not in message


def test_cors_is_disabled_by_default(server):
    response = server.send_request("/score", {"inputs": "a"}, headers={"Origin": ORIGIN})
    assert response.headers["Access-Control-Allow-Origin"] is None


@pytest.mark.parametrize(("origin", "expected_header"), [(ORIGIN, ORIGIN), ("https://other.example", None)])
def test_cors_allows_only_the_named_origins(start_server, keyword_classifier, origin, expected_header):
    server = start_server(keyword_classifier, cors_origins=[ORIGIN])
    preflight_headers = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    preflight = server.send_request(
        "/score", method="OPTIONS", key=None, headers={"Origin": origin, **preflight_headers}
    )
    assert preflight.status == (200 if expected_header else 400)
    for key in (API_KEY, "incorrect"):  # a page must be able to read an error too
        response = server.send_request("/score", {"inputs": "a"}, key=key, headers={"Origin": origin})
        assert response.headers["Access-Control-Allow-Origin"] == expected_header
