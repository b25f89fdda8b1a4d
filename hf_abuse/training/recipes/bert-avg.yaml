# CRAB's baseline BERT-Avg-P.
extends: bert-cls
model_config: {pooling: mean}
