"""Copy the current files of hf_abuse/models/ into each bundled model directory. Run it after changing them."""

import shutil
from pathlib import Path

from transformers.dynamic_module_utils import get_relative_import_files

from hf_abuse import models
from hf_abuse.artifacts.model_directory import BUNDLED, list_bundled_models, read_config


def sync_code(model_directory: Path) -> None:
    """Replace the directory's code with the files that `save_pretrained` would write."""
    module_names = {reference.split(".")[0] for reference in read_config(model_directory)["auto_map"].values()}
    modules = [Path(models.__file__).with_name(f"{name}.py") for name in module_names]
    sources = {Path(path) for module in modules for path in (module, *get_relative_import_files(module))}
    for path in model_directory.glob("*.py"):
        path.unlink()
    for source in sources:
        shutil.copy(source, model_directory)


if __name__ == "__main__":
    for name in list_bundled_models():
        sync_code(BUNDLED / name)
