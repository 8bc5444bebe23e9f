"""Gives each system of a campaign a JPEG of twelve million pixels and about 5 MB."""

import random
import sys
from pathlib import Path

from PIL import Image

from sfprint.campaign.storage.saving import editing
from sfprint.starfaring.things import changed

folder = Path(sys.argv[1])
with editing(folder) as file:
    systems = [changed(system, image=f"{system.id}.jpg") for system in file.world.cluster.systems]
    for system in systems:
        grain = Image.frombytes("RGB", (1000, 750), random.Random(system.id).randbytes(3 * 1000 * 750))
        grain.resize((4000, 3000)).save(folder / system.image, quality=87)
    file.save(changed(file.world, cluster=changed(file.world.cluster, systems=tuple(systems))))
