"""Messages, names, sums and narration, in any language and for any screen."""

LANGUAGES = ("en", "ru", "ja")
"""Each has a folder under assets/locales. English comes first."""
