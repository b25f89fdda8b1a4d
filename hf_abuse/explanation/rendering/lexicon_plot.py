"""Plots the lexicon as mean against standard deviation, with a panel for each channel."""

from pathlib import Path

from matplotlib.figure import Figure

from hf_abuse.explanation.lexicon import Lexicon, PhraseStatistics
from hf_abuse.utils.strings import escape_control_characters

LABEL_HEIGHT = 0.04  # in units of the vertical axis


def plot_lexicon(lexicon: Lexicon, path: Path) -> None:
    widths = sorted({phrase.n for phrases in lexicon for phrase in phrases}) or [1]
    figure = Figure(figsize=(5 * len(widths), 5), layout="constrained")
    panels = figure.subplots(1, len(widths), sharex=True, sharey=True, squeeze=False)[0]
    series = [
        ("other", lexicon.candidates, "#c8c8c8", False),
        ("inherently offensive", lexicon.inherent, "#d55e00", True),
        ("context-dependent", lexicon.context_dependent, "#0072b2", True),
    ]
    for n, panel in zip(widths, panels, strict=True):
        for name, all_phrases, color, has_labels in series:
            phrases = [phrase for phrase in all_phrases if phrase.n == n]
            panel.scatter([item.deviation for item in phrases], [item.mean for item in phrases], 14, color, label=name)
            for phrase in _select_labelled_phrases(phrases) if has_labels else []:
                label, point = escape_control_characters(phrase.phrase), (phrase.deviation, phrase.mean)
                panel.annotate(label, point, (4, 2), textcoords="offset points", size=8, parse_math=False)
        panel.set(title=f"{n}-grams", xlabel="standard deviation", ylabel="mean attention, corrected for length")
        panel.margins(x=0.2)
        panel.label_outer()
    figure.legend(*panel.get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=130)


def _select_labelled_phrases(phrases: list[PhraseStatistics]) -> list[PhraseStatistics]:
    """Select, in rank order, the phrases whose labels do not overlap vertically."""
    selected: list[PhraseStatistics] = []
    for phrase in phrases:
        if all(abs(phrase.mean - other.mean) >= LABEL_HEIGHT for other in selected):
            selected.append(phrase)
    return selected
