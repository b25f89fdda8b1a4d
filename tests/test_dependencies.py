"""pyproject.toml declares what the package imports."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from helpers.cli import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
RUNTIME_REQUIREMENTS = PYPROJECT["project"]["dependencies"] + EXTRAS["serve"]


def iter_imported_modules(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_every_imported_package_is_declared():
    paths = [*ROOT.glob("hf_abuse/**/*.py"), *ROOT.glob("dataset_scripts/**/*.py")]
    modules = {module.partition(".")[0] for path in paths for module in iter_imported_modules(path)}
    declared_names = {canonicalize_name(Requirement(line).name) for line in RUNTIME_REQUIREMENTS}
    declared_names |= {"hf-abuse", "dask", "distributed"}  # the last two are the dask extra
    distributions = packages_distributions() | {"hf_abuse": ["hf-abuse"]}
    assert not {
        module
        for module in modules - sys.stdlib_module_names
        if declared_names.isdisjoint(map(canonicalize_name, distributions.get(module, [])))
    }


def test_scoring_group_repeats_the_runtime_requirements_and_includes_the_server():
    assert set(EXTRAS["serve"]) <= set(PYPROJECT["dependency-groups"]["scoring"]) <= set(RUNTIME_REQUIREMENTS)
