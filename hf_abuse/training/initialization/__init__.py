"""Model and tokenizer construction."""
