# CRAB's baseline Naive Bayes on TF-IDF.
architecture: naive_bayes
normalizer: crab-paper
vocabulary: words
model_config: {smoothing: 0.2, uniform_prior: true}
