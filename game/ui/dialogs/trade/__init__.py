"""Composing, showing and answering offers."""
