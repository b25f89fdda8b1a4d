# CRAB's baseline CNN (Kim 2014), on randomly initialized word vectors of 200 dimensions.
architecture: kim_cnn
normalizer: crab-paper
vocabulary: words

num_train_epochs: 5
per_device_train_batch_size: 32
learning_rate: 2.0e-3
save_strategy: epoch
metric_for_best_model: macro_f1
