"""The rules that editions share, one topic a module."""
