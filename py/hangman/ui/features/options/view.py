"""The preferences form."""

from hangman.model.preferences import Preferences
from hangman.model.site import Site
from hangman.ui.views.markup import View, fill, marked, options


def options_view(preferences: Preferences, site: Site, language: str) -> View:
    pictures = ((name, picture.title) for name, picture in site.pictures.items())
    return {
        "option-fields": marked(disabled=False),
        "language": marked(value=language),
        "theme": marked(value=preferences.theme),
        "spelling-choice": marked(value=preferences.spelling),
        "typing": marked(value=preferences.typing),
        "rack-layout": marked(value=preferences.rack),
        "picture-choice": fill(*options(pictures), value=preferences.picture),
        "sound": marked(value=preferences.sound),
    }
