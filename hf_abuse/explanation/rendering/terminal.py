"""Renders highlighted text for a terminal."""

from collections.abc import Iterable

from hf_abuse.outputs import Explanation, Span

from .segments import iter_segments

_BACKGROUND_COLORS = (224, 217, 210, 203)  # light to saturated red, in the 256-color palette


def format_explanation(explanation: Explanation, use_color: bool) -> str:
    """Return the flag and the highlighted text on one line."""
    status = "flagged" if explanation.flagged else ""
    return f"{status:9}{highlight_spans(explanation.text, explanation.spans, use_color)}"


def highlight_spans(text: str, spans: Iterable[Span], use_color: bool) -> str:
    """Return `text` on one line. Without color, each span is enclosed in «guillemets»."""
    parts = []
    for segment, weight in iter_segments(text, spans):
        segment = segment.replace("\n", " ")  # otherwise a post could imitate another row
        if weight is None:
            parts.append(segment)
        elif use_color:
            background = _BACKGROUND_COLORS[min(int(weight * len(_BACKGROUND_COLORS)), len(_BACKGROUND_COLORS) - 1)]
            parts.append(f"\x1b[30;48;5;{background}m{segment}\x1b[0m")
        else:
            parts.append(f"«{segment}»")
    return "".join(parts)
