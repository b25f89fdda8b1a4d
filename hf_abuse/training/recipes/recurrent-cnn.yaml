# CRAB's baseline RNN: the recurrent CNN of Lai et al. (2015).
extends: cnn
architecture: recurrent_cnn
