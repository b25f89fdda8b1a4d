# CNN-GRU+ATT's baseline GRU: no convolutions and no attention.
extends: gru-att
model_config: {attention: false}
