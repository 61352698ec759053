"""The screens that put a table together."""
