# The settings of each stage of `python -m pretraining`. This recipe builds the bundled models, on a CPU.
languages: [en, ar, de, es, fr, hi, id, it, ja, ko, nl, pl, pt, ru, tr, uk, zh]
seed: 0
stages:
  [english, corpora, translation, vocabulary, initialization, sentences, derivation, default, fast, pseudo_labels,
   default_finishing, fast_finishing, export]

english:  # the flags of `hf-abuse train` for each run
  base: {recipe: default}
  finished_base: {recipe: default-finish, start_from: base}
  default: {recipe: default-refine, start_from: finished_base}
  fast: {recipe: fast, distill_from: default}

corpora:
  max_characters: 520  # about one window
  validation_rows: 1000  # for each corpus

translation:
  max_characters: 150
  rows:  # English rows from each corpus
    dynahate: 14000
    civil_comments_binary: 6000
    measuring_hate_speech: 4000
    implicit_hate: 3000
    edos: 4000
    cad: 4000
    sbic: 2000
    paradetox: 4000
    goemotions: 3000

vocabulary:
  english_tokenizer: sentence-transformers/all-MiniLM-L6-v2
  size: 72000
  dictionary_words: 40000  # for each language

initialization:
  word_encoder: sentence-transformers/LaBSE

sentences:
  template_rows: {en: 90000, other: 20000}
  word_rows: 2000  # for each language
  augmentation_rows:
    {contrasts: 30000, written: 40000, identities: 25000, swearing: 3000, disguised: 8000, wordless: 600,
     unfamiliar: 2000}

derivation:
  en: {padded: 20000, concatenated: 15000, misspelled: 5000, identifiers: 2000}
  other: {padded: 300, concatenated: 1000, misspelled: 2000}

default:
  base_model: sentence-transformers/all-MiniLM-L6-v2
  max_characters: 200
  english_rows:  # for each source
    {templates: 20000, augmentations: 18000, dynahate: 7000, civil_comments_binary: 6000, toxic_spans: 4000,
     padded: 3500, concatenated: 2500, misspelled: 800, identifiers: 500, words: 0, other: 2200}
  other_rows:  # for each source and language
    {templates: 5000, translation: 4000, misspelled: 400, concatenated: 150, padded: 30, kmhas: 3000, beep_ko: 1500,
     curse_ko: 1500, jigsaw_multi_val: 1500, words: 0, other: 4500}
  epochs: 1
  max_seconds: 4200
  batch_tokens: 1800
  learning_rate: 1.0e-4
  embedding_learning_rate: 6.0e-4
  head_learning_rate: 1.0e-3
  dropout: 0.0
  ranking_weight: 2
  validation_rows: 200

pseudo_labels:
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  layers: 8
  max_characters: 170
  probe_rows: 500  # for each source and language, like `rows`
  probe_penalty: 200
  student_weight: 0.4
  logit_offset: -0.6  # abuse is rarer in the unlabelled texts than in the labelled ones
  rows: 7500
  validation_rows: 300

default_finishing:
  use_pseudo_labels: true
  weight: 0.75  # of the finished weights in the exported ones
  sample_seed: 1
  max_characters: 260
  english_rows:
    {templates: 50000, augmentations: 50000, dynahate: 24000, unl_tweeteval: 24000, civil_comments_binary: 16000,
     jigsaw2018_extra: 11000, measuring_hate_speech: 11000, toxic_spans: 9000, davidson: 5000, paradetox: 5000,
     padded: 0, concatenated: 3000, misspelled: 1500, identifiers: 800, words: 1000, other: 8000}
  other_rows:
    {templates: 7000, translation: 10000, misspelled: 400, concatenated: 100, padded: 0, words: 300, other: 9000}
  short_row_repeats: 0
  padded_rows: 12000
  part_rows: 20000  # the padded rows are concatenated from this many
  epochs: 1
  max_seconds: 5400
  batch_tokens: 2400
  learning_rate: 1.0e-4
  embedding_learning_rate: 6.0e-4
  head_learning_rate: 5.0e-4
  ranking_weight: 2
  validation_rows: 200

fast:
  rescored_range: [0.39, 0.8]
  max_characters: 260
  english_rows:
    {augmentations: 110000, templates: 60000, padded: 20000, unl_tweeteval: 35000, dynahate: 25000, other: 8000}
  other_rows: {templates: 20000, translation: 12000, other: 16000}
  epochs: 2
  batch_tokens: 4000
  learning_rate: 3.0e-3
  dropout: 0.05
  ranking_weight: 2
  validation_rows: 1000

fast_finishing:
  weight: 0.7
  rescored_range: [0.5, 0.5]  # empty: only the English `fast` scores the rows
  max_characters: 521
  english_rows:
    {augmentations: 45000, templates: 20000, unl_tweeteval: 20000, dynahate: 20000, civil_comments_binary: 12000,
     padded: 0, concatenated: 0, misspelled: 1000, identifiers: 500, goemotions: 4000, jigsaw_sentences: 4000,
     diasafety: 3000, unl_facebook: 3000, other: 11000}
  other_rows: {templates: 2500, translation: 2000, padded: 0, concatenated: 0, misspelled: 200, other: 2500}
  short_row_repeats: 2
  padded_rows: 24000
  part_rows: 100000
  epochs: 1
  batch_tokens: 4000
  learning_rate: 1.0e-3
  ranking_weight: 2
  validation_rows: 1000

export:
  length_penalty: {default: 0.5, fast: 0.0}
  card:
    license: apache-2.0
    description: >-
      A row counts once for each training stage that read it.
      They are a sample of these corpora, of their rule-based translations, and of this project's generated,
      model-labelled sentences. The model started from an English one, which Detoxify (Laura Hanu and the Unitary team;
      Apache-2.0) taught in part, and whose scores make up most of the targets of real English rows. Only `default` read
      the unlabelled rows in other languages, which were model-labelled, mainly by a probe of
      paraphrase-multilingual-MiniLM-L12-v2 (Reimers and Gurevych, 2020; Apache-2.0). New word pieces were initialized
      with LaBSE (Feng et al., 2022; Apache-2.0). The `target_*` labels were derived by rule: from a corpus's target
      field, from the group in a template, or by keyword in hateful English rows.
