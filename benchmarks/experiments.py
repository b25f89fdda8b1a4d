"""The rows of the papers' tables, and the F1 that the papers report for them."""

from dataclasses import dataclass

DATASETS = {"waseem": "DS1", "davidson": "DS2", "olid": "DS3", "trac1": "DS4"}
MINILM = ("--encoder", "sentence-transformers/all-MiniLM-L6-v2", "--learning_rate", "6e-5")
ONE_EPOCH = ("--num_train_epochs", "1")
MINILM_ONE_EPOCH = (*MINILM, *ONE_EPOCH, "--save_strategy", "no")
DERIVED_VECTORS = ("--vectors", "encoder")


@dataclass(frozen=True)
class Experiment:
    """:param paper_f1: The paper's F1 for this row; for our own recipes, that of the paper's best model."""

    title: str
    name: str
    dataset: str
    recipe: str
    flags: tuple[str, ...]
    seed_count: int
    paper_f1: float

    @property
    def metric(self) -> str:
        return "weighted_f1" if self.dataset == "trac1" else "macro_f1"

    def list_runs(self) -> list[str]:
        return [f"{self.name}.{self.dataset}.{seed}" for seed in range(1, self.seed_count + 1)]


def _build_row(
    title: str, recipe: str, flags: tuple[str, ...], seed_count: int, paper_f1: list[float]
) -> list[Experiment]:
    return [
        Experiment(title, recipe, name, recipe, flags, seed_count, f1)
        for name, f1 in zip(DATASETS, paper_f1, strict=True)
    ]


def _build_crab_row(title: str, name: str, config: str, seed_count: int, paper_f1: float) -> Experiment:
    return Experiment(
        title, name, "founta", "crab-paper", (*MINILM_ONE_EPOCH, "--model_config", config), seed_count, paper_f1
    )


_BEST_F1 = [0.83, 0.79, 0.84, 0.63]

OUR_RECIPES = [
    Experiment(f"`{recipe}`", recipe, dataset, recipe, (), 1, f1)
    for recipe in ("crab", "cnn-gru-att")
    for dataset, f1 in zip([*DATASETS, "founta"], [*_BEST_F1, 0.702], strict=True)
]
CNN_GRU_TABLE = [
    *_build_row("GRU", "gru", DERIVED_VECTORS, 3, [0.76, 0.74, 0.75, 0.58]),
    *_build_row("GRU+ATT", "gru-att", DERIVED_VECTORS, 3, [0.81, 0.77, 0.79, 0.61]),
    *_build_row("CNN-GRU+ATT", "cnn-gru-att-paper", DERIVED_VECTORS, 3, _BEST_F1),
]
CRAB_TABLE = [
    Experiment("Naive Bayes", "naive-bayes", "founta", "naive-bayes", (), 1, 0.6374),
    Experiment("RNN", "recurrent-cnn", "founta", "recurrent-cnn", (), 1, 0.6440),
    Experiment("CNN", "cnn", "founta", "cnn", (), 1, 0.6404),
    Experiment("EXAM", "exam", "founta", "exam", (), 1, 0.6275),
    Experiment("BERT-CLS", "bert-cls", "founta", "bert-cls", MINILM_ONE_EPOCH, 3, 0.6882),
    Experiment("BERT-Avg-P", "bert-avg", "founta", "bert-avg", MINILM_ONE_EPOCH, 1, 0.6890),
    _build_crab_row("CRAB-1", "crab-1", "num_heads: 1", 1, 0.6885),
    _build_crab_row("CRAB-2", "crab-2", "num_heads: 2", 1, 0.6975),
    _build_crab_row("CRAB-4 w/o SA", "crab-4-no-sa", "sentence_branch: false", 1, 0.6997),
    _build_crab_row("CRAB-4", "crab-4", "num_heads: 4", 3, 0.7020),
    Experiment("CRAB-4, two epochs", "crab-4-two-epochs", "founta", "crab-paper", MINILM, 1, 0.7020),
    Experiment("CRAB-4 on BERT-base", "crab-paper", "founta", "crab-paper", ONE_EPOCH, 1, 0.7020),
]
EXPERIMENTS = [*OUR_RECIPES, *CNN_GRU_TABLE, *CRAB_TABLE]

# Each paper's claims: the first model beats the second.
CLAIMS = [("gru-att", "gru"), ("cnn-gru-att-paper", "gru-att"), ("crab-4", "bert-cls")]
