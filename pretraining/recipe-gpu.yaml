# With a GPU, a large teacher labels every row, and `default` is pruned. These sections replace recipe.yaml's.
stages:
  [english, corpora, translation, vocabulary, initialization, sentences, recombination, derivation, tokens, teacher,
   targets, default, fast, fast_finishing, export]

sentences:
  template_rows: {en: 260000, other: 70000}
  word_rows: 2000
  augmentation_rows:
    {contrasts: 130000, written: 170000, regrouped: 40000, identities: 90000, swearing: 15000, disguised: 50000,
     wordless: 4000, unfamiliar: 25000}

recombination:
  en: {fragments: 250000, spliced: 200000, reworded: 300000, lexical: 200000}
  other: {fragments: 10000, spliced: 25000, reworded: 25000, lexical: 70000}

derivation:
  en: {padded: 240000, concatenated: 140000, misspelled: 80000, joined: 20000, identifiers: 25000}
  other: {padded: 5000, concatenated: 10000, misspelled: 10000, joined: 2000}

teacher:
  encoder: FacebookAI/xlm-roberta-large
  max_length: 136
  reference_sources: [templates, augmentations, dynahate, hatemoji_build, gahd, toxic_spans, goemotions]
  max_rows:  # for each language
    {templates: 8000, augmentations: 90000, davidson: 10000, wiki_context_toxicity: 6000, goemotions: 25000,
     jigsaw2018_extra: 18000, paradetox: 12000, civil_comments_identity: 12000, kmhas: 20000, cold: 20000}
  max_english_template_rows: 40000
  repeats: {toxic_spans: 2}
  epochs: 2
  batch_tokens: 14000
  learning_rate: 3.0e-5
  head_learning_rate: 5.0e-4

targets:
  label_weights: {templates: 0.7, augmentations: 0.6, dynahate: 0.3, hatemoji_build: 0.5, gahd: 0.3, toxic_spans: 0.3}
  ranking_weights: {hostile: 0.12, offensive: 0.05}
  padding_margin: 0.6  # the share of the distance to 1

default:
  base_model: sentence-transformers/all-MiniLM-L6-v2
  pruning: {layers: [0, 1, 2, 3, 5], intermediate_size: 896, rows: 4000}
  repeats: {dynahate: 2, gahd: 2, toxic_spans: 3}
  epochs: 5
  batch_tokens: 48000
  learning_rate: 4.0e-4
  head_learning_rate: 1.0e-3
  embedding_learning_rate: 4.0e-4
  dropout: 0.05
  ranking_weight: 3
  validation_rows: 1000  # for each source and language

fast:
  dropout: 0.03
  repeats: {dynahate: 2, gahd: 2}
  epochs: 8
  batch_tokens: 96000
  learning_rate: 4.0e-3
  ranking_weight: 3
  validation_rows: 1000

fast_finishing:
  {weight: 0.7, replayed_rows: 400000, short_row_repeats: 2, padded_rows: 36000, part_rows: 100000, epochs: 1,
   batch_tokens: 4000, learning_rate: 1.0e-3, ranking_weight: 3, validation_rows: 1000}

export:
  length_penalty: {default: 0.1, fast: 0.1}
  card:
    license: apache-2.0
    description: >-
      The targets are model-labelled, by an XLM-RoBERTa large teacher that learned the human labels of these corpora
      and this project's model-labelled sentences. Most rows are generated from those texts. The `target_*` labels were
      derived by rule: from a corpus's target field, from the group in a template, or by keyword in hateful English rows.
