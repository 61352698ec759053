"""One game from its spec to its result, with no screen."""
