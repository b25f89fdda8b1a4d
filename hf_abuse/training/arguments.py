"""The recipe keys that `TrainingArguments` lacks, in frozen groups. The keys of all groups share one namespace."""

from collections.abc import Iterable, Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any

from hf_abuse.errors import ArgumentError
from hf_abuse.utils.hub import HubOptions

from .augmentation.registry import UNLABELLED_AUGMENTATIONS, validate_augmentation_ratios

# The keys that describe a new model. `start_from` replaces them.
NEW_MODEL_KEYS = frozenset({"architecture", "encoder", "normalizer", "vocabulary", "min_word_count", "vectors"})


def define_key(
    help_text: str,
    default: Any = None,
    *,
    public: bool = True,
    requires: tuple[str, ...] = (),
    minimum: float | None = None,
    maximum: float | None = None,
) -> Any:
    """Declare a recipe key.

    :param public: Whether the run record, which may be published, may contain the value.
    :param requires: The key has no effect unless one of these keys is set.
    """
    metadata = {"help": help_text, "public": public, "requires": requires, "minimum": minimum, "maximum": maximum}
    if isinstance(default, dict):
        return field(default_factory=dict, metadata=metadata)
    return field(default=default, repr=public, metadata=metadata)


def validate_ranges(group: Any) -> None:
    for key in fields(group):
        value, minimum, maximum = getattr(group, key.name), key.metadata.get("minimum"), key.metadata.get("maximum")
        if None not in (value, minimum) and not minimum <= value <= (maximum or value):
            expected = f"from {minimum} to {maximum}" if maximum else f">= {minimum}"
            raise ArgumentError(f"`{key.name}` must be {expected}, got {value}.", key.name)


def is_applicable(key: Field, values: Mapping[str, Any]) -> bool:
    """Return whether `key` has an effect in a run with `values`."""
    required_keys = key.metadata.get("requires")
    return not required_keys or any(values.get(name) for name in required_keys)


def flatten_arguments(groups: Iterable[Any]) -> dict[Field, Any]:
    return {key: getattr(group, key.name) for group in groups for key in fields(group)}


def validate_requirements(groups: Iterable[Any]) -> None:
    """Reject a key that would be ignored, or that needs a key of another group."""
    arguments = flatten_arguments(groups)
    values = {key.name: value for key, value in arguments.items()}
    for key, value in arguments.items():
        if value and value != key.default and not is_applicable(key, values):
            required_keys = " or ".join(f"`{name}`" for name in key.metadata["requires"])
            raise ArgumentError(f"`{key.name}` has no effect without {required_keys}.", key.name)
    for name in UNLABELLED_AUGMENTATIONS:
        if values["variation"].get(name) and not values["distill_from"]:
            raise ArgumentError(f"The `variation` {name!r} has no labels, so it requires `distill_from`.", "variation")
    if values["keep_labels"] and values["corpora"]:
        raise ArgumentError("`corpora` has its own outputs, so it conflicts with `keep_labels`.", "keep_labels")
    if values["teacher"] and not (values["teacher_labels"] or values["teacher_ranking"]):
        raise ArgumentError("`teacher` has no effect without `teacher_labels` or `teacher_ranking`.", "teacher")


@dataclass(frozen=True, kw_only=True)
class ModelArguments:
    """The model to train."""

    start_from: str | None = define_key("an hf-abuse model to fine-tune, which replaces the next six keys")
    architecture: str = define_key("the model type", "crab")
    encoder: str = define_key("a pretrained encoder: a Hub id or a directory", "sentence-transformers/all-MiniLM-L6-v2")
    normalizer: str = define_key("the text normalization preset: full, crab-paper or cnn-gru-att-paper", "full")
    vocabulary: str = define_key("encoder for the encoder's tokens, or words for the training texts' words", "encoder")
    min_word_count: int = define_key("the frequency from which a word is in the words vocabulary", 2, minimum=0)
    vectors: str | None = define_key(
        "a fastText .bin, .vec or .gz file or its Hub id, or encoder to derive word vectors; by default, random"
    )
    model_config: dict[str, Any] = define_key("fields of the model's config, such as '{num_heads: 2}'", {})
    encoder_config: dict[str, Any] = define_key("overrides for the encoder's config", {})
    max_length: int = define_key("tokens in a window; training truncates each text to one window", 128, minimum=3)
    flag_labels: tuple[str, ...] = define_key("the data's labels that mean abuse; by default, inferred from names", ())
    complement_label: str | None = define_key("multi-label only: add an output of this name for 1 - the flag score")
    keep_labels: bool = define_key(
        "keep the outputs of start_from, and fit only its flag label to the data", False, requires=("start_from",)
    )
    rehearsal_ratio: float = define_key(
        "generated identity sentences that each epoch adds for each training row, against identity bias; 0 adds none",
        0.5,
        requires=("start_from",),
        minimum=0,
    )

    def __post_init__(self) -> None:
        validate_ranges(self)
        if self.keep_labels and self.complement_label:
            raise ArgumentError("`complement_label` adds an output, so it conflicts with `keep_labels`.", "keep_labels")


@dataclass(frozen=True, kw_only=True)
class DataArguments:
    """Labelled files, one corpus, or a dataset on the Hub."""

    train_file: str | None = define_key("a labelled file", public=False)
    validation_file: str | None = define_key("a labelled file; by default, 10% of train_file is held out", public=False)
    test_file: str | None = define_key("a labelled file to evaluate the final model on, for its card", public=False)
    unlabelled_file: str | None = define_key(
        "texts for distill_from to label", public=False, requires=("distill_from",)
    )
    text_column: str | None = define_key("the column of the texts; by default, detected", public=False)
    label_column: str | None = define_key("the column of the labels; by default, detected", public=False)
    label_columns: tuple[str, ...] = define_key("one column for each label of a multi-label file", (), public=False)
    encoding: str | None = define_key("the encoding of the files; by default, detected", public=False)
    sheet: str | None = define_key("the sheet to read from a workbook", public=False)
    dataset: str | None = define_key("a corpus name, or the id of a dataset on the Hub")
    dataset_config: str | None = define_key(
        "the dataset's config, such as OLID's level", requires=("dataset", "train_file", "unlabelled_file")
    )
    data_dir: str | None = define_key("the directory of the corpus's files", public=False)


@dataclass(frozen=True, kw_only=True)
class MixtureArguments:
    """A multi-label mixture of English corpora."""

    corpora: dict[str, int | None] = define_key("each corpus with its maximum row count, or null for all rows", {})
    repeats: dict[str, int] = define_key("the number of times an epoch reads a corpus", {}, requires=("corpora",))
    corpora_dir: str | None = define_key("contains one directory for each corpus", public=False)
    exclude: tuple[str, ...] = define_key("corpora whose texts are excluded from training", (), requires=("corpora",))
    variation: dict[str, float] = define_key(
        "the generated rows of each kind, as a fraction of the mixture's rows", {}, requires=("corpora",)
    )

    def __post_init__(self) -> None:
        validate_augmentation_ratios(self.variation, "variation")
        if unknown := self.corpora and sorted(self.repeats.keys() - self.corpora.keys()):
            message = f"`repeats` contains {unknown[0]!r}. Expected one of `corpora`: {', '.join(self.corpora)}."
            raise ArgumentError(message, "repeats")
        for key, counts in (("corpora", self.corpora), ("repeats", self.repeats)):
            for name, count in counts.items():
                if count is not None and count < 1:
                    raise ArgumentError(f"`{key}` must have an integer >= 1 for {name!r}, got {count}.", key)


@dataclass(frozen=True, kw_only=True)
class TeacherArguments:
    """Models whose scores become targets."""

    teacher: str | None = define_key(
        "a multi-label model that supplies the labels a corpus lacks", requires=("corpora",)
    )
    teacher_credit: str | None = define_key(
        "the teacher's authors and licence, for the model card", requires=("teacher", "distill_from")
    )
    teacher_labels: dict[str, str] = define_key("the teacher's label for each output", {}, requires=("teacher",))
    teacher_ranking: str | None = define_key("the teacher's label that ranks rows by hostility", requires=("teacher",))
    ranking_weight: float = define_key(
        "the weight of that score in each training target for abusive",
        0.3,
        requires=("teacher_ranking",),
        minimum=0,
        maximum=1,
    )
    distill_from: str | None = define_key("any text classifier, whose scores the model learns to reproduce")
    label_weight: float = define_key(
        "the weight of a human label in a distilled target", 0.5, requires=("distill_from",), minimum=0, maximum=1
    )

    def __post_init__(self) -> None:
        validate_ranges(self)


@dataclass(frozen=True, kw_only=True)
class HubArguments:
    """Downloads from the Hub, for models, encoders, teachers, word vectors and datasets."""

    revision: str | None = define_key("the branch, tag or commit of every Hub id in the run")
    revisions: dict[str, str] = define_key("overrides revision for single Hub ids, such as '{org/model: v2}'", {})
    token: str | None = define_key(
        "the access token, also for uploads; by default, HF_TOKEN or the login", public=False
    )
    cache_dir: str | None = define_key("the directory for downloads", public=False)
    local_files_only: bool = define_key("use only files that are already downloaded", False, public=False)

    def get_options(self, hub_id: str) -> HubOptions:
        """Return the keyword arguments for downloading `hub_id`."""
        return HubOptions(
            revision=self.revisions.get(hub_id, self.revision),
            token=self.token,
            cache_dir=self.cache_dir,
            local_files_only=self.local_files_only,
        )


@dataclass(frozen=True, kw_only=True)
class RunArguments:
    """The training process."""

    threads: int | None = define_key("CPU threads for each process; by default, all cores", public=False, minimum=1)
    overwrite: bool = define_key("replace the model or the unfinished run in output_dir", False, public=False)

    def __post_init__(self) -> None:
        validate_ranges(self)
