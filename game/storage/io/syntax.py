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


def normalize(source: str) -> str:
    """The text with plain forms for full-width ones, and quotes round words of other scripts.

    Quoted text and comments are left as they are.
    """
    return source if source.isascii() else PIECE.sub(_normalize_piece, source)


def _normalize_piece(piece: re.Match[str]) -> str:
    if piece.lastgroup != "word" or piece[0].isascii():
        return piece[0]
    return " ".join(map(_normalize_word, re.split(r"[\s\u200b\ufeff]", piece[0])))


def _normalize_word(word: str) -> str:
    if (normalized := unicodedata.normalize("NFKC", word)).isascii():
        return normalized
    is_name = all(unicodedata.category(letter)[0] in "LMN" or letter in "-_" for letter in word)
    return f'"{word}"' if is_name else word
