# A multi-label CRAB on a mixture of English corpora, for a CPU. Set corpora_dir, which has one directory for each.
architecture: crab
encoder: sentence-transformers/all-MiniLM-L6-v2
encoder_config:
  attention_probs_dropout_prob: 0.0  # sampling its masks is slow on a CPU
model_config: {length_penalty: 0.2}
max_length: 128
flag_labels: [abusive]
complement_label: not_abusive

corpora:
  cad: null
  davidson: 12000  # mostly one kind of profanity
  dynahate: null
  edos: null
  goemotions: null
  hatemoji_build: null
  hatexplain: null
  jigsaw_sample: null
  measuring_hate_speech: null
  toxic_spans: null
  wiki_context_toxicity: 8000  # long, and 99% harmless
exclude: [hatecheck, identity_templates]  # dynahate contains some of their cases, and a template could generate one
teacher: unitary/toxic-bert
teacher_credit: Detoxify, by Laura Hanu and the Unitary team; Apache-2.0
teacher_labels: {hate: identity_hate, insult: insult, threat: threat, profanity: obscene}
teacher_ranking: toxic
variation:
  {contrasts: 0.19, buried: 0.035, disguised: 0.06, identities: 0.03, swearing: 0.01, wordless: 0.004, unfamiliar: 0.02}

num_train_epochs: 3
per_device_train_batch_size: 64
learning_rate: 1.5e-4
head_learning_rate: 1.0e-3
weight_decay: 0.01
warmup_steps: 0.04
save_steps: 0.2
metric_for_best_model: loss
