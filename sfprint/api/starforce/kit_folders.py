"""A kit that has been printed."""

from pathlib import Path
from typing import NamedTuple

from sfprint.api.printed import PrintedDocument, document_at
from sfprint.files.yaml.reading import YamlFile
from sfprint.starforce.folders import SETUP_FILE


class KitFolder(NamedTuple):
    """Its `kind` is the name of a method of `KitPrinter`."""

    kind: str
    seed: str | None
    documents: list[PrintedDocument]
    spreadsheets: list[str]


def open_kit(folder: str | Path) -> KitFolder:
    folder = Path(folder)
    data = YamlFile.read(folder / SETUP_FILE).data
    setup = data if isinstance(data, dict) else {}
    documents = (document_at(folder, file.name) for file in sorted(folder.glob("*.pdf")))
    spreadsheets = [file.name for file in sorted(folder.glob("*.csv"))]
    return KitFolder(str(setup.get("kit")), setup.get("seed"), [each for each in documents if each.pages], spreadsheets)
