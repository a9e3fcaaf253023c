"""Respelling running text. The build uses it too, so it needs no word source."""

import re


def respell(text: str, forms: dict[str, str]) -> str:
    """Each word that has another form gets it, and keeps its capital."""

    def form_of(found: re.Match[str]) -> str:
        form = forms.get(found[0].lower(), "")
        return (form.capitalize() if found[0].istitle() else form) or found[0]

    return re.sub("[A-Za-z]+", form_of, text)
