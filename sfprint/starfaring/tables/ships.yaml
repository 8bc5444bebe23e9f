# From Starfaring’s rules for ships, combat and hazards, except where marked as ours.
# Standards a turn at warp 1, 2, ... in normal space. Subspace costs 1,000 at warp 1 and doubles with each warp.
normal_power: [100, 200, 400, 600, 800]
hit_location:
  dice: 1d6
  rows: [[1, 1, brahma], [2, 2, shiva], [3, 3, vishnu], [4, 4, warpengine], [5, 5, crew], [6, 6, computers]]
module_hit:
  dice: 1d6
  rows:
    - [1, 1, astrogation]
    - [2, 2, gunnery]
    - [3, 3, library]
    - [4, 4, research]
    - [5, 5, life-support]
    - [6, 6, central-processor]
normal_hazards:
  dice: 2d6
  rows:
    - [2, 4, slish]
    - [5, 5, supernova]
    - [6, 6, malfunction]
    - [7, 7, meteor]
    - [8, 9, radiation]
    - [10, 12, slish]
subspace_hazards:
  dice: 2d6
  rows: [[2, 2, berserker], [3, 4, kthulhu], [5, 9, derbis], [10, 11, kthulhu], [12, 12, berserker]]
# Ours: who is found aboard a used ship.
crew:
  dice: 1d100
  rows: [[1, 80, human], [81, 90, android], [91, 100, robot]]
# The bions are the book’s. The rest is ours: how many crystals of 3d6 each has in parallel, and its engine.
large_ships:
  warship: {title: Warship, bions: 1d5x100, warp: 1d6, brahma: 4, shiva: 2, vishnu: 2}
  colony-ship: {title: Colony ship, bions: "100", warp: 1d3, brahma: 3, shiva: 0, vishnu: 2}
# Ours: what an android’s implant turns out to be.
implants:
  dice: 1d6
  rows:
    - [1, 1, Night eyes]
    - [2, 2, Skull radio]
    - [3, 3, Arm gun]
    - [4, 4, Armoured skin]
    - [5, 5, Sealed lungs]
    - [6, 6, Steel muscles]
