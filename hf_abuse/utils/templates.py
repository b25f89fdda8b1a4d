"""The Jinja environment for every page and card."""

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape


def create_environment(package: str) -> Environment:
    """Load from the `templates` directory of `package`. Values in `*.html.jinja` templates are escaped."""
    return Environment(
        loader=PackageLoader(package),
        autoescape=select_autoescape(["html.jinja"]),
        undefined=StrictUndefined,
        trim_blocks=True,
    )
