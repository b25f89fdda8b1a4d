"""Serve a model over HTTP, with the APIs of Hugging Face, text-embeddings-inference, OpenAI and Perspective."""

import ipaddress
import os
import re
import signal
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from hf_abuse.cli.argument_types import parse_port
from hf_abuse.cli.options import add_model_options, load_classifier
from hf_abuse.errors import ArgumentError, require_extra
from hf_abuse.utils.environment import get_cpu_count

API_KEY_VARIABLE = "HF_ABUSE_API_KEY"
LISTEN_BACKLOG = 2048


def add_arguments(parser: ArgumentParser) -> None:
    add_model_options(parser)
    help_text = "the address to listen on; a non-loopback one requires an API key or --no_auth (default: 127.0.0.1)"
    parser.add_argument("--host", default="127.0.0.1", help=help_text)
    parser.add_argument("--port", type=parse_port, default=8000, help="0 selects a free port (default: 8000)")
    access = parser.add_mutually_exclusive_group()
    help_text = f"the key that requests must have; prefer ${API_KEY_VARIABLE}, as ps shows flags"
    access.add_argument("--api_key", help=help_text)
    access.add_argument("--no_auth", action="store_true", help="accept requests without a key on any --host")
    parser.add_argument("--policy", help="the YAML policy file of POST /moderate (default: the default policy)")
    help_text = "the ISO 639-1 codes of the model's languages (default: those in its config.json)"
    parser.add_argument("--languages", nargs="+", type=_parse_language, metavar="CODE", help=help_text)
    help_text = "the origins whose pages may call the server, such as https://example.com, or * (default: none)"
    parser.add_argument("--cors_origins", nargs="+", type=_parse_origin, default=[], metavar="ORIGIN", help=help_text)


def run_command(arguments: Namespace) -> int:
    api_key = None if arguments.no_auth else arguments.api_key or os.environ.get(API_KEY_VARIABLE, "").strip()
    try:
        addresses = socket.getaddrinfo(arguments.host or "0.0.0.0", arguments.port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise ArgumentError(f"Cannot resolve `host` {arguments.host!r}: {error}", "host") from error
    family, *_, address = addresses[0]
    if not (api_key or arguments.no_auth or ipaddress.ip_address(address[0]).is_loopback):
        message = f"`host` {address[0]} is not a loopback address. Set {API_KEY_VARIABLE}, or pass `no_auth`."
        raise ArgumentError(message, "host")
    with require_extra("serve", "serve"):
        from hf_abuse.serving.app import create_app, run_server
        from hf_abuse.serving.service import ScoringService

    classifier = load_classifier(arguments, threads=1)  # the server has its own thread pools
    classifier.languages = tuple(arguments.languages or classifier.languages)
    service = ScoringService(classifier, arguments.model, arguments.threads or get_cpu_count(), arguments.policy)
    app = create_app(service, api_key=api_key, cors_origins=arguments.cors_origins)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn re-raises the signal after a graceful shutdown
    with socket.create_server(address, family=family, backlog=LISTEN_BACKLOG) as listener:
        run_server(app, listener)
    return 0


def _parse_language(text: str) -> str:
    if not re.fullmatch(r"[a-zA-Z]{2,3}(?:[-_]\w+)*", text):
        raise ArgumentTypeError(f"must be a language code such as en or pt-BR, got {text!r}")
    return text


def _parse_origin(text: str) -> str:
    """Return the form that a browser sends in its Origin header."""
    origin = re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", text.lower().removesuffix("/"))
    if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[\w.:\[\]-]+", origin):
        raise ArgumentTypeError(f"must be a scheme and a host such as https://example.com, or *, got {text!r}")
    return origin
