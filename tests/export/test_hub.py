"""Uploads and downloads with the real client, against a loopback Hub."""

import json
import multiprocessing
import os
import shutil
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from helpers.cli import ROOT, run_cli, run_python
from helpers.datasets import generate_labelled_texts
from helpers.mock_hub import READ_ONLY_TOKEN, TOKEN, Hub, Repository, run_cli_with_token
from helpers.scores import to_pipeline_score_matrix, to_score_matrix
from huggingface_hub import ModelCard

from hf_abuse import Classifier

TEXTS = ["stupid clown", "thanks for your help"]
STALE_FILES = {"vocab.txt": b"old", "adapter_config.json": b"{}", "pytorch_model.bin": b"old"}
UNRELATED_FILES = {"LICENSE": b"terms", "handler.py": b"pass"}


@pytest.fixture(scope="module")
def hub():
    with Hub() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def client(hub, tmp_path_factory):
    """One process for all tests, whose Hub client is imported with the mock's endpoint."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        with pytest.MonkeyPatch.context() as patch:
            for name in [name for name in os.environ if name.startswith("HF_")]:
                patch.delenv(name)
            for name, value in hub.environment(tmp_path_factory.mktemp("client")).items():
                patch.setenv(name, value)
            executor.submit(int).result()  # starts the process
        yield executor


@pytest.fixture
def run_command(client):
    return lambda *arguments, token=TOKEN: client.submit(run_cli_with_token, token, *arguments).result()


@pytest.fixture
def run_code(client):
    imports = "import hf_abuse\nfrom transformers import AutoModelForSequenceClassification as Model, AutoTokenizer\n"
    return lambda code, **variables: client.submit(exec, imports + code, variables).result()


@pytest.fixture
def train_arguments(encoder_directory, labelled_csv_path, tmp_path):
    data = ["--train_file", labelled_csv_path, "--encoder", encoder_directory]
    return ["train", *data, "--max_steps", 2, "--output_dir", tmp_path / "trained", "--push_to_hub"]


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.is_file()}


def assert_private_and_clean(hub, name, tmp_path):
    repository = hub.repositories[name]
    assert repository.private
    assert all(file.endswith((".json", ".py", ".safetensors", ".onnx", "README.md")) for file in repository.files)
    uploaded = b"".join([*hub.request_bodies, *repository.files.values()])
    for secret in (TOKEN, tmp_path.parent, ROOT, sys.prefix, "a stray post", generate_labelled_texts(1)[0][0]):
        assert str(secret).encode() not in uploaded


def test_pushed_model_is_private_clean_and_loads_without_the_package(
    hub, run_command, crab_model_directory, labelled_csv_path, tmp_path
):
    directory = shutil.copytree(crab_model_directory, tmp_path / "model")
    assert run_cli("evaluate", labelled_csv_path, "--model", directory, "--record", "May's posts") == 0
    for name in ("predictions.csv", "notes.py", "training_args.bin", "rows.json", "README.md"):
        (directory / name).write_text("a stray post")
    assert run_command("push", directory, "team/clean", "--license", "mit") == (0, f"{hub.url}/team/clean\n")
    assert_private_and_clean(hub, "team/clean", tmp_path)
    card = ModelCard(hub.repositories["team/clean"].files["README.md"].decode())
    assert {result.dataset_name for result in card.data.eval_results} == {"Validation", "May's posts"}
    assert card.data.license == "mit"

    code = """
import json, sys
sys.modules["hf_abuse"] = None
from transformers import pipeline
print(json.dumps(pipeline("text-classification", "team/clean", trust_remote_code=True)(sys.argv[1:], top_k=None)))
"""
    results = json.loads(run_python(code, *TEXTS, env=hub.environment(tmp_path / "reader")))
    classifier = Classifier.from_pretrained(directory)
    scores = to_pipeline_score_matrix(results, classifier.label_schema.names)
    np.testing.assert_allclose(scores, to_score_matrix(classifier.predict(TEXTS)), atol=0.01)


def test_train_pushes_a_model_of_a_hub_dataset(hub, run_command, encoder_directory, labelled_csv_path, tmp_path):
    hub.repositories["team/posts"] = Repository(True, {"train.csv": labelled_csv_path.read_bytes()})
    hub.repositories["team/encoder"] = Repository(True, read_files(encoder_directory))
    sources = ["--dataset", "team/posts", "--encoder", "team/encoder"]
    status, output = run_command(
        "train", *sources, "--max_steps", 2, "--output_dir", tmp_path / "mine", "--push_to_hub"
    )
    assert status == 0, output
    assert_private_and_clean(hub, "me/mine", tmp_path)
    files = hub.repositories["me/mine"].files
    assert "model.onnx" in files
    metadata = ModelCard(files["README.md"].decode()).data
    assert (metadata.base_model, metadata.datasets) == ("team/encoder", ["team/posts"])


def test_train_commits_only_to_hub_revision(hub, run_command, train_arguments):
    status, output = run_command(*train_arguments, "--hub_model_id", "team/branched", "--hub_revision", "dev")
    assert status == 0, output
    assert hub.repositories["team/branched"].files == {}
    assert "model.safetensors" in hub.repositories["team/branched"].branches["dev"]


def test_read_only_token_fails_before_training(hub, run_command, train_arguments, tmp_path):
    hub.repositories["team/existing"] = Repository(True)
    status, output = run_command(*train_arguments, "--hub_model_id", "team/existing", token=READ_ONLY_TOKEN)
    assert status == 2
    assert "write access" in output
    assert not list(tmp_path.rglob("*.safetensors"))


def test_push_replaces_every_file_of_the_previous_model(
    hub, run_command, crab_model_directory, cnn_gru_model_directory
):
    hub.repositories["team/replaced"] = Repository(
        True, read_files(crab_model_directory) | STALE_FILES | UNRELATED_FILES
    )
    assert run_command("push", cnn_gru_model_directory, "team/replaced")[0] == 0
    expected = {name: content for name, content in read_files(cnn_gru_model_directory).items() if name != ".lock"}
    assert {name: content for name, content in hub.repositories["team/replaced"].files.items() if name != ".lock"} == (
        expected | UNRELATED_FILES
    )


@pytest.mark.parametrize(
    "call", ["push_to_hub(name)", "save_pretrained(output_directory, push_to_hub=True, repo_id=name)"]
)
def test_model_methods_are_private_and_replace_the_previous_model(
    hub, run_code, crab_model_directory, cnn_gru_model_directory, call, tmp_path
):
    name = f"team/{call.partition('(')[0]}"
    code = f"Model.from_pretrained(source).{call}"
    run_code(code, source=crab_model_directory, name=name, output_directory=tmp_path / "first")
    assert_private_and_clean(hub, name, tmp_path)

    files = hub.repositories[name].files
    files |= read_files(crab_model_directory) | STALE_FILES | {"tokenizer.json": b"old"}
    run_code(code, source=cnn_gru_model_directory, name=name, output_directory=tmp_path / "second")
    assert not files.keys() & {*STALE_FILES, "run.json", "model.onnx", "modeling_crab.py"}
    assert json.loads(files["tokenizer.json"]) == json.loads((cnn_gru_model_directory / "tokenizer.json").read_bytes())
    assert b"Crab" not in files["README.md"]


def test_resized_model_is_never_paired_with_the_old_tokenizer(hub, run_code, cnn_gru_model_directory):
    repository = hub.repositories["team/resized"] = Repository(True, read_files(cnn_gru_model_directory))
    code = """
model, tokenizer = Model.from_pretrained(source), AutoTokenizer.from_pretrained(source)
tokenizer.add_tokens(["newword"])
model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
model.push_to_hub("team/resized", tokenizer=tokenizer if pass_tokenizer else None)
"""
    with pytest.raises(ValueError, match="Pass tokenizer="):
        run_code(code, source=cnn_gru_model_directory, pass_tokenizer=False)
    assert repository.files == read_files(cnn_gru_model_directory)
    run_code(code, source=cnn_gru_model_directory, pass_tokenizer=True)
    assert b"newword" in repository.files["tokenizer.json"]


def test_public_upload_requires_a_request(hub, run_command, run_code, cnn_gru_model_directory):
    repository = hub.repositories["team/public"] = Repository()
    status, output = run_command("push", cnn_gru_model_directory, "team/public")
    assert status == 2
    assert "is public" in output
    with pytest.raises(ValueError, match="private=False"):
        run_code("Model.from_pretrained(source).push_to_hub('team/public')", source=cnn_gru_model_directory)
    assert repository.files == {}
    assert run_command("push", cnn_gru_model_directory, "team/new-public", "--public")[0] == 0
    assert not hub.repositories["team/new-public"].private


def test_push_without_a_login_names_the_fix(run_command, cnn_gru_model_directory):
    status, output = run_command("push", cnn_gru_model_directory, "team/anonymous", token="invalid")
    assert status == 2
    assert "hf auth login" in output


def test_download_options_reach_the_hub(hub, run_command, run_code, cnn_gru_model_directory, tmp_path):
    assert run_command("push", cnn_gru_model_directory, "team/options", "--revision", "dev")[0] == 0
    score = ["score", "--text", TEXTS[0], "--model", "team/options", "--output", tmp_path / "scores.csv"]
    options = ["--revision", "dev", "--cache_dir", tmp_path / "cache"]
    assert run_command(*score)[0] == 2  # main is empty
    assert run_command(*score, *options, "--local_files_only")[0] == 2
    assert run_command(*score, *options)[0] == 0
    request_count = len(hub.request_bodies)
    assert run_command(*score, *options, "--local_files_only")[0] == 0
    assert len(hub.request_bodies) == request_count

    run_code("Model.from_pretrained('team/options', revision='dev').push_to_hub('team/copy', revision='next')")
    assert hub.repositories["team/copy"].files == {}
    files = hub.repositories["team/copy"].branches["next"]
    assert "tokenizer.json" in files
    assert ModelCard(files["README.md"].decode()).data.base_model == "team/options"


def test_from_encoder_takes_download_options_and_stores_no_token(hub, run_code, encoder_directory, tmp_path):
    hub.repositories["team/pinned-encoder"] = Repository(True)
    hub.repositories["team/pinned-encoder"].branches["v1"] = read_files(encoder_directory)
    code = """
model = hf_abuse.CrabForSequenceClassification.from_encoder("team/pinned-encoder", revision="v1", token=token)
model.push_to_hub("team/from-encoder")
"""
    run_code(code, token=TOKEN)
    assert_private_and_clean(hub, "team/from-encoder", tmp_path)
    assert "tokenizer.json" in hub.repositories["team/from-encoder"].files


def test_truncated_download_exits_with_a_message(hub, run_command, cnn_gru_model_directory, monkeypatch, tmp_path):
    hub.repositories["team/truncated"] = Repository(True, read_files(cnn_gru_model_directory))
    monkeypatch.setattr(hub, "truncated_files", {"model.safetensors"})
    status, output = run_command(
        "score", "--text", TEXTS[0], "--model", "team/truncated", "--output", tmp_path / "scores.csv"
    )
    assert status == 2
    assert "team/truncated" in output


@pytest.mark.parametrize("model_flag", ["--start_from", "--encoder"])
def test_train_applies_download_options_to_every_hub_id(
    hub, run_command, crab_model_directory, encoder_directory, labelled_csv_path, tmp_path, model_flag
):
    """Each repository is private, and has files only on one branch."""
    model_directory = crab_model_directory if model_flag == "--start_from" else encoder_directory
    sources = {
        "team/source": ("v1", read_files(model_directory)),
        "team/teacher": ("v1", read_files(crab_model_directory)),
        "team/rows": ("v2", {"train.csv": labelled_csv_path.read_bytes()}),
    }
    for name, (branch, files) in sources.items():
        hub.repositories[name] = Repository(True)
        hub.repositories[name].branches[branch] = files
    train = ["train", model_flag, "team/source", "--distill_from", "team/teacher", "--max_steps", 1, "--overwrite"]
    train += ["--revision", "v1", "--cache_dir", tmp_path / "cache", "--output_dir", tmp_path / "out"]
    dataset = ["--dataset", "team/rows", "--revisions", "{team/rows: v2}"]
    status, output = run_command(*train, *dataset, "--token", TOKEN, token="hf_invalid")
    assert status == 0, output
    assert not any(TOKEN.encode() in content for content in read_files(tmp_path / "out").values())
    request_count = len(hub.request_bodies)
    status, output = run_command(*train, *dataset, "--local_files_only")
    assert status == 0, output
    assert len(hub.request_bodies) == request_count
