"""Renders an audit as one HTML page, which loads no resource and runs no script."""

import base64
import io
import warnings
from collections.abc import Mapping
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure

from hf_abuse.utils.strings import escape_control_characters
from hf_abuse.utils.templates import create_environment

from . import probes, summary


def render_audit(findings: Mapping[str, Any]) -> str:
    environment, models = create_environment(__package__), findings["models"]
    environment.filters["escape_controls"] = escape_control_characters
    plots = {
        "Precision against recall": _render_plot(models, {"recall": "Recall", "precision": "Precision"}),
        "Reliability": _render_plot(models, {"mean_score": "Score", "share": "Fraction of rows with the label"}),
    }
    return environment.get_template("audit.html.jinja").render(**findings, plots=plots, probes=probes, summary=summary)


@rc_context({"text.parse_math": False, "svg.fonttype": "none", "font.family": "sans-serif"})
def _render_plot(models: Mapping[str, Any], axis_titles: Mapping[str, str]) -> str:
    """Return a base64 SVG.

    :param axis_titles: The key in each curve, and the title, of the x axis and then the y axis.
    """
    (x_key, x_title), (y_key, y_title) = axis_titles.items()
    is_reliability = x_key == "mean_score"
    figure = Figure((5.2, 4.4), layout="constrained")
    axes = figure.add_subplot(xlim=(0, 1), ylim=(0, 1.02), xlabel=x_title, ylabel=y_title)
    axes.grid(alpha=0.25)
    lines, titles = [], []
    for name, findings in models.items():
        for label, curve in findings["curves"].items():
            lines += axes.plot(curve[x_key], curve[y_key], marker="o" if is_reliability else "")
            titles.append(escape_control_characters(f"{name[-40:]}: {label[:30]}"))
    if is_reliability:
        axes.plot([0, 1], [0, 1], color="grey", linestyle=":")
    axes.legend(lines, titles, fontsize="small")
    with warnings.catch_warnings(action="ignore"):  # about glyphs that the font lacks, which the browser renders
        figure.savefig(image := io.BytesIO(), format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()
