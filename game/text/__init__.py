"""Messages, names, sums and narration, in any language and for any screen."""
