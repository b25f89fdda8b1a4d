# A second stage after the `default` recipe, at a lower learning rate. Set start_from to the first stage's output.
extends: default
start_from: default
model_config: {length_penalty: 0.2}
ranking_weight: 0.4
seed: 43  # different generated rows

num_train_epochs: 0.5
learning_rate: 6.0e-5
head_learning_rate: 3.0e-4
save_strategy: epoch  # only the last weights
