from .kits import KitPrinter as KitPrinter
from .kits import PrintedKit as PrintedKit
from .kits import write_record as write_record
from .truces import Truce as Truce
from .truces import truce as truce
from .turns import OrionsGame as OrionsGame
from .turns import Record as Record
from .turns import Turn as Turn
