"""Which hair style or head covering a subject wears."""

from sfprint.drawing.portraits.subject import PortraitSubject

# Male, female, neuter. A style keeps to one row, so that crewmates of different sexes cannot share it either.
_STYLES = (
    ("afro", "afro", "afro"),
    ("parted", "bob", "bowl"),
    ("peak", "long", "peak"),
    ("shaved", "bun", "shaved"),
    ("turban", "hijab", "hood"),
    ("locs", "braids", "locs"),
    ("horseshoe", "pixie", "pixie"),
    ("topknot", "headwrap", "topknot"),
    ("shag", "flick", "sweep"),
    ("flat-top", "ponytail", "crest"),
    ("flight-cap", "puffs", "flight-cap"),
    ("curls", "cornrows", "cornrows"),
)

EARS_COVERED = frozenset({"bob", "long", "hijab", "hood", "locs", "braids", "shag", "flick", "flight-cap"})
PILED_HIGH = frozenset({"bun", "turban", "topknot", "headwrap", "ponytail", "crest", "puffs", "hood"})
FITS_A_HELMET = frozenset(
    {"parted", "bob", "bowl", "peak", "shaved", "horseshoe", "pixie", "sweep", "flight-cap", "curls", "cornrows"}
)


def hair_style(subject: PortraitSubject) -> str:
    male, female, neuter = _STYLES[subject.variant]
    return {"male": male, "female": female}.get(subject.sex or "", neuter)
