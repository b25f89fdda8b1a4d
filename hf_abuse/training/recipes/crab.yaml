# CRAB for your own labels. Set train_file or dataset. It fine-tunes `default`, unless encoder is set.
start_from: default
max_length: 128
rare_label_weight: 10

num_train_epochs: 2
min_steps: 80
per_device_train_batch_size: 32
learning_rate: 6.0e-5
head_learning_rate: 1.0e-3
weight_decay: 0.01
warmup_steps: 0.06
metric_for_best_model: macro_f1
