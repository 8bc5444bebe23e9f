# From Starfaring’s tables of star types, planets and life. A row is: lowest roll, highest roll, result.
stars:
  dice: 1d1000-1
  rows:
    - [0, 25, o]
    - [26, 75, b]
    - [76, 150, a]
    - [151, 225, f]
    - [226, 275, g]
    - [276, 350, k]
    - [351, 500, m]
    - [501, 550, white-giant]
    - [551, 700, red-giant]
    - [701, 760, b-supergiant]
    - [761, 780, f-supergiant]
    - [781, 820, g-supergiant]
    - [821, 840, k-supergiant]
    - [841, 900, m-supergiant]
    - [901, 950, white-dwarf]
    - [951, 960, black-dwarf]
    - [961, 970, nebula]
    - [971, 985, dust-cloud]
    - [986, 995, nova]
    - [996, 999, black-hole]
# The book’s two dice (single or multiple, then how many, with 1 read as 2) as one of twelve sides.
multiples:
  dice: 1d12
  rows: [[1, 6, 1], [7, 8, 2], [9, 9, 3], [10, 10, 4], [11, 11, 5], [12, 12, 6]]
# Likewise the die for the type and the second die for belts and super-Jovians.
planets:
  dice: 1d36
  rows:
    - [1, 4, airless]
    - [5, 6, asteroid-belt]
    - [7, 12, sub-terrestrial]
    - [13, 18, terrestrial]
    - [19, 24, super-terrestrial]
    - [25, 30, gas-giant]
    - [31, 35, jovian]
    - [36, 36, super-jovian]
life:
  dice: 1d100-1
  rows:
    - [0, 50, none]
    - [51, 80, non-intelligent]
    - [81, 87, pre-industrial]
    - [88, 91, pre-atomic]
    - [92, 94, high-technology]
    - [95, 95, united-world]
    - [96, 98, interplanetary]
    - [99, 99, interstellar]
basis:
  dice: 1d1000-1
  rows:
    - [0, 450, carbon]
    - [451, 650, methane]
    - [651, 750, chlorine]
    - [751, 850, silicon]
    - [851, 950, robotic]
    - [951, 990, ectoplasm]
    - [991, 999, energy]
shape:
  dice: 1d1000-1
  rows:
    - [0, 83, bacterial]
    - [84, 166, amoeboid]
    - [167, 220, fungoid]
    - [221, 300, vegetable]
    - [301, 383, insectoid]
    - [384, 466, arachnoid]
    - [467, 549, ichthyoid]
    - [550, 700, reptilian]
    - [701, 755, avian]
    - [756, 839, tentacled]
    - [840, 910, mammalian]
    - [911, 999, humanoid]
# Gravity is the book’s, in tenths of Earth’s, and so is the size of a giant’s largest moon. The counts are ours.
worlds:
  airless: {}
  asteroid-belt: {}
  sub-terrestrial: {gravity: [3, 8], moons: 1d6-4}
  terrestrial: {gravity: [8, 15], moons: 1d6-3}
  super-terrestrial: {gravity: [9, 40], moons: 1d6-3}
  gas-giant: {moons: 2d6, largest: [airless, airless, sub-terrestrial]}
  jovian: {moons: 3d6, largest: [airless, sub-terrestrial]}
  super-jovian: {moons: 4d6, largest: [airless, sub-terrestrial, terrestrial, super-terrestrial]}
