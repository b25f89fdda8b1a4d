import functools
import json
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import datasets
import pytest
from helpers.cli import run_cli
from helpers.datasets import write_csv
from hf_abuse.corpora import CORPORA, get_texts_and_labels
from hf_abuse.corpora.base import Download

from hf_abuse import InputError, load_corpus
from hf_abuse.utils.files import compute_sha256


def write_davidson_file(directory, count=100):
    rows = [(index, index % 3, f"post {index // 2},\nNA") for index in range(count)]
    return write_csv(directory / "labeled_data.csv", [("", "class", "tweet"), *rows])


def test_random_split_keeps_duplicates_in_one_split(tmp_path):
    write_davidson_file(tmp_path)
    texts = [set(split["text"]) for split in load_corpus("davidson", data_dir=tmp_path).values()]
    assert len(texts) == 3
    assert sum(map(len, texts)) == len(set.union(*texts)) == 50


def test_changed_file_invalidates_the_cache(tmp_path):
    for count in (40, 60):
        write_davidson_file(tmp_path, count)
        assert sum(load_corpus("davidson", data_dir=tmp_path).num_rows.values()) == count


def test_olid_config_selects_the_level(tmp_path):
    header = ("id", "tweet", "subtask_a", "subtask_b", "subtask_c")
    rows = [header, (1, "NULL", "NOT", "NULL", "NULL"), (2, 'a "clown"', "OFF", "TIN", "IND")]
    write_csv(tmp_path / "olid-training-v1.0.tsv", rows, delimiter="\t")
    for level, label in (("a", "OFF"), ("b", "UNT")):
        write_csv(tmp_path / f"testset-level{level}.tsv", [("id", "tweet"), (7, "NA")], delimiter="\t")
        write_csv(tmp_path / f"labels-level{level}.csv", [(7, label)])
    assert get_texts_and_labels(load_corpus("olid", data_dir=tmp_path)["train"]) == (
        ["NULL", 'a "clown"'],
        ["NOT", "OFF"],
    )
    level_b = load_corpus("olid", "b", data_dir=tmp_path)
    assert [get_texts_and_labels(split) for split in level_b.values()] == [(['a "clown"'], ["TIN"]), (["NA"], ["UNT"])]


@pytest.mark.parametrize("name", ["hatespeech_text_label_vote.csv", "hatespeech_text_label_vote_RESTRICTED_100K.csv"])
def test_founta_reads_the_authors_file(name, tmp_path):
    (tmp_path / name).write_text('"so, she said\tnormal\t4\n')
    assert get_texts_and_labels(load_corpus("founta", data_dir=tmp_path)["train"]) == (['"so, she said'], ["normal"])


def test_hatexplain_reads_the_authors_files(tmp_path):
    votes = [{"label": label} for label in ("normal", "offensive", "offensive")]
    (tmp_path / "dataset.json").write_text(
        json.dumps({"1": {"annotators": votes, "rationales": [[0, 1]], "post_tokens": ["you", "clown"]}})
    )
    (tmp_path / "post_id_divisions.json").write_text('{"val": ["1"]}')
    assert get_texts_and_labels(load_corpus("hatexplain", data_dir=tmp_path)["validation"]) == (
        ["you clown"],
        ["offensive"],
    )


def test_trac1_loads_without_the_unpublished_test_files(tmp_path):
    for part in ("train", "dev"):
        write_csv(tmp_path / f"agr_en_{part}.csv", [(1, part, "NAG")])
    assert load_corpus("trac1", data_dir=tmp_path).num_rows == {"train": 1, "validation": 1}


def test_dynahate_reads_the_authors_file(tmp_path):
    rows = [("", "acl.id", "text", "label", "split"), (1, "acl1", "a post", "nothate", "dev")]
    write_csv(tmp_path / "Dynamically Generated Hate Dataset v0.2.3.csv", rows)
    assert get_texts_and_labels(load_corpus("dynahate", data_dir=tmp_path)["validation"]) == (["a post"], ["nothate"])
    (download,) = CORPORA["dynahate"].DOWNLOADS.values()
    assert download.url.endswith("/Dynamically%20Generated%20Hate%20Dataset%20v0.2.3.csv")


def test_jigsaw_has_a_test_split_with_and_without_the_official_one(tmp_path):
    labels = ("toxic", "obscene", "threat", "insult", "identity_hate")
    rows = [(index, f"comment {index}", index % 2, 0, 0, 0, 0) for index in range(100)]
    write_csv(tmp_path / "train.csv", [("id", "comment_text", *labels), *rows])
    assert load_corpus("jigsaw_sample", data_dir=tmp_path).num_rows == {"train": 80, "validation": 10, "test": 10}

    write_csv(tmp_path / "test.csv", [("id", "comment_text"), ("a", "scored"), ("b", "unscored")])
    write_csv(tmp_path / "test_labels.csv", [("id", *labels), ("a", 1, 0, 0, 0, 0), ("b", *[-1] * 5)])
    corpus = load_corpus("jigsaw_sample", data_dir=tmp_path)
    assert corpus.num_rows == {"train": 90, "validation": 10, "test": 1}
    assert get_texts_and_labels(corpus["test"]) == (["scored"], ["toxic"])


def test_waseem_by_author_keeps_an_author_in_one_split(tmp_path):
    rows = [("User_ID", "Text", "Label"), *((index % 20, f"post {index}", "none") for index in range(100))]
    write_csv(tmp_path / "wassem_hovy_naacl.tsv", rows, delimiter="\t")
    assert [len(set(split["author"])) for split in load_corpus("waseem", "by_author", data_dir=tmp_path).values()] == [
        16,
        2,
        2,
    ]


def test_errors_name_the_cause(tmp_path):
    (tmp_path / "labeled_data.csv").write_text("some,other\nfile,here\n")
    for arguments, cause in [
        (["founta"], f"zenodo.*Put the file in {tmp_path}"),
        (["olid", "d"], "It has: a, b, c"),
        (["oild"], "Expected one of"),
        (["cad"], "10.5281/zenodo.4881008"),
        (["davidson"], "known format"),
    ]:
        with pytest.raises(InputError, match=cause):
            load_corpus(*arguments, data_dir=tmp_path)


def test_download_is_used_only_if_its_checksum_matches(tmp_path, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", False)  # it would block our own server too
    digest = compute_sha256(write_davidson_file(tmp_path))
    with HTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def set_download(name, checksum):
            download = Download(f"http://127.0.0.1:{server.server_port}/{name}", checksum)
            monkeypatch.setattr(CORPORA["davidson"], "DOWNLOADS", {"labeled_data.csv": download})

        for name, checksum, cause in (
            ("labeled_data.csv", "0" * 64, "checksum"),
            ("gone.csv", digest, "Could not download"),
        ):
            set_download(name, checksum)
            with pytest.raises(InputError, match=cause):
                load_corpus("davidson")
        set_download("labeled_data.csv", digest)
        assert sum(load_corpus("davidson").num_rows.values()) == 100
        server.shutdown()


def test_corpus_command_lists_and_exports(tmp_path, capfd):
    assert run_cli("corpus") == 0
    assert set(CORPORA) <= set(capfd.readouterr().out.split())

    write_davidson_file(tmp_path)
    export = ["corpus", "davidson", "--data_dir", tmp_path, "--output", tmp_path / "out"]
    assert run_cli(*export) == 0
    exported, loaded = datasets.load_dataset(str(tmp_path / "out")), load_corpus("davidson", data_dir=tmp_path)
    assert {name: get_texts_and_labels(split) for name, split in exported.items()} == {
        name: get_texts_and_labels(split) for name, split in loaded.items()
    }
    assert run_cli(*export) == 2


@pytest.mark.parametrize(
    ("name", "config", "row_count"),
    [
        ("cad", None, 23_417),
        ("davidson", None, 24_783),
        ("dynahate", None, 41_115),
        ("edos", None, 20_000),
        ("founta", None, 26_962),
        ("goemotions", None, 54_263),
        ("hatecheck", None, 3_728),
        ("hatemoji_build", None, 5_912),
        ("hatexplain", None, 18_990),
        ("jigsaw_sample", None, 11_170),
        ("measuring_hate_speech", None, 23_192),
        ("olid", "a", 14_100),
        ("olid", "b", 4_640),
        ("olid", "c", 4_089),
        ("toxic_spans", None, 10_629),
        ("trac1", "en", 17_174),
        ("trac1", "hi", 17_165),
        ("waseem", None, 16_202),
        ("wiki_context_toxicity", None, 20_000),
    ],
)
def test_real_corpus_has_the_expected_row_count(corpora_directory, name, config, row_count):
    for file, download in CORPORA[name].DOWNLOADS.items():
        if (path := corpora_directory / name / file).exists():
            assert compute_sha256(path) == download.sha256
    assert sum(load_corpus(name, config, data_dir=corpora_directory / name).num_rows.values()) == row_count
