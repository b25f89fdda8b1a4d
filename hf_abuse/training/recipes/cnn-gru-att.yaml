# CNN-GRU+ATT for your own labels. Set train_file or dataset.
start_from: fast
# If encoder is set, it is a new model of the paper's size, with that encoder's vocabulary.
architecture: cnn_gru_att
vectors: encoder
model_config: {freeze_embeddings: true, dropout: 0.3}
rare_label_weight: 10

num_train_epochs: 4
min_steps: 200
per_device_train_batch_size: 32
learning_rate: 1.0e-3
warmup_steps: 0.03
metric_for_best_model: macro_f1
