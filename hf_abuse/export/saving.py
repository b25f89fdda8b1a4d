"""Saves a complete model directory."""

from pathlib import Path

import torch
from transformers import PreTrainedTokenizerFast

from hf_abuse.artifacts.model_directory import CONFIG
from hf_abuse.artifacts.run_record import RunRecord
from hf_abuse.models import WindowedClassifier
from hf_abuse.utils.files import staged_directory

from .model_card import write_record_and_card
from .onnx import export_onnx_if_supported


def save_model_directory(
    model: WindowedClassifier, tokenizer: PreTrainedTokenizerFast, record: RunRecord, output_directory: Path
) -> None:
    """Write the weights, tokenizer, code, ONNX graph, run record and card, staged until all are complete."""
    # float16 halves the file. The config's dtype stays float32, so the weights load as float32.
    state_dict = {
        name: value.half() if value.dtype == torch.float32 else value for name, value in model.state_dict().items()
    }
    tokenizer.backend_tokenizer.no_truncation()  # the last call's settings would be saved
    tokenizer.backend_tokenizer.no_padding()
    with staged_directory(output_directory, last_file=CONFIG) as staged:
        model.save_pretrained(staged, state_dict=state_dict, tokenizer=tokenizer)
        export_onnx_if_supported(staged)
        write_record_and_card(record, staged)
