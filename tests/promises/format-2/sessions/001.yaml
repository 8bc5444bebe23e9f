# One session of Starfaring, as sfprint play recorded it. It holds the GM’s secrets.
format: 2
events:
  - {type: start, title: First frost, date: "12 May", story: [{kind: log, text: "Session 1: First frost (12 May)"}]}
  - type: give
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: state.handouts.+, old: null, new: [h1]}
    story: [{kind: note, text: "“Policy of insurance” was added to the ship’s papers.", ship: hopeful-gazelle, clock: 0}]
  - type: set
    ship: hopeful-gazelle
    about: [hopeful-gazelle]
    effects:
      - {id: hopeful-gazelle, field: cash, old: 10000, new: 15000}
    story: [{kind: money, text: A legacy that never was, ship: hopeful-gazelle, clock: 0, amount: 5000}]
  - type: travel
    ship: hopeful-gazelle
    about: [s05]
    effects:
      - {id: hopeful-gazelle, field: state.space, old: home, new: subspace}
      - {id: hopeful-gazelle, field: state.position, old: [0, 0, 0], new: [-1, 2, 0]}
      - {id: hopeful-gazelle, field: state.clock, old: 0, new: 22}
      - {id: hopeful-gazelle, field: state.trail.+, old: null, new: [[0, 0, 0], [-1, 2, 0]]}
      - {id: hopeful-gazelle, field: state.subspace_turn, old: 0, new: 22}
      - {id: hopeful-gazelle, field: state.consorts.+, old: null, new: [lynx-v]}
      - {id: lynx-v, field: state.space, old: home, new: subspace}
      - {id: lynx-v, field: state.position, old: [0, 0, 0], new: [-1, 2, 0]}
      - {id: lynx-v, field: state.clock, old: 0, new: 22}
      - {id: lynx-v, field: state.trail.+, old: null, new: [[0, 0, 0], [-1, 2, 0]]}
      - {id: lynx-v, field: state.subspace_turn, old: 0, new: 22}
      - {id: lynx-v, field: state.consorts.+, old: null, new: [hopeful-gazelle]}
    story:
      - {kind: log, text: "Hopeful Gazelle and Lynx V agreed to fly in company, and to share what they found.", ship: hopeful-gazelle, clock: 0}
      - {kind: log, text: "Hopeful Gazelle and Lynx V agreed to fly in company, and to share what they found.", ship: lynx-v, clock: 0}
      - {kind: log, text: Left Aurelia by the Star Gate on trip 1., ship: hopeful-gazelle, clock: 0}
      - {kind: log, text: "Set course for Tamarind: 2.2 parsecs, 2.2 days at warp 1.", ship: hopeful-gazelle, clock: 0}
      - {kind: log, text: Left Aurelia by the Star Gate on trip 1., ship: lynx-v, clock: 0}
      - {kind: log, text: "Set course for Tamarind: 2.2 parsecs, 2.2 days at warp 1.", ship: lynx-v, clock: 0}
      - {kind: log, text: Reached Tamarind. Sensors count 4 planets., ship: hopeful-gazelle, clock: 22}
      - {kind: log, text: Reached Tamarind. Sensors count 4 planets., ship: lynx-v, clock: 22}
  - type: scene
    ship: hopeful-gazelle
    about: [hopeful-gazelle-1, s05]
    rolls: [{reason: Heitor Macedo needs 6 on Health, dice: "2d6+", faces: [5, 3], total: 8}]
    effects:
      - {id: hopeful-gazelle, field: cash, old: 15000, new: 16500}
      - {id: hopeful-gazelle, field: state.scenes.+, old: null, new: [{system: s05, title: The Flowering, trip: 1, contact: 0, turns_saved: 0}]}
    story:
      - kind: scene
        text: >-
          The Flowering. The reptiles of the second planet renew themselves once in seventy years, and the
          ship was in time for it. Heitor Macedo stood in the middle while a whole world changed colour, and
          has never managed to describe it. Luckily there is the film.
        ship: hopeful-gazelle
        clock: 22
      - {kind: money, text: "The Flowering, at Tamarind", ship: hopeful-gazelle, clock: 22, amount: 1500}
  - type: scene
    ship: lynx-v
    about: [lynx-v-3, s05]
    rolls:
      - {reason: Nell Catchpole needs 10 on Health, dice: "2d6+", faces: [5, 3], total: 8}
      - {reason: Health lost by Nell Catchpole, dice: "1d6", faces: [1], total: 1}
    effects:
      - {id: hopeful-gazelle, field: state.space, old: subspace, new: normal}
      - {id: hopeful-gazelle, field: state.clock, old: 22, new: 23}
      - {id: hopeful-gazelle, field: state.normal_turn, old: 0, new: 1}
      - {id: lynx-v, field: state.space, old: subspace, new: normal}
      - {id: lynx-v, field: state.clock, old: 22, new: 23}
      - {id: lynx-v, field: state.normal_turn, old: 0, new: 1}
      - {id: lynx-v, field: state.scenes.+, old: null, new: [{system: s05, title: The Flowering, trip: 1, contact: 0, turns_saved: 0}]}
      - {id: lynx-v-3, field: state.wounds, old: 0, new: 1}
      - {id: lynx-v-3, field: state.heals_at, old: 0, new: 32}
    story:
      - kind: scene
        text: >-
          The Flowering. The reptiles of the second planet renew themselves once in seventy years, and the
          ship was in time for it. Nell Catchpole filmed four seconds of glory and two hours of the inside of
          a drift, and had to be scrubbed.
        ship: lynx-v
        clock: 22
        figures: ["Nell Catchpole: Health −1"]
      - {kind: log, text: Waited 0.1 days in normal space., ship: lynx-v, clock: 23}
      - {kind: log, text: Waited 0.1 days in normal space., ship: hopeful-gazelle, clock: 23}
  - type: survey
    ship: hopeful-gazelle
    about: [s05]
    effects:
      - {id: hopeful-gazelle, field: state.clock, old: 23, new: 28}
      - {id: hopeful-gazelle, field: state.normal_turn, old: 1, new: 6}
      - {id: hopeful-gazelle, field: state.surveyed.+, old: null, new: [s05]}
      - {id: hopeful-gazelle, field: state.shares.+, old: null, new: [s05/hopeful-gazelle]}
      - {id: lynx-v, field: state.clock, old: 23, new: 28}
      - {id: lynx-v, field: state.normal_turn, old: 1, new: 6}
      - {id: lynx-v, field: state.surveyed.+, old: null, new: [s05]}
      - {id: lynx-v, field: state.shares.+, old: null, new: [s05/hopeful-gazelle]}
    story:
      - {kind: find, text: "Surveyed Tamarind: 4 planets (3 with heavy metals); non-intelligent life.", ship: hopeful-gazelle, clock: 28}
      - {kind: find, text: "Surveyed Tamarind: 4 planets (3 with heavy metals); non-intelligent life.", ship: lynx-v, clock: 28}
  - type: give
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: state.handouts.+, old: null, new: [h4]}
    story: [{kind: note, text: "“Collision plot” was added to the ship’s papers.", ship: hopeful-gazelle, clock: 28}]
  - type: home
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: cash, old: 16500, new: 17760}
      - {id: hopeful-gazelle, field: state.space, old: normal, new: home}
      - {id: hopeful-gazelle, field: state.position, old: [-1, 2, 0], new: [0, 0, 0]}
      - {id: hopeful-gazelle, field: state.clock, old: 28, new: 150}
      - {id: hopeful-gazelle, field: state.trips, old: 0, new: 1}
      - {id: hopeful-gazelle, field: state.trail.+, old: null, new: [[0, 0, 0]]}
      - {id: hopeful-gazelle, field: state.subspace_turn, old: 22, new: 44}
      - {id: hopeful-gazelle, field: state.reported.+, old: null, new: [s05/survey]}
      - {id: hopeful-gazelle, field: state.consorts, old: [lynx-v], new: []}
      - {id: hopeful-gazelle-1, field: money, old: 0, new: 10}
      - {id: hopeful-gazelle-2, field: money, old: 0, new: 10}
      - {id: hopeful-gazelle-3, field: money, old: 0, new: 10}
      - {id: hopeful-gazelle-4, field: money, old: 0, new: 10}
      - {id: lynx-v, field: cash, old: 6000, new: 7270}
      - {id: lynx-v, field: state.space, old: normal, new: home}
      - {id: lynx-v, field: state.position, old: [-1, 2, 0], new: [0, 0, 0]}
      - {id: lynx-v, field: state.clock, old: 28, new: 150}
      - {id: lynx-v, field: state.trips, old: 0, new: 1}
      - {id: lynx-v, field: state.trail.+, old: null, new: [[0, 0, 0]]}
      - {id: lynx-v, field: state.subspace_turn, old: 22, new: 44}
      - {id: lynx-v, field: state.reported.+, old: null, new: [s05/survey]}
      - {id: lynx-v, field: state.consorts, old: [hopeful-gazelle], new: []}
      - {id: lynx-v-1, field: money, old: 0, new: 10}
      - {id: lynx-v-2, field: money, old: 0, new: 10}
      - {id: lynx-v-3, field: money, old: 0, new: 10}
      - {id: lynx-v-3, field: state.wounds, old: 1, new: 0}
      - {id: lynx-v-3, field: state.heals_at, old: 32, new: 0}
    story:
      - {kind: log, text: "Set course for the Star Gate: 2.2 parsecs, 2.2 days at warp 1.", ship: hopeful-gazelle, clock: 28}
      - {kind: log, text: "Set course for the Star Gate: 2.2 parsecs, 2.2 days at warp 1.", ship: lynx-v, clock: 28}
      - {kind: log, text: "Passed the Star Gate and docked at Aurelia, ending trip 1.", ship: hopeful-gazelle, clock: 50}
      - {kind: money, text: "Tamarind: new star, 3 planets with heavy metals, plain planet (a share)", ship: hopeful-gazelle, clock: 50, amount: 1300}
      - {kind: money, text: "Tamarind: new star, 3 planets with heavy metals, plain planet (a share)", ship: lynx-v, clock: 50, amount: 1300}
      - {kind: money, text: Wages for 4, ship: hopeful-gazelle, clock: 50, amount: -40}
      - {kind: log, text: "Shore leave: 10 days.", ship: hopeful-gazelle, clock: 50}
      - {kind: log, text: "Passed the Star Gate and docked at Aurelia, ending trip 1.", ship: lynx-v, clock: 50}
      - {kind: money, text: Wages for 3, ship: lynx-v, clock: 50, amount: -30}
      - {kind: log, text: "Shore leave: 10 days.", ship: lynx-v, clock: 50}
