"""Writes a complete model directory: weights, tokenizer, ONNX graph, card and run record."""
