import re
from importlib.metadata import version

import pytest
from helpers.cli import run_cli

import hf_abuse
from hf_abuse.cli.main import COMMANDS, build_parser


@pytest.mark.parametrize("command", COMMANDS)
def test_flags_are_declared_with_underscores(command):
    parser = build_parser(command)
    assert parser.description
    assert re.findall(r"--\w+-[\w-]*", parser.format_usage()) == []


@pytest.mark.parametrize("flags", [["--part_rows", "5"], ["--part-rows", "5"], ["--part-rows=5"], ["--part-r", "5"]])
def test_flags_accept_both_separators(flags):
    assert build_parser("score").parse_args(["a.csv", *flags]).part_rows == 5


def test_values_that_resemble_flags_are_unchanged():
    parser = build_parser("score")
    assert parser.parse_args(["--text=--part-rows", "--text", "--a-b=c d"]).text == ["--part-rows", "--a-b=c d"]
    assert parser.parse_args(["--", "--part-rows"]).files == ["--part-rows"]


def test_parameter_names_are_replaced_with_flags():
    message = build_parser("evaluate").replace_parameter_names("`text_column`, `flag_labels`, `flagged`")
    assert message == "--column, --flag_labels, `flagged`"


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["push", "fast", "team/model", "--publc"], "the nearest is --public"),
        (["evaluate", "a.csv", "--tolerance", "0.0.0"], "must be a number from 0 to 1"),
    ],
)
def test_invalid_flag_is_reported(capfd, arguments, expected_message):
    with pytest.raises(SystemExit):
        build_parser(arguments[0]).parse_args(arguments[1:])
    assert expected_message in capfd.readouterr().err


def test_version_is_that_of_the_distribution(capfd):
    with pytest.raises(SystemExit):
        run_cli("--version")
    assert capfd.readouterr().out == f"hf-abuse {version('hf-abuse')}\n"
    assert hf_abuse.__version__ == version("hf-abuse")


def test_dir_lists_the_lazy_public_names():
    assert {"Classifier", "Moderator", "__version__"} <= set(dir(hf_abuse))
    assert all(getattr(hf_abuse, name) for name in dir(hf_abuse))
