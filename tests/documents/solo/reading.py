"""Reads a solo book's PDF back, knowing nothing of how it was made."""

import re
from typing import NamedTuple

import pypdfium2

from sfprint.documents.solo.pages import solo_book
from sfprint.starfaring.story.laying import with_story
from tests.pages import pdf_of, reader, rolled

TURN_TO = re.compile(r"[Tt]urn to (\d+)")
_STAR = re.compile(r"^(.+?)( !)? +(-?\d+) +(-?\d+) +(-?\d+) +[\d.]+ +(\d+) +□ ?□ ?□ +(\d+)$", re.MULTILINE)


class Star(NamedTuple):
    position: tuple
    unstable: bool
    turns: int
    entry: int


def campaign_of(seed, stars=30, rules=None):
    return with_story(rolled(seed, rules, stars=stars))


def _plain(text):
    return text.replace("\r", "").replace("\ufffe", "-").replace("\x02", "-").replace("−", "-").replace("\xa0", " ")


class PrintedBook:
    """`entries` and `pages` are by number. `links` are the words of each link, with the place that it leads to."""

    def __init__(self, campaign, **options):
        self.pdf = pdf_of(lambda sheet: solo_book(campaign, sheet), **options)
        file = reader(self.pdf)
        places = {
            name: (file.get_destination_page_number(place), float(place.top))
            for name, place in file.named_destinations.items()
        }
        self.places = set(places)
        starts = sorted((int(name[1:]), *at) for name, at in places.items() if re.fullmatch(r"e\d+", name))
        self.pages = {number: page for number, page, _ in starts}
        with pypdfium2.PdfDocument(self.pdf) as document:
            pages = [page.get_textpage() for page in document]
            front = [_plain(page.get_text_range()) for page in pages[: starts[0][1]]]
            self.entries = dict(self._entries(pages, starts, document[0].get_height() * 0.928))
            self.links = [
                (_plain(pages[at].get_text_bounded(*_box(link["/Rect"]))).strip(" .;"), link["/Dest"])
                for at, page in enumerate(file.pages)
                for link in (annotation.get_object() for annotation in page.get("/Annots", ()))
            ]
        self.first_page, log = " ".join(front[0].split()), "\n".join(front[1:])
        self.stars = {
            name: Star(tuple(map(int, at)), bool(mark), int(turns), int(entry))
            for name, mark, *at, turns, entry in _STAR.findall(log)
        }
        tracks = log.split("Each box has a count")[:2]
        self.boxes = {
            space: {int(turn): int(entry) for turn, entry in re.findall(r"□ *(\d+) → ?(\d+)", track)}
            for space, track in zip(("subspace", "normal"), tracks, strict=True)
        }
        self.words = set(re.findall(r"□ ([A-Z]{4,})", log))

    @staticmethod
    def _entries(pages, starts, head):
        for (number, page, top), (_, last, bottom) in zip(starts, [*starts[1:], (0, starts[-1][1], 0)], strict=True):
            parts = (
                pages[at].get_text_bounded(top=top if at == page else head, bottom=bottom if at == last else 0)
                for at in range(page, last + 1)
            )
            printed, _, text = " ".join(_plain(" ".join(parts)).split()).partition(" ")
            assert printed == str(number)
            yield number, text

    def rule(self, title):
        return next(text for text in self.entries.values() if text.startswith(title))

    def leads(self, number):
        return set(map(int, TURN_TO.findall(self.entries[number])))

    def reached(self):
        """From the first page, by way of the log where an entry says so."""
        listed = {star.entry for star in self.stars.values()}
        listed |= {entry for boxes in self.boxes.values() for entry in boxes.values()}
        found, waiting = set(), list(map(int, TURN_TO.findall(self.first_page)))
        while waiting:
            if (number := waiting.pop()) not in found:
                found.add(number)
                waiting += self.leads(number) | (listed if "its number in The Stars" in self.entries[number] else set())
        return found


def _box(rectangle):
    left, one, right, other = map(float, rectangle)
    middle = (one + other) / 2
    return left + 1, middle - 2, right - 1, middle + 2
