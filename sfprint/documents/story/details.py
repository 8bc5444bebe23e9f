"""The small print that each style of handout has in `props.html`."""

from collections.abc import Iterator, Sequence

from sfprint.errors import UserError, suggest
from sfprint.files.yaml.reading import YamlFile
from sfprint.starfaring.story.models import Handout, Style

DETAILS: dict[Style, tuple[str, ...]] = {
    "deed": ("preamble", "subject", "issuer", "left", "right", "seal", "motto", "signed", "countersigned"),
    "telegram": ("from", "sent", "took", "charge", "stamp", "stamp_note", "small_print"),
    "letter": ("place", "closing", "signed", "postscript", "address", "stamp", "postmark", "year", "mark"),
    "log": ("keeper", "folio"),
    "plot": ("taken", "band", "trace", "reading", "remark", "suns", "parsecs"),
    "inscription": ("script", "remark"),
    "notice": ("issuer", "reward", "stamp", "stamp_note", "small_print"),
    "picture": ("subject", "credit", "suns"),
    "rumour": ("from",),
}


def detail_key(typed: str) -> str:
    return typed.strip().lower()


def unprinted_details(handouts: Sequence[Handout], file: YamlFile, own_templates: str) -> Iterator[UserError]:
    """A campaign's own templates, whose text this is given, may print any key that they name."""
    for at, handout in enumerate(handouts):
        known = DETAILS[handout.style]
        for typed, words in handout.details.items():
            key = detail_key(typed)
            named = any(use in own_templates for use in (f'"{key}"', f"'{key}'", f"details.{key}"))
            if words and key not in known and not named:
                cause = f"The {handout.style} style has no detail called “{typed}”, so the prop is printed without it."
                yield UserError(cause, suggest(key, known), file.place(("handouts", at, "details", key)))
