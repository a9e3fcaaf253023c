"""The site's few lines of templating."""

import re
from collections.abc import Mapping

from hangman_tools.paths import SITE


def fill(template: str, values: Mapping[str, str]) -> str:
    """Replace each {{name}} by its value, and each {{parts/file.html}} by that file."""

    def value(match: re.Match[str]) -> str:
        name = match[1]
        if name.startswith("parts/"):
            return fill((SITE / name).read_text(encoding="utf-8"), values)
        return values[name]

    return re.sub(r"\{\{([\w./-]+)\}\}", value, template)
