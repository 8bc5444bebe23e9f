"""Puts a word into a hint so that it can be typed or pasted as it stands."""

import os
import shlex
from subprocess import list2cmdline


def quoted(word: object) -> str:
    """Command Prompt knows only double quotes, and those work in every shell unless the word needs more."""
    text = str(word)
    if os.name == "nt":
        return f'"{text}"' if set(text) & set("&|<>^(),;") and '"' not in text else list2cmdline([text])
    return f'"{text}"' if " " in text and not set(text) & set('"$`\\!') else shlex.quote(text)
