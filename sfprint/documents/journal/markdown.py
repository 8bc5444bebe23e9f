"""The journal as Markdown, for a wiki or a notes app."""

import re
from collections.abc import Iterator
from itertools import groupby

from sfprint.campaign.record.journal import Account, Chapter, Journal
from sfprint.campaign.record.narration import Passage

_MARKS = re.compile(r"[\\`*_\[\]<>#|~&$]")
_LIST_MARK = re.compile(r"^(\d+(?=[.)] )|(?=[-+=]))")  # at a paragraph's start
# In a note these would let HTML, a fetched picture or a link through, none of which the pages allow either.
_MARKS_IN_NOTES = re.compile(r"(\\*)(<|\[(?![ xX]\] ))")


def _plain(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(text.split()))


def _note(note: Passage, several: bool) -> str:
    label = " ".join(filter(None, ("Secret" if note.secret else "", _plain(note.ship) if several else "")))
    safe = _MARKS_IN_NOTES.sub(lambda mark: "\\" * (len(mark[1]) | 1) + mark[2], note.text)
    lines = [
        *([f"**{label}**", ""] if label else []),
        *re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", safe).strip().splitlines(),
    ]
    return "\n".join(f"> {line}".rstrip() for line in lines)


def _sentence(passage: Passage) -> str:
    text = f"**{_plain(passage.title)}** " * bool(passage.title) + _plain(passage.text)
    figures = f" *({_plain('; '.join(passage.figures))})*" if passage.figures else ""
    if passage.secret:
        return f"*(GM: {text})*{figures}"
    return (f"**{text}**" if passage.kind in ("death", "loan") else text) + figures


def _accounts(account: Account, several: bool) -> str:
    rows = [("Cash brought forward", account.opening), *account.items, ("Cash in hand", account.closing)]
    title = f"Accounts of {_plain(account.ship)}" if several else "Accounts"
    head = f"| {title} | mc. |\n|---|--:|\n"
    return head + "\n".join(f"| {_plain(text)} | {amount:,} |" for text, amount in rows)


def _chapter(chapter: Chapter, several: bool) -> Iterator[str]:
    yield f"## Session {chapter.number}{f': {_plain(chapter.title)}' if chapter.title else ''}"
    if chapter.date:
        yield f"*{_plain(chapter.date)}*"
    for (day, ship, noted), run in groupby(chapter.story, key=lambda told: (told.day, told.ship, told.kind == "note")):
        if noted:
            yield from (_note(note, several) for note in run)
            continue
        when = ", ".join(filter(None, (f"Day {day:,}" if day else "", _plain(ship) if several else "")))
        paragraph = " ".join([*([f"**{when}.**"] if when else []), *map(_sentence, run)])
        yield _LIST_MARK.sub(r"\1\\", paragraph)
    yield from (_accounts(account, several) for account in chapter.accounts)


def journal_markdown(journal: Journal) -> str:
    ships = {passage.ship for chapter in journal.chapters for passage in chapter.story} - {""}
    title = f"{journal.campaign}: {f'the log of {journal.ship}' if journal.ship else 'the GM’s journal'}"
    blocks = [block for chapter in journal.chapters for block in _chapter(chapter, len(ships) > 1)]
    return "\n\n".join([f"# {_plain(title)}", *(blocks or ["Nothing has been recorded yet."])]) + "\n"
