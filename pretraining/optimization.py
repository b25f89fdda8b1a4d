"""The training loop of every stage. All tokens stay on the device, and a batch holds texts of one length."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .tokens import TokenizedTexts
from .workspace import Workspace

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_ROW_COST = 8  # in tokens, so that a batch of very short texts is not many times larger than the others
_WARMUP_RATIO = 0.04
_CHECKPOINT_SECONDS = 300
_LOG_COUNT = 25
logger = logging.getLogger(__name__)
torch.backends.cuda.enable_cudnn_sdp(False)  # it compiles a plan for each new shape


class TokenBatcher:
    """Gathers unpadded batches from concatenated tokens."""

    def __init__(self, tokens: TokenizedTexts) -> None:
        self.ids = torch.as_tensor(tokens.ids, device=DEVICE)
        self.lengths = tokens.lengths
        self._starts = torch.as_tensor(np.cumsum(tokens.lengths) - tokens.lengths, device=DEVICE)

    def split_rows(self, row_indices: np.ndarray, batch_tokens: int) -> list[tuple[Tensor, int]]:
        """Return the row indices and the text length of each batch. Rows of one length keep their order."""
        row_indices = row_indices[np.argsort(self.lengths[row_indices].astype(np.int16), kind="stable")]
        lengths, counts = np.unique(self.lengths[row_indices], return_counts=True)
        groups = torch.as_tensor(row_indices, device=DEVICE).split(counts.tolist())
        return [
            (batch, length)
            for length, group in zip(lengths.tolist(), groups, strict=True)
            for batch in group.tensor_split(min(-(-len(group) * (length + _ROW_COST) // batch_tokens), len(group)))
        ]

    def get_token_indices(self, rows: Tensor, length: int) -> Tensor:
        """Return (rows, length) indices into `ids`."""
        return self._starts[rows, None] + torch.arange(length, device=DEVICE)

    def iter_batches(self, row_indices: np.ndarray, batch_tokens: int) -> Iterator[tuple[Tensor, Tensor]]:
        """Yield the row indices and the token indices of each batch."""
        for rows, length in self.split_rows(row_indices, batch_tokens):
            yield rows, self.get_token_indices(rows, length)


def enable_autocast() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda")


def compute_masked_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Return the binary cross-entropy of each element. It is 0 where the label is NaN."""
    return (
        functional.binary_cross_entropy_with_logits(logits.float(), labels.nan_to_num(), reduction="none")
        * ~labels.isnan()
    )


def run_optimization(
    parameter_groups: Sequence[dict[str, Any]],
    compute_loss: Callable[[Tensor, Tensor], Tensor],
    batcher: TokenBatcher,
    row_indices: np.ndarray,
    workspace: Workspace,
    stage: str,
) -> float:
    """Train with AdamW and a linear schedule, and return the number of epochs that ran. A stopped run resumes.

    The settings of `stage` give `epochs`, `batch_tokens` and, optionally, `max_seconds`, which shortens the schedule.

    :param compute_loss: Takes the row indices and the token indices of a batch.
    """
    settings, checkpoint_path = workspace.recipe[stage], workspace.get_directory(stage) / "checkpoint.pt"
    optimizer = torch.optim.AdamW(parameter_groups, betas=(0.9, 0.98), eps=1e-7, weight_decay=0.01, fused=True)
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    peak_rates = [group["lr"] for group in optimizer.param_groups]
    first_step, elapsed = _load_checkpoint(checkpoint_path, parameters, optimizer)
    start_time, checkpoint_elapsed = time.monotonic() - elapsed, elapsed
    steps_per_epoch = len(batcher.split_rows(row_indices, settings["batch_tokens"]))
    step_count, losses = steps_per_epoch * settings["epochs"], []
    batches = _iter_shuffled_batches(batcher, row_indices, settings["batch_tokens"], workspace.recipe["seed"])
    for step, (rows, length) in islice(enumerate(batches), first_step, None):
        elapsed = time.monotonic() - start_time
        progress = max(step / step_count, elapsed / settings.get("max_seconds", np.inf))
        if progress >= 1:
            break
        if elapsed >= checkpoint_elapsed + _CHECKPOINT_SECONDS:
            state = {"parameters": parameters, "optimizer": optimizer.state_dict(), "step": step, "elapsed": elapsed}
            torch.save(state, partial_path := checkpoint_path.with_suffix(".partial"))
            partial_path.replace(checkpoint_path)
            checkpoint_elapsed = elapsed
        for group, peak_rate in zip(optimizer.param_groups, peak_rates, strict=True):
            group["lr"] = peak_rate * min((step + 1) / (_WARMUP_RATIO * step_count), 1) * (1 - progress)
        with enable_autocast():
            loss = compute_loss(rows, batcher.get_token_indices(rows, length))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.detach())
        if len(losses) >= step_count / _LOG_COUNT:
            logger.info("%s: %.0f%%, step %d, loss %.4f", stage, 100 * progress, step, torch.stack(losses).mean())
            losses = []
    checkpoint_path.unlink(missing_ok=True)
    return step / steps_per_epoch


def _iter_shuffled_batches(
    batcher: TokenBatcher, row_indices: np.ndarray, batch_tokens: int, seed: int
) -> Iterator[tuple[Tensor, int]]:
    rng = np.random.default_rng(seed)
    while True:
        batches = batcher.split_rows(rng.permutation(row_indices), batch_tokens)
        yield from (batches[index] for index in rng.permutation(len(batches)))


@torch.no_grad()
def _load_checkpoint(path: Path, parameters: Sequence[Tensor], optimizer: torch.optim.Optimizer) -> tuple[int, float]:
    """Restore `parameters` and `optimizer` in place if `path` exists. Return the step and the elapsed seconds."""
    if not path.exists():
        return 0, 0.0
    state = torch.load(path, DEVICE)
    for parameter, value in zip(parameters, state["parameters"], strict=True):
        parameter.copy_(value)
    optimizer.load_state_dict(state["optimizer"])
    return state["step"], state["elapsed"]
