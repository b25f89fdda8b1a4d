"""Compare speed, memory and size with Detoxify's, as users run it and as int8 ONNX. Use an idle machine."""

import tempfile
from pathlib import Path

from baselines import write_int8_detoxify
from resource_usage import measure_resource_usage
from utils import DETOXIFY, create_parser, format_markdown_table, load_corpus_rows

from hf_abuse import model_path
from hf_abuse.artifacts.model_directory import list_bundled_models

DETOXIFY_STRIDE = 6  # it scores every sixth tweet
BASELINES = ("Detoxify", "Detoxify, int8 ONNX")


def main() -> None:
    tweets = load_corpus_rows(create_parser(__doc__).parse_args().corpora_dir, "olid")[0]
    results = {f"`{name}`": measure_resource_usage("ours", model_path(name), tweets) for name in list_bundled_models()}
    results["Detoxify"] = measure_resource_usage("pipeline", DETOXIFY, tweets[::DETOXIFY_STRIDE])
    with tempfile.TemporaryDirectory() as directory:
        write_int8_detoxify(Path(directory))
        results["Detoxify, int8 ONNX"] = measure_resource_usage("int8", directory, tweets[::DETOXIFY_STRIDE])
    results["alt-profanity-check"] = measure_resource_usage("profanity", "", tweets)

    rows = [(metric, *(f"{result[metric]:,.1f}" for result in results.values())) for metric in results["Detoxify"]]
    rates = {name: result["texts a second"] for name, result in results.items()}
    rows += [(f"times {name}", *(f"{rate / rates[name]:,.1f}" for rate in rates.values())) for name in BASELINES]
    print(format_markdown_table(["OLID test", *results], rows))


if __name__ == "__main__":
    main()
