# CRAB's baseline EXAM (Du et al. 2019).
extends: cnn
architecture: exam
