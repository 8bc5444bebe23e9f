# One session of Starfaring, as sfprint play recorded it. It holds the GM’s secrets.
format: 1
events:
  - {type: start, title: First light, date: "2026-12-25", story: [{kind: log, text: "Session 1: First light (2026-12-25)"}]}
  - type: buy
    ship: harriets-revenge
    effects:
      - {id: harriets-revenge, field: equipment.+, old: null, new: [Slish detector]}
      - {id: harriets-revenge, field: cash, old: 13000, new: 12950}
    story: [{kind: money, text: Slish detector, ship: harriets-revenge, clock: 0, amount: -50}]
  - type: travel
    ship: harriets-revenge
    about: [s01]
    effects:
      - {id: harriets-revenge, field: state.space, old: home, new: subspace}
      - {id: harriets-revenge, field: state.position, old: [0, 0, 0], new: [5, -1, 0]}
      - {id: harriets-revenge, field: state.clock, old: 0, new: 13}
      - {id: harriets-revenge, field: state.trail.+, old: null, new: [[0, 0, 0], [5, -1, 0]]}
      - {id: harriets-revenge, field: state.subspace_turn, old: 0, new: 13}
    story:
      - {kind: log, text: Left Cinnabar by the Star Gate on trip 1., ship: harriets-revenge, clock: 0}
      - {kind: log, text: "Set course for Tansy: 5.1 parsecs, 1.3 days at warp 3.", ship: harriets-revenge, clock: 0}
      - {kind: log, text: Reached Tansy. Sensors count no planets., ship: harriets-revenge, clock: 13}
  - type: survey
    ship: harriets-revenge
    about: [s01]
    effects:
      - {id: harriets-revenge, field: state.space, old: subspace, new: normal}
      - {id: harriets-revenge, field: state.clock, old: 13, new: 14}
      - {id: harriets-revenge, field: state.normal_turn, old: 0, new: 1}
      - {id: harriets-revenge, field: state.surveyed.+, old: null, new: [s01]}
    story: [{kind: find, text: "Surveyed Tansy: no planets; non-intelligent life.", ship: harriets-revenge, clock: 14}]
  - type: travel
    ship: harriets-revenge
    about: [s04]
    effects:
      - {id: harriets-revenge, field: state.space, old: normal, new: subspace}
      - {id: harriets-revenge, field: state.position, old: [5, -1, 0], new: [-4, 0, 4]}
      - {id: harriets-revenge, field: state.clock, old: 14, new: 39}
      - {id: harriets-revenge, field: state.trail.+, old: null, new: [[-4, 0, 4]]}
      - {id: harriets-revenge, field: state.subspace_turn, old: 13, new: 38}
    story:
      - {kind: log, text: "Set course for Bradawl: 9.9 parsecs, 2.5 days at warp 3.", ship: harriets-revenge, clock: 14}
      - {kind: log, text: Reached Bradawl. Sensors count 5 planets., ship: harriets-revenge, clock: 39}
  - type: survey
    ship: harriets-revenge
    about: [s04]
    effects:
      - {id: harriets-revenge, field: state.space, old: subspace, new: normal}
      - {id: harriets-revenge, field: state.clock, old: 39, new: 45}
      - {id: harriets-revenge, field: state.normal_turn, old: 1, new: 7}
      - {id: harriets-revenge, field: state.surveyed.+, old: null, new: [s04]}
    story: [{kind: find, text: "Surveyed Bradawl: 5 planets (1 with heavy metals); pre-atomic life.", ship: harriets-revenge, clock: 45}]
  - type: contact
    ship: harriets-revenge
    about: [s04, ythuvax]
    rolls: [{reason: Contact needs 8, dice: "2d6", faces: [2, 2], total: 4}]
    effects:
      - {id: harriets-revenge, field: state.rebuffed.+, old: null, new: [s04]}
      - {id: harriets-revenge, field: state.peoples.+, old: null, new: [ythuvax]}
    story: [{kind: find, text: "Hailed the Ythuvax of Bradawl, and was turned away.", ship: harriets-revenge, clock: 45}]
  - type: home
    ship: harriets-revenge
    effects:
      - {id: harriets-revenge, field: cash, old: 12950, new: 16710}
      - {id: harriets-revenge, field: state.space, old: normal, new: home}
      - {id: harriets-revenge, field: state.position, old: [-4, 0, 4], new: [0, 0, 0]}
      - {id: harriets-revenge, field: state.clock, old: 45, new: 160}
      - {id: harriets-revenge, field: state.trips, old: 0, new: 1}
      - {id: harriets-revenge, field: state.trail.+, old: null, new: [[0, 0, 0]]}
      - {id: harriets-revenge, field: state.subspace_turn, old: 38, new: 53}
      - {id: harriets-revenge, field: state.rebuffed, old: [s04], new: []}
      - {id: harriets-revenge, field: state.reported.+, old: null, new: [s01/survey, s04/survey]}
      - {id: harriets-revenge-1, field: money, old: 0, new: 20}
      - {id: harriets-revenge-2, field: money, old: 0, new: 20}
      - {id: harriets-revenge-3, field: money, old: 0, new: 20}
      - {id: harriets-revenge-4, field: money, old: 0, new: 20}
      - {id: harriets-revenge-5, field: money, old: 0, new: 20}
      - {id: harriets-revenge-6, field: money, old: 0, new: 20}
      - {id: harriets-revenge-7, field: money, old: 0, new: 20}
    story:
      - {kind: log, text: "Set course for the Star Gate: 5.7 parsecs, 1.5 days at warp 3.", ship: harriets-revenge, clock: 45}
      - {kind: log, text: "Passed the Star Gate and docked at Cinnabar, ending trip 1.", ship: harriets-revenge, clock: 60}
      - {kind: money, text: "Tansy: new star", ship: harriets-revenge, clock: 60, amount: 1500}
      - {kind: money, text: "Bradawl: new star, planet with heavy metals, 4 plain planets", ship: harriets-revenge, clock: 60, amount: 2400}
      - {kind: money, text: Wages for 7, ship: harriets-revenge, clock: 60, amount: -140}
      - {kind: log, text: "Shore leave: 10 days.", ship: harriets-revenge, clock: 60}
  - {type: note, story: [{kind: note, text: Nobody saw that., secret: true}]}
