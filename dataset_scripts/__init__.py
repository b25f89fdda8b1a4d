"""One `datasets` builder per corpus. `datasets` no longer runs scripts, so `load_corpus` calls them."""

import hashlib
from os import PathLike
from pathlib import Path

import datasets

from hf_abuse.data import splits
from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.utils.files import compute_sha256

from .base import Corpus
from .cad import Cad
from .davidson import Davidson
from .dynahate import Dynahate
from .edos import Edos
from .founta import Founta
from .goemotions import Goemotions
from .hatecheck import Hatecheck
from .hatemoji_build import HatemojiBuild
from .hatexplain import Hatexplain
from .identity_templates import IdentityTemplates
from .jigsaw_sample import JigsawSample
from .measuring_hate_speech import MeasuringHateSpeech
from .olid import Olid
from .toxic_spans import ToxicSpans
from .trac1 import Trac1
from .waseem import Waseem
from .wiki_context_toxicity import WikiContextToxicity

CORPORA: dict[str, type[Corpus]] = {
    "cad": Cad,
    "davidson": Davidson,
    "dynahate": Dynahate,
    "edos": Edos,
    "founta": Founta,
    "goemotions": Goemotions,
    "hatecheck": Hatecheck,
    "hatemoji_build": HatemojiBuild,
    "hatexplain": Hatexplain,
    "identity_templates": IdentityTemplates,
    "jigsaw_sample": JigsawSample,
    "measuring_hate_speech": MeasuringHateSpeech,
    "olid": Olid,
    "toxic_spans": ToxicSpans,
    "trac1": Trac1,
    "waseem": Waseem,
    "wiki_context_toxicity": WikiContextToxicity,
}


def get_corpus_builder(name: str) -> type[Corpus]:
    if name not in CORPORA:
        raise InputError(f"There is no corpus {name!r}. Expected one of: {', '.join(CORPORA)}.")
    return CORPORA[name]


def load_corpus(
    name: str, config: str | None = None, *, data_dir: str | PathLike[str] | None = None
) -> datasets.DatasetDict:
    """Load a corpus as splits with `text` and `label` columns.

    :param name: The corpus's name, as `hf-abuse corpus` lists it.
    :param config: A variant of the corpus, such as OLID's level "b". The first is the default.
    :param data_dir: The directory of this corpus's files. A missing file is downloaded if its publisher hosts it.
    """
    builder_class = get_corpus_builder(name)
    config_names = list(builder_class.builder_configs)
    if config not in (None, *config_names):
        raise InputError(f"{name} has no config {config!r}. It has: {', '.join(config_names) or 'none'}.")
    corpus_directory = None if data_dir is None else Path(data_dir).expanduser().resolve()
    if corpus_directory and not corpus_directory.is_dir():
        raise ArgumentError(f"`data_dir` must be the directory of {name}'s files, got {str(data_dir)!r}.", "data_dir")
    builder = builder_class(
        config_name=config or next(iter(config_names), None),
        data_dir=corpus_directory and str(corpus_directory),
        hash=_compute_cache_key(corpus_directory),
    )
    builder.download_and_prepare()
    return builder.as_dataset()


def get_texts_and_labels(split: datasets.Dataset) -> tuple[list[str], list[str]]:
    """Return a split's texts and the names of their labels, as plain lists."""
    return split["text"][:], split.features["label"].int2str(split["label"][:])


def _compute_cache_key(corpus_directory: Path | None) -> str:
    """Key the cache by the code and the raw files, because `datasets` would return old rows after either changes."""
    paths = [*sorted(Path(__file__).parent.glob("*.py")), Path(splits.__file__)]
    if corpus_directory:
        paths += sorted(path for path in corpus_directory.iterdir() if path.suffix in (".csv", ".tsv", ".json", ".txt"))
    return hashlib.sha256(repr([(path.name, compute_sha256(path)) for path in paths]).encode()).hexdigest()[:16]
