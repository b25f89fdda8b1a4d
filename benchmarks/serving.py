"""Measure the server over loopback: against the library, and against the server of an earlier release."""

import asyncio
import json
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil
import uvloop
from utils import ROOT, create_parser, format_markdown_table, load_distinct_texts

import hf_abuse

CONNECTION_COUNT = 8
REQUESTS_PER_ROUND = {"default": 860, "fast": 2580}
ANALYZE_PATH = "/v1alpha1/comments:analyze"
# `python -c` imports hf_abuse from the working directory, so this runs the server of any checkout.
SERVER_CODE = "import sys; from hf_abuse.cli.main import main; sys.exit(main())"


class Server(NamedTuple):
    port: int
    process: psutil.Process


class Response(NamedTuple):
    status: int
    body: bytes
    latency_seconds: float


def encode_request(body: Any, path: str = "/") -> bytes:
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content


@contextmanager
def start_server(checkout_directory: Path, model: str) -> Iterator[Server]:
    command = [sys.executable, "-c", SERVER_CODE, "serve", "--port", "0", "--model", model, "--device", "cpu"]
    with subprocess.Popen(command, cwd=checkout_directory, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            if "Listening on" not in (line := process.stderr.readline()):
                sys.exit(f"The server in {checkout_directory} did not start: {line}{process.stderr.read()}")
            yield Server(int(line.rpartition(":")[2]), psutil.Process(process.pid))
        finally:
            process.terminate()


def send_requests(server: Server, requests: Sequence[bytes], arrival_rate: float | None = None) -> list[Response]:
    """Send `requests` over raw sockets: an HTTP library would take more of the cores than the server.

    :param arrival_rate: The rate of a Poisson process, in requests per second. Latency then starts at each request's
        scheduled time. Default: each connection sends a request as soon as it has a response.
    """
    responses: dict[int, Response] = {}
    pending_requests = enumerate(requests)
    intervals = np.random.default_rng(0).exponential(1 / (arrival_rate or 1), len(requests))
    scheduled_times = (time.perf_counter() + 0.1 + intervals.cumsum()).tolist()

    async def run_connection() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        for index, request in pending_requests:
            start_time = scheduled_times[index] if arrival_rate else time.perf_counter()
            if (delay := start_time - time.perf_counter()) > 0:
                await asyncio.sleep(delay)
            writer.write(request)
            headers = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(headers.partition(b"content-length: ")[2].partition(b"\r")[0]))
            responses[index] = Response(int(headers[9:12]), body, time.perf_counter() - start_time)
        writer.close()

    async def run_connections() -> None:
        await asyncio.gather(*(run_connection() for _ in range(CONNECTION_COUNT * (2 if arrival_rate else 1))))

    uvloop.run(run_connections())
    return [responses[index] for index in range(len(requests))]


def measure_latencies(server: Server, requests: Sequence[bytes], arrival_rate: float | None = None) -> list[float]:
    responses = send_requests(server, requests, arrival_rate)
    if statuses := {response.status for response in responses} - {200}:
        sys.exit(f"Expected status 200, got {statuses}.")
    return [1000 * response.latency_seconds for response in responses]


def measure_saturated(server: Server, requests: Sequence[bytes]) -> dict[str, float]:
    start_cpu_seconds, start_time = sum(server.process.cpu_times()[:2]), time.perf_counter()
    latencies = measure_latencies(server, requests)
    return {
        "Requests/s": len(requests) / (time.perf_counter() - start_time),
        "CPU µs/request": 1e6 * (sum(server.process.cpu_times()[:2]) - start_cpu_seconds) / len(requests),
        "p99 ms, saturated": float(np.percentile(latencies, 99)),
    }


def measure_library(classifier: hf_abuse.Classifier, texts: list[str]) -> dict[str, float]:
    start_cpu_seconds, start_time = time.process_time(), time.perf_counter()
    classifier.predict(texts)
    return {
        "Requests/s": len(texts) / (time.perf_counter() - start_time),
        "CPU µs/request": 1e6 * (time.process_time() - start_cpu_seconds) / len(texts),
    }


def compare_speed(model: str, tweets: list[str], release_directory: Path | None, round_count: int) -> None:
    """Print the median of interleaved rounds, and the latency of each server at the same arrival rate."""
    texts = tweets[: REQUESTS_PER_ROUND[model]]
    requests = [encode_request({"inputs": text}) for text in texts]
    classifier = hf_abuse.Classifier.from_pretrained(model, device="cpu")
    directories = {"Server": ROOT} | ({"Release's server": release_directory} if release_directory else {})
    with ExitStack() as stack:
        servers = {name: stack.enter_context(start_server(path, model)) for name, path in directories.items()}
        classifier.predict(texts[:100])
        for server in servers.values():
            send_requests(server, requests[:100])
        rounds = [
            {"Library": measure_library(classifier, texts)}
            | {name: measure_saturated(server, requests) for name, server in servers.items()}
            for _ in range(round_count)
        ]
        metrics = {
            name: {key: float(np.median([results[name][key] for results in rounds])) for key in first_metrics}
            for name, first_metrics in rounds[0].items()
        }
        arrival_rate = min(metrics[name]["Requests/s"] for name in servers) / 2
        for name, server in servers.items():
            median, p99 = np.percentile(measure_latencies(server, requests, arrival_rate), [50, 99])
            metrics[name] |= {f"Median ms at {arrival_rate:,.0f}/s": median, f"p99 ms at {arrival_rate:,.0f}/s": p99}

    server_metrics = metrics["Server"]
    rows = [
        [name, *(f"{row[key]:,.1f}" if key in row else "" for key in server_metrics)] for name, row in metrics.items()
    ]
    rows += [
        [
            f"Server / {name}",
            *(f"{value / row[key]:.2f}" if key in row else "" for key, value in server_metrics.items()),
        ]
        for name, row in metrics.items()
        if name != "Server"
    ]
    print(format_markdown_table([f"`{model}`", *server_metrics], rows))


def create_soak_case(rng: random.Random, text: str) -> tuple[bytes, int, tuple[str | int, ...]]:
    """Return a request, its expected status, and the path to the flag score in its response if it is valid."""
    comment = {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": {}}, "languages": ["en"]}
    cases: list[tuple[Any, str, int, tuple[str | int, ...]]] = [
        ({"inputs": [text]}, "/score", 200, (0, "scores", "abusive")),
        ({"inputs": text}, "/moderate", 200, (0, "scores", "abusive")),
        ({"input": text}, "/v1/moderations", 200, ("results", 0, "category_scores", "harassment")),
        (comment, ANALYZE_PATH, 200, ("attributeScores", "TOXICITY", "summaryScore", "value")),
        (b"{" + text.encode(), "/", 422, ()),
        ({"inputs": ["a"] * 257}, "/", 413, ()),
        ({}, f"/{rng.random()}", 404, ()),
        (comment | {"languages": ["xx"]}, ANALYZE_PATH, 400, ()),
    ]
    body, path, expected_status, score_path = rng.choice(cases)
    return encode_request(body, path), expected_status, score_path


def run_soak_test(model: str, tweets: list[str], request_count: int) -> None:
    """Send valid and invalid requests, check every response, and report the server's memory."""
    predictions = hf_abuse.Classifier.from_pretrained(model, device="cpu").predict(tweets)
    rng, outcomes, megabytes = random.Random(0), Counter[str](), []
    with start_server(ROOT, model) as server:
        for _ in range(10):
            indices = rng.choices(range(len(tweets)), k=request_count // 10)
            cases = [create_soak_case(rng, tweets[index]) for index in indices]
            responses = send_requests(server, [request for request, _, _ in cases])
            for index, (_, expected_status, score_path), response in zip(indices, cases, responses, strict=True):
                is_correct = response.status == expected_status
                if is_correct and score_path:
                    value = json.loads(response.body)
                    for key in score_path:
                        value = value[key]
                    is_correct = abs(value - predictions[index].scores["abusive"]) < 1e-5
                outcomes["correct" if is_correct else "incorrect"] += 1
            megabytes.append(round(server.process.memory_info().rss / 1e6))
    print(f"{request_count:,} mixed requests to `{model}`: {dict(outcomes)}. MB after each tenth: {megabytes}")


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--release_dir", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--models", nargs="*", choices=REQUESTS_PER_ROUND, default=list(REQUESTS_PER_ROUND))
    parser.add_argument("--rounds", type=int, default=5, help="the number of interleaved rounds (default: 5)")
    parser.add_argument("--soak_requests", type=int, default=10_000, help="0 skips the soak test (default: 10,000)")
    arguments = parser.parse_args()
    tweets = load_distinct_texts(arguments.corpora_dir, "olid", max(REQUESTS_PER_ROUND.values()))
    for model in arguments.models:
        compare_speed(model, tweets, arguments.release_dir, arguments.rounds)
    if arguments.soak_requests:
        run_soak_test("fast", tweets, arguments.soak_requests)


if __name__ == "__main__":
    main()
