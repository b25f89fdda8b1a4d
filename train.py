"""Train a model: `accelerate launch train.py --help`."""

import sys

from hf_abuse.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
