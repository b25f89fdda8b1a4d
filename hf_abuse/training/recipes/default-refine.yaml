# A third stage, which adds a span head and more generated rows. Set start_from to the second stage's output.
extends: default-finish
repeats: {toxic_spans: 3}
span_weight: 0.1
model_config: {length_penalty: 0.4}
variation:
  regrouped: 0.1
  contrasts: 0.18
  written: 0.33
  buried: 0.05
  disguised: 0.08
  identities: 0.05
  swearing: 0.012
  wordless: 0.004
  unfamiliar: 0.02
seed: 44

num_train_epochs: 1
learning_rate: 1.0e-4
head_learning_rate: 1.0e-3
save_strategy: steps
save_steps: 0.25
load_best_model_at_end: false
