"""The files that ship with sfprint."""

from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries these inside the package; a checkout keeps them beside it.
_ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = _ASSETS / "templates"
FONTS = _ASSETS / "fonts"


def packaged_yaml(name: str, *, typed: bool = True) -> Any:
    """One of our own data files, by its path in the package. Untyped, every scalar stays text."""
    import yaml

    kind = "SafeLoader" if typed else "BaseLoader"
    return yaml.load((PACKAGE / name).read_bytes(), getattr(yaml, f"C{kind}", getattr(yaml, kind)))
