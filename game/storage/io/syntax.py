"""Tells quoted text from the rest of a TOML or JSON file. It parses nothing.

tomllib and json set no limits, tell no value's line, and refuse the full-width forms and bare
names in other scripts that the game's files allow. One pattern serves all three.
"""

import re
import unicodedata

# A closing quote is optional, so that an unclosed string is never scanned twice.
PIECE = re.compile(
    r'''(?P<text>"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?)"""
    r"""|(?P<comment>\#[^\n]*+)"""
    r"""|(?P<word>[^ \t\n"'\#\[\]{}.,:=]++)"""
    r"""|(?P<mark>[\[\]{}.,:=])""",
    re.S,
)


def narrowed(source: str) -> str:
    """Outside quotes, full-width forms become plain and a word in another script is quoted."""
    return source if source.isascii() else PIECE.sub(_narrow, source)


def _narrow(piece: re.Match[str]) -> str:
    if piece.lastgroup != "word" or piece[0].isascii():
        return piece[0]
    return " ".join(map(_narrow_word, re.split(r"[\s\u200b\ufeff]", piece[0])))


def _narrow_word(word: str) -> str:
    if (narrow := unicodedata.normalize("NFKC", word)).isascii():
        return narrow
    is_name = all(unicodedata.category(letter)[0] in "LMN" or letter in "-_" for letter in word)
    return f'"{word}"' if is_name else word
