defaults:
  start_from: null
  architecture: crab
  encoder: sentence-transformers/all-MiniLM-L6-v2
  normalizer: full
  vocabulary: encoder
  min_word_count: 2
  vectors: null
  model_config: {}
  encoder_config: {}
  max_length: 128
  flag_labels: []
  complement_label: null
  keep_labels: false
  rehearsal_ratio: 0.5
  train_file: null
  validation_file: null
  test_file: null
  unlabelled_file: null
  text_column: null
  label_column: null
  label_columns: []
  encoding: null
  sheet: null
  dataset: null
  dataset_config: null
  data_dir: null
  corpora: {}
  repeats: {}
  corpora_dir: null
  exclude: []
  variation: {}
  teacher: null
  teacher_credit: null
  teacher_labels: {}
  teacher_ranking: null
  ranking_weight: 0.3
  distill_from: null
  label_weight: 0.5
  revision: null
  revisions: {}
  token: null
  cache_dir: null
  local_files_only: false
  threads: null
  overwrite: false
  logging_steps: 0.02
  eval_strategy: steps
  eval_steps: 0.1
  per_device_eval_batch_size: 64
  save_steps: 0.1
  save_total_limit: 2
  load_best_model_at_end: true
  metric_for_best_model: loss
  greater_is_better: false
  dataloader_pin_memory: false
  train_sampling_strategy: group_by_length
  do_eval: true
  head_learning_rate: null
  min_steps: 0
  rare_label_weight: 1.0
  span_weight: 0.0
bert-avg:
  architecture: pooled_encoder
  encoder: google-bert/bert-base-uncased
  normalizer: crab-paper
  model_config: {pooling: mean}
  per_device_train_batch_size: 32
  num_train_epochs: 2.0
  learning_rate: 3.0e-05
  warmup_steps: 0.06
  eval_steps: 0.25
  save_steps: 0.25
  metric_for_best_model: macro_f1
  greater_is_better: true
  head_learning_rate: 0.001
bert-cls:
  architecture: pooled_encoder
  encoder: google-bert/bert-base-uncased
  normalizer: crab-paper
  model_config: {pooling: cls}
  per_device_train_batch_size: 32
  num_train_epochs: 2.0
  learning_rate: 3.0e-05
  warmup_steps: 0.06
  eval_steps: 0.25
  save_steps: 0.25
  metric_for_best_model: macro_f1
  greater_is_better: true
  head_learning_rate: 0.001
cnn-gru-att-paper:
  architecture: cnn_gru_att
  normalizer: cnn-gru-att-paper
  vocabulary: words
  min_word_count: 1
  vectors: facebook/fasttext-en-vectors
  model_config: {freeze_embeddings: true}
  max_length: 77
  per_device_train_batch_size: 32
  num_train_epochs: 10.0
  learning_rate: 0.001
  lr_scheduler_type: constant
  max_grad_norm: 0.0
  eval_strategy: epoch
  save_strategy: epoch
  metric_for_best_model: macro_f1
  greater_is_better: true
cnn-gru-att:
  start_from: fast
  architecture: cnn_gru_att
  vectors: encoder
  model_config: {freeze_embeddings: true, dropout: 0.3}
  per_device_train_batch_size: 32
  num_train_epochs: 4.0
  learning_rate: 0.001
  warmup_steps: 0.03
  metric_for_best_model: macro_f1
  greater_is_better: true
  min_steps: 200
  rare_label_weight: 10.0
cnn: {architecture: kim_cnn, normalizer: crab-paper, vocabulary: words, per_device_train_batch_size: 32, num_train_epochs: 5.0,
  learning_rate: 0.002, eval_strategy: epoch, save_strategy: epoch, metric_for_best_model: macro_f1, greater_is_better: true}
crab-paper: {encoder: google-bert/bert-base-uncased, normalizer: crab-paper, per_device_train_batch_size: 32, num_train_epochs: 2.0,
  learning_rate: 3.0e-05, warmup_steps: 0.06, eval_steps: 0.25, save_steps: 0.25, metric_for_best_model: macro_f1, greater_is_better: true,
  head_learning_rate: 0.001}
crab: {start_from: default, per_device_train_batch_size: 32, num_train_epochs: 2.0, learning_rate: 6.0e-05, warmup_steps: 0.06,
  weight_decay: 0.01, metric_for_best_model: macro_f1, greater_is_better: true, head_learning_rate: 0.001, min_steps: 80,
  rare_label_weight: 10.0}
default-finish:
  start_from: default
  model_config: {length_penalty: 0.2}
  encoder_config: {attention_probs_dropout_prob: 0.0}
  flag_labels: [abusive]
  complement_label: not_abusive
  corpora: {cad: null, davidson: 12000, dynahate: null, edos: null, goemotions: null, hatemoji_build: null, hatexplain: null,
    jigsaw_sample: null, measuring_hate_speech: null, toxic_spans: null, wiki_context_toxicity: 8000}
  exclude: [hatecheck, identity_templates]
  variation: {contrasts: 0.19, buried: 0.035, disguised: 0.06, identities: 0.03, swearing: 0.01, wordless: 0.004, unfamiliar: 0.02}
  teacher: unitary/toxic-bert
  teacher_credit: Detoxify, by Laura Hanu and the Unitary team; Apache-2.0
  teacher_labels: {hate: identity_hate, insult: insult, threat: threat, profanity: obscene}
  teacher_ranking: toxic
  ranking_weight: 0.4
  per_device_train_batch_size: 64
  num_train_epochs: 0.5
  learning_rate: 6.0e-05
  warmup_steps: 0.04
  weight_decay: 0.01
  eval_strategy: epoch
  eval_steps: 0.2
  save_strategy: epoch
  save_steps: 0.2
  seed: 43
  head_learning_rate: 0.0003
default-refine:
  start_from: default
  model_config: {length_penalty: 0.4}
  encoder_config: {attention_probs_dropout_prob: 0.0}
  flag_labels: [abusive]
  complement_label: not_abusive
  corpora: {cad: null, davidson: 12000, dynahate: null, edos: null, goemotions: null, hatemoji_build: null, hatexplain: null,
    jigsaw_sample: null, measuring_hate_speech: null, toxic_spans: null, wiki_context_toxicity: 8000}
  repeats: {toxic_spans: 3}
  exclude: [hatecheck, identity_templates]
  variation: {regrouped: 0.1, contrasts: 0.18, written: 0.33, buried: 0.05, disguised: 0.08, identities: 0.05, swearing: 0.012,
    wordless: 0.004, unfamiliar: 0.02}
  teacher: unitary/toxic-bert
  teacher_credit: Detoxify, by Laura Hanu and the Unitary team; Apache-2.0
  teacher_labels: {hate: identity_hate, insult: insult, threat: threat, profanity: obscene}
  teacher_ranking: toxic
  ranking_weight: 0.4
  per_device_train_batch_size: 64
  num_train_epochs: 1.0
  learning_rate: 0.0001
  warmup_steps: 0.04
  weight_decay: 0.01
  eval_steps: 0.25
  save_steps: 0.25
  load_best_model_at_end: false
  seed: 44
  head_learning_rate: 0.001
  span_weight: 0.1
default:
  model_config: {length_penalty: 0.2}
  encoder_config: {attention_probs_dropout_prob: 0.0}
  flag_labels: [abusive]
  complement_label: not_abusive
  corpora: {cad: null, davidson: 12000, dynahate: null, edos: null, goemotions: null, hatemoji_build: null, hatexplain: null,
    jigsaw_sample: null, measuring_hate_speech: null, toxic_spans: null, wiki_context_toxicity: 8000}
  exclude: [hatecheck, identity_templates]
  variation: {contrasts: 0.19, buried: 0.035, disguised: 0.06, identities: 0.03, swearing: 0.01, wordless: 0.004, unfamiliar: 0.02}
  teacher: unitary/toxic-bert
  teacher_credit: Detoxify, by Laura Hanu and the Unitary team; Apache-2.0
  teacher_labels: {hate: identity_hate, insult: insult, threat: threat, profanity: obscene}
  teacher_ranking: toxic
  per_device_train_batch_size: 64
  learning_rate: 0.00015
  warmup_steps: 0.04
  weight_decay: 0.01
  eval_steps: 0.2
  save_steps: 0.2
  head_learning_rate: 0.001
exam: {architecture: exam, normalizer: crab-paper, vocabulary: words, per_device_train_batch_size: 32, num_train_epochs: 5.0,
  learning_rate: 0.002, eval_strategy: epoch, save_strategy: epoch, metric_for_best_model: macro_f1, greater_is_better: true}
fast:
  architecture: cnn_gru_att
  vectors: encoder
  model_config:
    length_penalty: 0.2
    embedding_size: 64
    filters: 48
    gru_units: [24, 20, 16]
    dense_size: 96
    dropout: 0.1
  encoder_config: {attention_probs_dropout_prob: 0.0}
  flag_labels: [abusive]
  complement_label: not_abusive
  corpora: {cad: null, davidson: 12000, dynahate: null, edos: null, goemotions: null, hatemoji_build: null, hatexplain: null,
    jigsaw_sample: null, measuring_hate_speech: null, toxic_spans: null, wiki_context_toxicity: 8000}
  exclude: [hatecheck, identity_templates]
  variation: {contrasts: 0.25, buried: 0.035, disguised: 0.06, identities: 0.06, swearing: 0.015, wordless: 0.006, unfamiliar: 0.04}
  teacher_credit: itself taught in part by Detoxify, by Laura Hanu and the Unitary team; Apache-2.0
  distill_from: default
  label_weight: 0.2
  per_device_train_batch_size: 128
  learning_rate: 0.003
  warmup_steps: 0.04
  weight_decay: 0.01
  eval_steps: 0.2
  save_steps: 0.2
gru-att:
  architecture: cnn_gru_att
  normalizer: cnn-gru-att-paper
  vocabulary: words
  min_word_count: 1
  vectors: facebook/fasttext-en-vectors
  model_config:
    freeze_embeddings: true
    kernel_sizes: []
  max_length: 77
  per_device_train_batch_size: 32
  num_train_epochs: 10.0
  learning_rate: 0.001
  lr_scheduler_type: constant
  max_grad_norm: 0.0
  eval_strategy: epoch
  save_strategy: epoch
  metric_for_best_model: macro_f1
  greater_is_better: true
gru:
  architecture: cnn_gru_att
  normalizer: cnn-gru-att-paper
  vocabulary: words
  min_word_count: 1
  vectors: facebook/fasttext-en-vectors
  model_config:
    freeze_embeddings: true
    kernel_sizes: []
    attention: false
  max_length: 77
  per_device_train_batch_size: 32
  num_train_epochs: 10.0
  learning_rate: 0.001
  lr_scheduler_type: constant
  max_grad_norm: 0.0
  eval_strategy: epoch
  save_strategy: epoch
  metric_for_best_model: macro_f1
  greater_is_better: true
naive-bayes:
  architecture: naive_bayes
  normalizer: crab-paper
  vocabulary: words
  model_config: {smoothing: 0.2, uniform_prior: true}
recurrent-cnn: {architecture: recurrent_cnn, normalizer: crab-paper, vocabulary: words, per_device_train_batch_size: 32, num_train_epochs: 5.0,
  learning_rate: 0.002, eval_strategy: epoch, save_strategy: epoch, metric_for_best_model: macro_f1, greater_is_better: true}
