# yaml-language-server: $schema=campaign.schema.json
# A Starfaring campaign. This file is the truth: change anything in it, then run `sfprint print`.
# It holds the GM’s secrets, so keep it from the players. `sfprint check` finds any slip that you make.
format: 1
name: Siege

# What it was rolled with; changing it rerolls nothing. Hazards and the dice of play use its seed.
recipe: {seed: siege, generator: 1, stars: 2, radius: 10, method: dice, ships: 1, scenario: attack}

# Overrule a default or the book, as in {wages: 20, rewards: {habitable: 15000}}.
house_rules: {}
print: {paper: a4, theme: classic}

# The players read this in their briefing. The interest is per cent, charged once.
homeworld:
  name: Montrose
  interest: 20
  lender: the Admiralty Mortgage Office
  description: >-
    The continents are living coral and grow a yard a year, which keeps the mapmakers and the lawyers in
    steady work. Every adult must spend one year as somebody else’s servant. The pairings are drawn from a hat
    and remembered for life.
  motive: The navy suspects that the Slish come from somewhere, and wants places crossed off the list.
  farewell: Should you be eaten, try to leave the ship somewhere obvious.
scenario: {type: attack, enemy: the Slish}

# Positions are [x, y, z], in parsecs from the Star Gate. A name and a position make a system.
# Anything may have `notes`, which players read once they know it, and a `secret`, which they never do.
cluster:
  radius: 10
  systems:
    - id: s01
      name: Naos Wells
      position: [2, -6, 2]
      stars: [{type: m-supergiant, subclass: 9}]
      planets:
        - {id: s01-1, type: terrestrial, gravity: 0.9, moons: 2, habitable: true, heavy_metals: false, look: 5981}
        - {id: s01-2, type: terrestrial, gravity: 1.1, moons: 1, habitable: false, heavy_metals: false, look: 234}
      life: null
      crystals: false
      description: >-
        The red sun is so large that it has stopped being an object and become a direction. Two orbits are
        occupied, and none of them appears on any chart. The recording pen draws a line so straight that
        someone checks it is plugged in.
      scene:
        title: Soot
        situation: >-
          The old star has coughed, and the ship is black from end to end. The radiators are choked and the
          cabin is warming. The soot glitters with very small diamond dust.
        choice: Go out and sweep it into bags, or shake it off with a jolt that breaks 200 mc. of crockery.
        save: physique
        roll: the sweep.
        stake: Success bags 800 mc. of abrasive. Failure costs 1d3 Health in heatstroke, and two turns.
      look: 4613
    - id: s02
      name: Tiller
      position: [-3, -8, 1]
      stars: [{type: m-supergiant, subclass: 7}, {type: white-giant}]
      planets: []
      life: {level: high-technology, basis: carbon, shape: mammalian, habitat: a raft woven from its own ancestors}
      crystals: false
      description: >-
        A crimson supergiant smoulders across half the sky like a city burning behind a hill. If there were
        ever planets here, somebody has called for them. Something out there is using energy, and using more
        of it since you arrived.
      scene:
        title: Are We There Yet?
        situation: >-
          The mammals believe that they are on a voyage, and that a pilot will come out to meet them at the
          end. They have not moved in ten thousand years. They have started packing.
        choice: Break the news, or play the pilot, say “not far now” and take +1 on this contact roll only.
        save: mentality
        roll: whoever breaks the news.
        stake: Success gives +2 on the contact roll and their ancient log, worth 1,000 mc. Failure gives −2.
      look: 1315

# Crystal ratings are in thousands of standards, and money is in megacredits.
ships:
  - id: jack-snipe
    name: Jack Snipe
    bions: 6
    warp: 2
    brahma: {natural: 11, rating: 11, tuned: false}
    shiva: {natural: 8, rating: 8, tuned: false}
    vishnu: {natural: 12, rating: 12, tuned: false}
    equipment: []
    cash: 13000
    loan: {principal: 50000, owed: 60000}
    past: >-
      She followed the harvest from world to world with a gang of fruit pickers. A case of champagne is bolted
      under the helm, marked for the day she makes a profit.
    look: 2213
    crew:
      - id: jack-snipe-1
        name: Shreya Das
        kind: human
        sex: female
        occupation: Engineer
        mentality: 130
        psi: 5
        psi_use: 4
        psi_recovery: 2
        physique: 4
        health: 4
        money: 0
        equipment: []
        quirk: Gets spacesick only when the ship is still.
        look: 4007
      - id: jack-snipe-2
        name: Stjepan Huamán
        kind: human
        sex: male
        occupation: Astrogator
        mentality: 60
        psi: 10
        psi_use: 1
        psi_recovery: 2
        physique: 13
        health: 7
        money: 0
        equipment: []
        quirk: Answers questions with old proverbs.
        look: 6747
      - id: jack-snipe-3
        name: Burak Fuimaono
        kind: human
        sex: male
        occupation: Medic
        mentality: 80
        psi: 8
        psi_use: 6
        psi_recovery: 3
        physique: 7
        health: 7
        money: 0
        equipment: []
        quirk: Starts bad news with a little cough.
        look: 4495
      - id: jack-snipe-4
        name: Amani Chande
        kind: human
        sex: neuter
        occupation: Surveyor
        mentality: 43
        psi: 10
        psi_use: 3
        psi_recovery: 2
        physique: 7
        health: 13
        money: 0
        equipment: []
        quirk: Owes money under three different names.
        look: 632
      - id: jack-snipe-5
        name: Chioma Manalo
        kind: human
        sex: female
        occupation: Captain
        mentality: 140
        psi: 7
        psi_use: 2
        psi_recovery: 1
        physique: 10
        health: 13
        money: 0
        equipment: []
        quirk: Cannot keep a secret past lunchtime.
        look: 6501
      - id: jack-snipe-6
        name: Thulani Seumanu
        kind: human
        sex: male
        occupation: Gunner
        mentality: 80
        psi: 14
        psi_use: 3
        psi_recovery: 6
        physique: 9
        health: 8
        money: 0
        equipment: []
        quirk: Remembers every birthday and every slight.
        look: 6569

# Each gives the dice for its members’ attributes.
species:
  - id: nyrorai
    name: Nyrorai
    home: s02
    basis: carbon
    shape: mammalian
    mentality: "3d6x10+20"
    psi: "3d6"
    psi_use: "1d6"
    psi_recovery: "1d3"
    physique: "2d6+6"
    health: "2d6+6"
    tongue: 2
    body: They are small and golden-furred, with enormous eyes and ears that fold away during bad news.
    custom: They do everything important twice, the first time as a joke.
    wants: music, in bulk
    taboo: weapons carried out of sight
    look: 2232

# Ships that the GM runs. They get no folder among the players’.
opponents:
  - id: slish-1
    name: Slish 1
    bions: 0
    warp: 0
    brahma: {natural: 0, rating: 0, tuned: false}
    shiva: {natural: 5, rating: 5, tuned: false}
    vishnu: {natural: 4, rating: 4, tuned: false}
    equipment: []
    cash: 0
    loan: {principal: 0, owed: 0}
    flown_by: slish
    look: 5705
