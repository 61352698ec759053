"""The play-out kernel, and the search that `expert` plays by."""
