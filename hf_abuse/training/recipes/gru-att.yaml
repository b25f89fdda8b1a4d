# CNN-GRU+ATT's baseline GRU+ATT: no convolutions.
extends: cnn-gru-att-paper
model_config: {kernel_sizes: []}
