"""The `translation` stage: rule-based translations, which inherit the targets of their source rows.

It needs Debian's apertium-eng-spa, apertium-fr-es, apertium-spa-ita, apertium-es-pt and apertium-rus-ukr.
"""

import re
import subprocess
from pathlib import Path

import pandas as pd

from .workspace import Workspace

_MODES_FROM_SPANISH = {"fr": "es-fr", "it": "spa-ita", "pt": "es-pt_BR"}
_MARKUP = re.compile(
    r"@\w+|https?://\S+|[\s\[\]{}<>^$/\\*#@|~\x00-\x1f]+"
)  # characters that apertium's stream format reserves


def build_translations(workspace: Workspace) -> None:
    settings = workspace.recipe["translation"]
    rows = workspace.read_rows("corpora")
    rows = rows[(rows.split == "train") & rows.text.str.len().between(10, settings["max_characters"])]
    texts = rows.text.str.replace(_MARKUP, " ", regex=True).str.strip()
    texts = texts[texts.str.contains(r"\S\S")]
    rows = rows.loc[texts.index]
    english = pd.concat(
        group.sample(min(row_count, len(group)), random_state=0)
        for source, row_count in settings["rows"].items()
        for group in [texts[rows.source == source]]
    )
    translations = {"es": translate_texts(english, "eng-spa")}
    for language, mode in _MODES_FROM_SPANISH.items():
        translations[language] = translate_texts(translations["es"], mode)
    translations["uk"] = translate_texts(texts[rows.language == "ru"], "rus-ukr")
    translated = pd.concat(
        pd.DataFrame({"text": texts, "language": language, "parents": [[index] for index in texts.index]})
        for language, texts in translations.items()
    )
    workspace.write_rows("translation", workspace.drop_held_out(translated.assign(source="translation", split="train")))


def translate_texts(texts: pd.Series, mode: str) -> pd.Series:
    """Translate single-line texts in one call. A blank line between them ends each sentence."""
    pipeline = Path(f"/usr/share/apertium/modes/{mode}.mode").read_text().strip()
    if mode == "rus-ukr":  # its tagger crashes on common words, so the constraint grammar's first reading is used
        pipeline = re.sub(r"cg-proc -w ([^|]+)\| apertium-tagger [^|]+", r"cg-proc -w -1 -n \1", pipeline)
    command = f"set -o pipefail; set -- -n; apertium-destxt | {pipeline} | apertium-retxt"  # -n: no unknown-word marks
    process = subprocess.run(
        ["bash", "-c", command], input="\n\n".join(texts.tolist()), capture_output=True, encoding="utf-8", check=True
    )
    return pd.Series(
        [" ".join(re.sub("[#@*]", "", text).split()) for text in process.stdout.split("\n\n")], texts.index
    )
