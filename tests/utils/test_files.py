import pytest

from hf_abuse.utils.files import staged_directory


@pytest.mark.parametrize("exists", [False, True])
def test_staged_files_appear_only_on_success(tmp_path, exists):
    output_directory = tmp_path / "output"
    if exists:
        output_directory.mkdir()
        (output_directory / "notes.txt").touch()
    initial_paths = set(tmp_path.rglob("*"))

    def write_weights(error=None):
        with staged_directory(output_directory) as staged:
            (staged / "weights").touch(0o600)
            if error:
                raise error

    with pytest.raises(OSError, match="disk full"):
        write_weights(OSError("disk full"))
    assert set(tmp_path.rglob("*")) == initial_paths
    write_weights()
    assert set(tmp_path.rglob("*")) == initial_paths | {output_directory, output_directory / "weights"}
    (tmp_path / "reference").touch()
    assert (output_directory / "weights").stat().st_mode == (tmp_path / "reference").stat().st_mode
