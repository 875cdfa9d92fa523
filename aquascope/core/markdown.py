"""Words in a Markdown file, where they can add no markup."""

import re

_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|^[#>+=-]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )|#$")
_TAGS = re.compile(r"<(?![ \d])|&(?=#?\w+;)")


def markdown_text(text: str) -> str:
    words = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _TAGS.sub(lambda found: "&lt;" if found[0] == "<" else "&amp;", words)
