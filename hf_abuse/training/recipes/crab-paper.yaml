# CRAB-4 as in Zahiri and Ahmadvand (2020). docs/papers.md lists our choices where the paper is silent.
architecture: crab
encoder: google-bert/bert-base-uncased
normalizer: crab-paper

num_train_epochs: 2
per_device_train_batch_size: 32
learning_rate: 3.0e-5
head_learning_rate: 1.0e-3
warmup_steps: 0.06
save_steps: 0.25
metric_for_best_model: macro_f1
