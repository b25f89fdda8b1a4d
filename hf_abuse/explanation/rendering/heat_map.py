"""Renders explanations as one self-contained HTML page, after Figure 2 of the CNN-GRU+ATT paper."""

from collections.abc import Iterable, Iterator

from hf_abuse.outputs import Explanation
from hf_abuse.utils.strings import escape_control_characters
from hf_abuse.utils.templates import create_environment

from .segments import iter_segments


def render_heat_map(explanations: Iterable[Explanation], *, is_page: bool = True) -> Iterator[str]:
    """Yield the HTML incrementally, so that memory does not grow with the number of explanations.

    :param is_page: Whether to render a complete document, or only a table to embed.
    """
    template = create_environment(__package__).get_template("heat_map.html.jinja")
    functions = {"iter_segments": iter_segments, "escape_controls": escape_control_characters}
    return template.generate(functions, explanations=explanations, is_page=is_page)


class HeatMap:
    """A table of texts with their spans highlighted. It displays in a notebook, and `str()` returns an HTML page.

    :param explanations: The result of `Classifier.explain`.
    """

    def __init__(self, explanations: Iterable[Explanation]) -> None:
        self.explanations = list(explanations)

    def __str__(self) -> str:
        return "".join(render_heat_map(self.explanations))

    def _repr_html_(self) -> str:
        return "".join(render_heat_map(self.explanations, is_page=False))
