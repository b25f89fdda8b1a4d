# A small CNN-GRU+ATT, distilled on the `default` recipe's English mixture. Set corpora_dir.
extends: default
architecture: cnn_gru_att
vectors: encoder
model_config: {embedding_size: 64, filters: 48, gru_units: [24, 20, 16], dense_size: 96, dropout: 0.1}
teacher: null
teacher_credit: itself taught in part by Detoxify, by Laura Hanu and the Unitary team; Apache-2.0
teacher_labels: {}
teacher_ranking: null
distill_from: default
label_weight: 0.2
variation:
  {contrasts: 0.25, buried: 0.035, disguised: 0.06, identities: 0.06, swearing: 0.015, wordless: 0.006, unfamiliar: 0.04}

num_train_epochs: 3
per_device_train_batch_size: 128
learning_rate: 3.0e-3
head_learning_rate: null
