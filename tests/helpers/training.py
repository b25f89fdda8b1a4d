"""Inputs for training runs."""

from transformers import BertForSequenceClassification

from .datasets import generate_labelled_texts, write_csv
from .models import build_base_tokenizer, build_encoder_config


def write_labelled_csv(path, row_count, seed=0, label_names=None):
    """:param label_names: Replaces the labels "abusive" and "ok"."""
    rows = [(text, (label_names or {}).get(label, label)) for text, label in generate_labelled_texts(row_count, seed)]
    return write_csv(path, [("text", "label"), *rows])


def save_external_teacher(directory):
    """Save a randomly initialized BERT with Detoxify's labels, whose config does not say that it is multi-label."""
    config = build_encoder_config("bert")
    config.id2label = dict(enumerate(["toxic", "obscene", "threat", "insult", "identity_hate"]))
    BertForSequenceClassification(config).save_pretrained(directory)
    build_base_tokenizer("bert").save_pretrained(directory)
    return directory
