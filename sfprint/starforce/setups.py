"""What every kit's set-up has, and the two kits that need little more."""

from typing import Any, Literal

from sfprint.files.models.fields import Model
from sfprint.starforce.maps import StarMap

FORMAT = 1
SIDES = ("Aquila", "Boötes", "Cygnus", "Draco", "Eridanus")


class Setup(Model):
    format: int = FORMAT
    kit: str
    seed: str | None = None

    @property
    def data(self) -> dict[str, Any]:
        """As its file and --json give it, with the long list of systems last."""
        data = self.model_dump(mode="json", exclude_none=True)
        return dict(sorted(data.items(), key=lambda entry: entry[0] == "map"))


class MapSetup(Setup):
    kit: Literal["map"] = "map"
    map: StarMap


class LedgerSetup(Setup):
    kit: Literal["ledger"] = "ledger"
    players: int
    years: int
    map: StarMap | None = None
