import signal
import socket

import pytest
from helpers.cli import run_cli
from helpers.serving import API_KEY, SPANISH_TEXT, start_server_process, wait_until


def is_listening(address):
    with socket.socket() as client:
        return client.connect_ex(address) == 0


def test_flags_configure_the_server(tmp_path):
    (tmp_path / "policy.yaml").write_text("blocklist: [turnip]")
    flags = [
        "--policy",
        tmp_path / "policy.yaml",
        "--languages",
        "en",
        "de",
        "--cors_origins",
        "https://Forum.example/",
    ]
    with start_server_process("--model", "fast", *flags) as (server, _):
        body = {"inputs": ["a turnip", SPANISH_TEXT]}
        response = server.send_request("/moderate", body, headers={"Origin": "https://forum.example"})
        comment = {"comment": {"text": "Hallo"}, "requestedAttributes": {"TOXICITY": {}}, "languages": ["de"]}
        assert server.send_request("/v1alpha1/comments:analyze", comment).status == 200
    assert response.body[0]["action"] == "block"
    assert response.body[1]["unsupported_language"] == "es"
    assert response.headers["Access-Control-Allow-Origin"] == "https://forum.example"


def test_sigterm_completes_requests_in_flight():
    with start_server_process("--model", "fast") as (server, process):
        body = b'{"inputs": "a"}'
        headers = {"Content-Length": str(len(body)), "Expect": "100-continue"}
        connection = server.start_request("/score", method="POST", headers=headers)
        assert b"100 Continue" in connection.sock.recv(1024)
        process.send_signal(signal.SIGTERM)
        wait_until(lambda: not is_listening(server.address))
        connection.send(body)
        assert connection.getresponse().status == 200
        assert process.wait(30) == 0


def test_requests_are_not_logged():
    with start_server_process("--model", "fast") as (server, process):
        assert server.send_request(f"/score?key={API_KEY}", {"inputs": "a private post"}).status == 200
        assert server.send_request("/score", b'{"inputs": "a private post"').status == 422
        server.start_request("/score", {"inputs": "a private post " * 3000}).close()
        server.open_socket(b"a private post\r\n\r\n").close()
        server.wait_for_pending_count("large", 0)
        process.terminate()
        assert process.communicate(timeout=30) == ("", "")


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["--host", "0.0.0.0", "--model", "missing"], "--no_auth"),
        (["--model", "fast", "--policy", "missing.yaml"], "missing.yaml"),
    ],
)
def test_invalid_configuration_exits_with_status_2(capfd, monkeypatch, arguments, expected_message):
    monkeypatch.delenv("HF_ABUSE_API_KEY", raising=False)
    assert run_cli("serve", "--port", 0, *arguments) == 2
    assert expected_message in capfd.readouterr().err


@pytest.mark.parametrize("arguments", [["--cors_origins", "forum.example"], ["--languages", "english"]])
def test_invalid_flag_value_is_named(capfd, arguments):
    with pytest.raises(SystemExit):
        run_cli("serve", *arguments)
    assert repr(arguments[1]) in capfd.readouterr().err
