"""The `initialization` stage: both students with the new vocabulary and outputs, before training."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer, PreTrainedModel

from hf_abuse.scoring.scorer import load_tokenizer

from .english import get_english_model
from .labels import GROUP_LABELS, OUTPUT_LABELS
from .relabelling import relabel_model
from .vocabulary import build_tokenizer
from .workspace import Workspace

_NEIGHBOUR_COUNT = 6
_ENGLISH_WORD_COUNT = 13_000
# Each output, and the English model's output whose weights it starts from.
_SOURCE_LABELS = (
    {label: label for label in OUTPUT_LABELS} | {"sexual": "profanity"} | dict.fromkeys(GROUP_LABELS, "hate")
)


@torch.no_grad()
def initialize_student(workspace: Workspace) -> None:
    tokenizer = build_tokenizer(workspace)
    pieces = tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
    spellings = workspace.read_json("vocabulary", "spellings")
    word_encoder = workspace.recipe["initialization"]["word_encoder"]
    torch.manual_seed(workspace.recipe["seed"])
    default = _extend_default_model(get_english_model(workspace, "default"), word_encoder, pieces, spellings)
    fast = extend_fast_model(get_english_model(workspace, "fast"), pieces, default.get_input_embeddings().weight)
    for name, student in (("default", default), ("fast", fast)):
        student.half().save_pretrained(workspace.get_directory("initialization") / name)


def extend_fast_model(english_model: Path, pieces: Sequence[str], wide_table: Tensor) -> PreTrainedModel:
    """Extend an English CNN-GRU+ATT. A new piece's vector is a linear map of its row in `wide_table`."""
    source, backend = _load_model(english_model)
    source_ids = backend.get_vocab()
    shared_indices = [index for index, piece in enumerate(pieces) if piece in source_ids and piece.isascii()]
    shared_table = source.get_input_embeddings().weight[[source_ids[pieces[index]] for index in shared_indices]]
    features = functional.pad(wide_table.float(), (0, 1), value=1)
    table = features @ torch.linalg.lstsq(features[shared_indices], shared_table).solution
    table[shared_indices] = shared_table
    student = relabel_model(source, _SOURCE_LABELS)
    student.resize_token_embeddings(len(pieces), mean_resizing=False).weight.copy_(table)
    return student


def _load_model(directory: Path) -> tuple[PreTrainedModel, Tokenizer]:
    return AutoModelForSequenceClassification.from_pretrained(directory), load_tokenizer(directory)


def _extend_default_model(
    english_model: Path, word_encoder: str, pieces: Sequence[str], spellings: Mapping[str, str]
) -> PreTrainedModel:
    """Extend an English CRAB. A new piece starts between its nearest English words and the pieces that spelled it."""
    source, backend = _load_model(english_model)
    source_table, source_ids = source.encoder.get_input_embeddings().weight, backend.get_vocab()

    def embed_source_pieces(piece: str) -> Tensor:
        if piece in source_ids:
            return source_table[source_ids[piece]]
        return source_table[[token.id for token in backend.model.tokenize(piece.removeprefix("##"))]].mean(0)

    table = torch.stack([embed_source_pieces(piece) for piece in pieces])
    english = [
        piece for piece in pieces if piece in source_ids and piece.isascii() and piece.isalpha() and piece in spellings
    ]
    english = [word for word in english if len(word) > 1][:_ENGLISH_WORD_COUNT]
    new_indices = [
        index
        for index, piece in enumerate(pieces)
        if piece not in source_ids or (piece[-1].isalpha() and not piece.isascii())
    ]
    new_pieces = [pieces[index] for index in new_indices]
    words = [spellings.get(piece, piece.removeprefix("##")) for piece in new_pieces]
    vectors = _embed_words(word_encoder, [*english, *words])
    similarity, neighbours = _find_neighbours(vectors[len(english) :], vectors[: len(english)])
    english_table = source_table[[source_ids[word] for word in english]]
    translated = ((20 * similarity).softmax(1)[:, :, None] * english_table[neighbours]).sum(1)
    weight = torch.where(similarity.amax(1) > 0.55, 0.85, 0.6)
    weight = torch.where(torch.tensor([piece.startswith("##") for piece in new_pieces]), 0.4, weight)
    table[new_indices] = table[new_indices].lerp(translated, weight[:, None])

    student = relabel_model(source, _SOURCE_LABELS)
    student.resize_token_embeddings(len(pieces), mean_resizing=False).weight.copy_(table)
    return student


def _embed_words(encoder_name: str, words: Sequence[str]) -> Tensor:
    encoder, tokenizer = AutoModel.from_pretrained(encoder_name), AutoTokenizer.from_pretrained(encoder_name)
    token_ids = tokenizer(list(words)).input_ids
    lengths = torch.tensor([len(ids) for ids in token_ids])
    vectors = torch.empty(len(words), encoder.config.hidden_size)
    for length in lengths.unique():
        for indices in (lengths == length).nonzero()[:, 0].split(256):
            vectors[indices] = encoder(torch.tensor([token_ids[index] for index in indices])).pooler_output
    return vectors


def _find_neighbours(queries: Tensor, keys: Tensor) -> tuple[Tensor, Tensor]:
    """Return the cosines and indices of each query's nearest keys by CSLS, which discounts keys near every query."""
    queries, keys = (functional.normalize(vectors - vectors.mean(0)) for vectors in (queries, keys))
    cosines = queries @ keys.T
    neighbours = (2 * cosines - cosines.topk(10, dim=0).values.mean(0)).topk(_NEIGHBOUR_COUNT).indices
    return cosines.gather(1, neighbours), neighbours
