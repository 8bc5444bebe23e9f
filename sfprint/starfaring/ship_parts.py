"""The parts of a ship that can be hit."""

from typing import Literal

CrystalName = Literal["brahma", "shiva", "vishnu"]
Module = Literal["astrogation", "gunnery", "library", "research", "life-support", "central-processor"]
Computer = Literal["master", Module]
ShipSystem = Literal[CrystalName, "warpengine", "crew", "computers"]
