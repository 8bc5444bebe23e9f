"""Last touches to a PDF's objects, where WeasyPrint leaves something out."""

import re
from typing import Any

from sfprint.press.ownership import RECIPE


def _dictionaries(pdf: Any) -> list[dict[str, Any]]:
    return [item for item in pdf.objects if isinstance(item, dict)]


def _close_up_headings(pdf: Any) -> None:
    """PDF/UA wants the first heading at level 1, and no level skipped."""
    open_levels: list[str] = []
    for element in _dictionaries(pdf):
        if re.fullmatch(r"/H\d", level := str(element.get("S"))):
            open_levels = [*(above for above in open_levels if above < level), level]
            element["S"] = f"/H{len(open_levels)}"


def _set_trim(page: Any, bleed: float) -> None:
    """WeasyPrint forgets the zoom here."""
    left, top, right, bottom = page["BleedBox"] = page["MediaBox"]
    page["TrimBox"] = type(page["MediaBox"])([left + bleed, top + bleed, right - bleed, bottom - bleed])


def _keep_our_ticks(pdf: Any) -> None:
    """Asked to draw the fields afresh, poppler shows no tick. Only a field that comes filled in has need of it."""
    if not any(item.get("FT") == "/Ch" or getattr(item.get("V"), "string", "") for item in _dictionaries(pdf)):
        del pdf.catalog["AcroForm"]["NeedAppearances"]


def finish(recipe: str, document: Any, pdf: Any) -> None:
    if recipe:
        pdf.info[RECIPE] = type(pdf.info["Producer"])(recipe)
    if "AcroForm" in pdf.catalog:
        _keep_our_ticks(pdf)
    if "StructTreeRoot" in pdf.catalog:
        _close_up_headings(pdf)
    for page in (item for item in _dictionaries(pdf) if item.get("Type") == "/Page"):
        if bleed := -page["MediaBox"][0]:
            _set_trim(page, bleed)
