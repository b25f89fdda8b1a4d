"""The flags that several commands share."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from hf_abuse.io.readers import TEXT_FORMATS
from hf_abuse.io.table import ReadOptions
from hf_abuse.utils.hub import HubOptions, is_hub_id

from .argument_types import parse_positive_int

if TYPE_CHECKING:
    from hf_abuse.classifier import Classifier

FILE_FORMATS_HELP = "CSV, TSV, JSON Lines, JSON, xlsx or Parquet, optionally gzipped; a dataset on the Hub"


def add_model_options(parser: ArgumentParser) -> None:
    help_text = "default, fast, cascade, a model directory or a Hub id (default: default)"
    parser.add_argument("--model", default="default", help=help_text)
    add_runtime_options(parser)
    add_hub_options(parser)


def add_runtime_options(parser: ArgumentParser) -> None:
    parser.add_argument("--threads", type=parse_positive_int, help="the number of cores to use (default: all)")
    parser.add_argument("--device", help="cpu or a torch device (default: a CUDA GPU if present, except with --text)")
    parser.add_argument("--dtype", choices=["float32", "float16", "bfloat16"], help="run on torch in this precision")


def add_hub_options(parser: ArgumentParser) -> None:
    """Add the download flags. The token is read from `HF_TOKEN`, because other users can see a command line."""
    parser.add_argument("--revision", help="the branch, tag or commit of the Hub model, or else of the Hub dataset")
    parser.add_argument("--cache_dir", help="the directory for Hub downloads (default: the Hugging Face cache)")
    parser.add_argument("--local_files_only", action="store_true", help="use only Hub files that are already cached")


def get_hub_options(arguments: Namespace) -> HubOptions:
    return HubOptions(
        revision=arguments.revision, cache_dir=arguments.cache_dir, local_files_only=arguments.local_files_only
    )


def get_model_options(arguments: Namespace) -> dict[str, Any]:
    """Return the keyword arguments of `Classifier.from_pretrained`."""
    # Initialising a GPU takes longer than scoring a few texts.
    device = arguments.device or ("cpu" if getattr(arguments, "text", None) else None)
    return {"threads": arguments.threads, "device": device, "dtype": arguments.dtype, **get_hub_options(arguments)}


def load_classifier(arguments: Namespace, **overrides: Any) -> Classifier:
    from hf_abuse.classifier import Classifier

    return Classifier.from_pretrained(arguments.model, **get_model_options(arguments) | overrides)


def add_file_options(parser: ArgumentParser) -> None:
    parser.add_argument("--column", "--text_column", dest="text_column", help="the text column (default: detected)")
    parser.add_argument("--input_format", choices=TEXT_FORMATS, help="default: detected from the suffix or the content")
    parser.add_argument("--encoding", help="the encoding of a text file (default: detected)")
    parser.add_argument("--sheet", help="the sheet of a workbook")
    parser.add_argument("--split", help="the split of a dataset")
    parser.add_argument("--dataset_revision", help="the revision of a Hub dataset, if the model is also on the Hub")
    add_config_option(parser)


def add_config_option(parser: ArgumentParser) -> None:
    help_text = "the configuration of a dataset, such as the level of OLID"
    parser.add_argument("--config", "--dataset_config", dest="dataset_config", help=help_text)


def add_data_dir_option(parser: ArgumentParser) -> None:
    parser.add_argument("--data_dir", help="the directory that contains the files of the corpus")


def get_read_options(arguments: Namespace, default_split: str | None = "train") -> ReadOptions:
    """Combine the flags of `add_file_options` and `add_hub_options`."""
    models = [arguments.model] if isinstance(arguments.model, str) else arguments.model or []
    revision = arguments.dataset_revision or (None if any(map(is_hub_id, models)) else arguments.revision)
    return ReadOptions(
        text_column=arguments.text_column,
        input_format=arguments.input_format,
        encoding=arguments.encoding,
        sheet=arguments.sheet,
        dataset_config=arguments.dataset_config,
        split=arguments.split,
        default_split=default_split,
        data_dir=getattr(arguments, "data_dir", None),
        hub=get_hub_options(arguments) | HubOptions(revision=revision),
    )
