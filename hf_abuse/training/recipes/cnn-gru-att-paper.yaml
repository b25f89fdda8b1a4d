# CNN-GRU+ATT as in Jarquín-Vásquez et al. (2020). docs/papers.md lists our choices where the paper is silent.
architecture: cnn_gru_att
normalizer: cnn-gru-att-paper
vocabulary: words
min_word_count: 1
vectors: facebook/fasttext-en-vectors  # a 7 GB download; `--vectors encoder` needs none
model_config: {freeze_embeddings: true}
max_length: 77  # 75 words and the two special tokens

num_train_epochs: 10
per_device_train_batch_size: 32
learning_rate: 1.0e-3
lr_scheduler_type: constant
max_grad_norm: 0.0
save_strategy: epoch
metric_for_best_model: macro_f1
