from threading import Thread

from helpers.cli import run_python
from helpers.mock_hub import Hub, Repository

SCORE_DATASET = """
import sys
from hf_abuse.cli.main import main
sys.exit(main(["score", "team/posts", "--model", "fast", *sys.argv[1:]]))
"""


def test_cached_revision_of_a_private_dataset_is_read_without_a_request(tmp_path):
    with Hub() as hub:
        Thread(target=hub.serve_forever, daemon=True).start()

        def read_text(*flags):
            output = run_python(SCORE_DATASET, "--cache_dir", tmp_path / "cache", *flags, env=hub.environment(tmp_path))
            return output.splitlines()[1].split(",")[0]

        for text, flags in (("first", ["--revision", "v1"]), ("second", [])):
            hub.repositories["team/posts"] = repository = Repository(True, {"train.csv": f"text\n{text}\n".encode()})
            repository.branches["v1"] = repository.files
            assert read_text(*flags) == text
        request_count = len(hub.request_bodies)
        assert read_text("--revision", "v1", "--local_files_only") == "first"
        assert len(hub.request_bodies) == request_count
        hub.shutdown()
    assert list((tmp_path / "cache").rglob("*.arrow"))
