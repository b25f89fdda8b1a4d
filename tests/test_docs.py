"""The examples in the README and the docs run. Those that cannot run here are checked by the real parsers."""

import ast
import inspect
import re
import runpy
import shlex
import shutil
import subprocess
from annotationlib import Format
from pathlib import Path

import pytest
import yaml
from helpers.cli import ROOT, run_cli
from helpers.datasets import generate_labelled_texts, write_csv

import hf_abuse
from hf_abuse.cli.main import build_parser
from hf_abuse.moderation import load_policy
from hf_abuse.training.recipe import load_recipe

README = ROOT / "README.md"
PAGES = [README, ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
# These need a network, a corpus, a server, a cluster, standard input or a file that no example writes.
NOT_RUNNABLE = re.compile(
    r"corpora[/_]|--dataset|--encoder|--scheduler|\bserve\b|\bpush|localhost|127\.0\.0\.1|pyspark|\| *hf-abuse"
    r"|accelerate launch|a2\.jsonl|my-team/|FacebookAI/|unitary/"
)
POLICY_KEYS = {"thresholds", "blocklist", "allowlist", "mask"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def find_code_blocks(page, language=r"\w+"):
    """Return (language, code) pairs in the page's order."""
    return re.findall(rf"^```({language})\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def split_shell_lines(code):
    return code.replace("\\\n", "").splitlines()


def extract_cli_arguments(line):
    """Return the arguments of the `hf-abuse` or `train.py` command in a shell line, or `None`."""
    match = re.search(
        r"(?:^|\| |\./run |^(?:\w+=\S+ )+)hf-abuse (.*)", re.sub(r".* train\.py ", "hf-abuse train ", line)
    )
    return match and shlex.split(re.split(r" [|>&]", match[1])[0], comments=True)


def validate_cli_arguments(command, *arguments):
    namespace = build_parser(command).parse_args(arguments)
    if command == "train":
        load_recipe(**vars(namespace))


def validate_python(code):
    """Run the imports from `hf_abuse`, and check the arguments of each call to a name that they define."""
    names, nodes = {"hf_abuse": hf_abuse}, list(ast.walk(ast.parse(code)))
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("hf_abuse"):
            exec(ast.unparse(node), names)
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = ast.unparse(call.func)
        if re.fullmatch(r"[\w.]+", name) and name.partition(".")[0] in names:
            signature = inspect.signature(eval(name, names), annotation_format=Format.STRING)
            signature.bind(*call.args, **{keyword.arg: None for keyword in call.keywords if keyword.arg})


def validate_yaml(code):
    """Load a policy or a recipe. If the first line is a comment with a file name, later examples can read that file."""
    match = re.match(r"# ([\w-]+\.yaml)", code)
    path = Path(match[1] if match else "example.yaml")
    path.write_text(code)
    if POLICY_KEYS & yaml.safe_load(code).keys():
        load_policy(path)
    else:
        load_recipe(path, output_dir="unused")


@pytest.fixture
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for seed, name in enumerate(("posts.csv", "posts/a.csv", "labelled.csv", "held-out.csv")):
        rows = [(*row, f"user{index % 4}", "thanks") for index, row in enumerate(generate_labelled_texts(40, seed))]
        write_csv(Path(name), [("text", "label", "user", "parent"), *rows])


@each_page
@pytest.mark.usefixtures("working_directory")
def test_examples_parse(page):
    for language, code in find_code_blocks(page):
        if language == "python":
            validate_python(code)
        elif language == "yaml":
            validate_yaml(code)
        elif language == "sh":
            subprocess.run(["bash", "-n", "-c", code], check=True)  # checks the syntax, and runs nothing
            for arguments in filter(None, map(extract_cli_arguments, split_shell_lines(code))):
                validate_cli_arguments(*arguments)
            for script in re.findall(r"python ([\w/]+\.py)", code):
                assert (ROOT / script).is_file(), script


@each_page
@pytest.mark.usefixtures("working_directory")
def test_examples_run(page, crab_model_directory):
    for name in ("out", "first", "second", "my-model"):
        if f"--output_dir {name}" not in "".join(filter(is_runnable, split_shell_lines(page.read_text()))):
            shutil.copytree(crab_model_directory, name)
    variables = {"__name__": "example"}
    for language, code in find_code_blocks(page):
        if language == "python" and is_runnable(code):
            exec(code, variables)
        elif language == "yaml":
            validate_yaml(code)
        elif language == "sh":
            for arguments in filter(None, map(extract_cli_arguments, filter(is_runnable, split_shell_lines(code)))):
                limits = ["--max_steps", 2, "--save_strategy", "no"] if arguments[0] == "train" else []
                expected_statuses = (0, 1) if "--baseline" in arguments else (0,)  # 1 reports a regression
                assert run_cli(*arguments, *limits) in expected_statuses, arguments


def is_runnable(example):
    return not NOT_RUNNABLE.search(example)


@pytest.mark.parametrize(
    ("validate", "example", "error"),
    [
        (validate_python, "from hf_abuse import Classifer", ImportError),
        (validate_python, "hf_abuse.load_corpus('olid', folder='corpora/olid')", TypeError),
        (validate_yaml, "encodr: my-team/encoder", hf_abuse.InputError),
        (lambda line: validate_cli_arguments(*extract_cli_arguments(line)), "hf-abuse serve --prot 80", SystemExit),
    ],
)
@pytest.mark.usefixtures("working_directory")
def test_invalid_example_is_rejected(validate, example, error):
    with pytest.raises(error):
        validate(example)


def test_readme_table_matches_the_output_of_its_command(capfd, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")  # the width selects the score columns
    lines = [line for _, code in find_code_blocks(README, "sh") for line in split_shell_lines(code)]
    assert run_cli(*next(filter(None, map(extract_cli_arguments, lines))), "--format", "table") == 0
    expected_table = re.search(r"```\n(flagged.*?)```", README.read_text(), re.DOTALL)[1]
    for cell, expected in zip(capfd.readouterr().out.split(), expected_table.split(), strict=True):
        assert cell == expected or float(cell) == pytest.approx(float(expected), abs=0.03)


@each_page
def test_relative_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_reference_check_fails_for_an_outdated_page(tmp_path):
    generate_reference = runpy.run_path(str(ROOT / "scripts" / "generate_reference.py"))["main"]
    arguments = ["--output_dir", str(tmp_path)]
    assert generate_reference(arguments) == 0
    assert generate_reference([*arguments, "--check"]) == 0
    page = tmp_path / "config.md"
    page.write_text(page.read_text().replace("`flag_threshold`", "`threshold`"))
    assert generate_reference([*arguments, "--check"]) == 1
