"""Uses an installed package from an empty directory. `.ci/install-check` runs it with "scoring" or "full"."""

import csv
import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import hf_abuse

ROOT = Path(__file__).parents[1]
PACKAGE_DIRECTORY = Path(hf_abuse.__file__).parent
MAX_SCORING_INSTALL_BYTES = 400_000_000
HARMLESS_TEXT, ABUSIVE_TEXT = "Thanks, that fixed it.", "You are a pathetic moron."
GREEK_TEXT = "Ο καιρός είναι πολύ ωραίος σήμερα στην πόλη μας"


def run_command(*arguments):
    return subprocess.run(["hf-abuse", *arguments], stdout=subprocess.PIPE, check=True, text=True).stdout


def get_column(column, *arguments):
    return [json.loads(line)[column] for line in run_command(*arguments, "--format", "jsonl").splitlines()]


def write_csv(path, rows):
    with Path(path).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def check_package_files():
    assert PACKAGE_DIRECTORY.is_relative_to(sys.prefix), PACKAGE_DIRECTORY
    for source, target in (("hf_abuse", PACKAGE_DIRECTORY), ("dataset_scripts", PACKAGE_DIRECTORY / "corpora")):
        names = subprocess.check_output(["git", "ls-files"], cwd=ROOT / source, text=True).splitlines()
        missing_names = [name for name in names if not (target / name).exists()]
        assert names
        assert not missing_names, f"The package lacks these files of {source}/: {missing_names}"


def check_scoring_commands():
    for model in ("default", "fast", "cascade"):
        assert get_column("flagged", "score", "posts.csv", "--model", model) == [False, True], model
    assert [bool(spans) for spans in get_column("spans", "explain", "posts.csv")] == [False, True]
    Path("policy.yaml").write_text("blocklist: [moron]")
    assert get_column("action", "moderate", "posts.csv", "--policy", "policy.yaml") == ["allow", "block"]
    assert "moron" in run_command("score", "--text", ABUSIVE_TEXT, "--format", "table")
    for command in ("explain", "moderate"):
        run_command(command, "posts.csv", "--output", f"{command}.html")
        assert "moron" in Path(f"{command}.html").read_text(encoding="utf-8")
    check_file_format("xlsx")


def check_file_format(suffix):
    run_command("score", "posts.csv", "--model", "fast", "--output", f"scored.{suffix}")
    assert get_column("flagged", "score", f"scored.{suffix}", "--model", "fast") == [False, True], suffix


def check_server():
    command = ["hf-abuse", "serve", "--port", "0", "--languages", "en"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            first_line = process.stderr.readline()
            assert first_line.startswith("Listening on"), first_line + process.stderr.read()

            def send_request(path, body=None):
                request = Request(first_line.split()[-1] + path, body and json.dumps(body).encode())
                return build_opener(ProxyHandler({})).open(request, timeout=60).read()

            abusive_result, greek_result = json.loads(send_request("/score", {"inputs": [ABUSIVE_TEXT, GREEK_TEXT]}))
            assert abusive_result["flagged"]
            assert greek_result["unsupported_language"] == "el"
            assert json.loads(send_request("/v1/moderations", {"input": ABUSIVE_TEXT}))["results"][0]["flagged"]
            assert b"<textarea" in send_request("/")
            assert b"POST /moderate" in send_request("/docs")
        finally:
            process.terminate()


def check_scoring_install():
    assert not find_spec("torch")
    byte_count = sum(path.lstat().st_size for path in Path(sys.prefix).rglob("*"))
    print(f"The scoring-only install has {byte_count / 1e6:.0f} MB.")
    assert byte_count < MAX_SCORING_INSTALL_BYTES
    for arguments in (["train", "--train_file", "posts.csv"], ["score", "posts.csv", "--output", "scored.parquet"]):
        result = subprocess.run(["hf-abuse", *arguments], capture_output=True, check=False, text=True)
        assert result.returncode == 2, result.stderr
        assert "pip install" in result.stderr


def check_full_install():
    check_file_format("parquet")
    examples = ((HARMLESS_TEXT, "ok"), (ABUSIVE_TEXT, "abusive"))
    rows = [(f"{text} {index}", label) for index in range(20) for text, label in examples]
    write_csv("labelled.csv", [("text", "label"), *rows])
    run_command("train", "--recipe", "cnn-gru-att", "--train_file", "labelled.csv", "--output_dir", "trained")
    assert get_column("flagged", "score", "posts.csv", "--model", "trained") == [False, True]

    Path("corpus").mkdir()
    columns = ("functionality", "test_case", "label_gold", "target_ident")
    write_csv("corpus/test_suite_cases.csv", [columns, ("f", "hi", "non-hateful", "")])
    assert hf_abuse.load_corpus("hatecheck", data_dir="corpus")["test"]["text"][:] == ["hi"]


if __name__ == "__main__":
    (install_name,) = sys.argv[1:]
    write_csv("posts.csv", [("text",), (HARMLESS_TEXT,), (ABUSIVE_TEXT,)])
    check_package_files()
    check_scoring_commands()
    check_server()
    {"scoring": check_scoring_install, "full": check_full_install}[install_name]()
    print(f"The {install_name} install works.")
