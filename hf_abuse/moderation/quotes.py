"""Finds the parts of a reply that quote its parent post."""

import re

from .words import WordSplitter

MIN_INLINE_WORDS = 2  # one word in quotation marks is as likely to be sarcasm as a quote
MIN_FRAGMENT_WORDS = 3  # shorter fragments of the parent could be spliced into new abuse

_QUOTE = re.compile(
    r"""
    ^[ \t]*+(?:>|&gt;)(?:[ \t>]|&gt;)*+(?P<line>.*)
    | \[quote[^\[\]]*+\](?P<bbcode>(?s:(?!\[/?quote).)*+)\[/quote\]
    | <(?:blockquote|q)\b[^<>]*+>(?P<html>(?s:(?!</?(?:blockquote|q)\b).)*+)</(?:blockquote|q)>
    | (?<=\s)(?:>|&gt;)[ ](.+)
    | ["“”„«»「『]([^"“”„«»「」『』]++)["“”«»」』]
    | &quot;((?:(?!&quot;).)++)&quot;
    | (?<!\w)['‘]((?:[^'‘’\n]|(?<=\w)['’](?=\w))++)['’](?!\w)
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_ELEMENT_GROUPS = ("bbcode", "html")
_SENTENCE = re.compile(r"(?:[^\n.!?…。！？]|[.!?](?=\w))++[.!?…。！？]*+")


def find_quoted_ranges(text: str, context: str, splitter: WordSplitter) -> list[tuple[int, int]]:
    """Return the character ranges of `text` that are marked as quotes and occur in `context`.

    Normalized words are compared, so case, punctuation and markup may differ. If a quote as a whole is not in
    `context`, each of its sentences is looked up.
    """
    if not (groups := _group_adjacent_quotes(text)):
        return []

    def join_words(part: str) -> str:
        """Return the words of `part`, with a space before and after each."""
        words = [word for word in splitter.encode_texts([part])[0].tokens if len(word) > 1 or word.isalnum()]
        return " ".join(["", *words, ""])

    context_words = join_words(context)
    context_sentences: set[str] = set()
    ranges = []
    for quotes in groups:
        words = join_words("\n".join(quote[quote.lastindex or 0] for quote in quotes))
        min_word_count = 1 if quotes[0].lastgroup or words == context_words else MIN_INLINE_WORDS
        if words.count(" ") > min_word_count and words in context_words:
            # An element's tags are scored: their attributes are arbitrary text that is not from `context`.
            ranges += [quote.span(quote.lastgroup if quote.lastgroup in _ELEMENT_GROUPS else 0) for quote in quotes]
            continue
        context_sentences = context_sentences or set(map(join_words, _SENTENCE.findall(context)))
        for quote in quotes:
            for sentence in _SENTENCE.finditer(text, *quote.span(quote.lastindex or 0)):
                words = join_words(sentence[0])
                is_fragment = words.count(" ") > MIN_FRAGMENT_WORDS and words in context_words
                if is_fragment or (words.strip() and words in context_sentences):
                    ranges.append(sentence.span())
    return ranges


def _group_adjacent_quotes(text: str) -> list[list[re.Match[str]]]:
    groups: list[list[re.Match[str]]] = []
    for quote in _QUOTE.finditer(text):
        if not groups or text[groups[-1][-1].end() : quote.start()].strip():
            groups.append([])
        groups[-1].append(quote)
    return groups
