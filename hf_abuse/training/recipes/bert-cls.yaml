# CRAB's baseline BERT-CLS.
extends: crab-paper
architecture: pooled_encoder
model_config: {pooling: cls}
