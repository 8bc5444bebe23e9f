# One session of Starfaring, as sfprint play recorded it. It holds the GM’s secrets.
format: 1
events:
  - {type: start, title: Second wind, story: [{kind: log, text: "Session 2: Second wind"}]}
  - type: repay
    ship: harriets-revenge
    effects:
      - {id: harriets-revenge, field: cash, old: 16710, new: 11710}
      - {id: harriets-revenge, field: loan.owed, old: 57600, new: 52600}
      - {id: harriets-revenge, field: state.repaid, old: 0, new: 5000}
    story:
      - {kind: money, text: Loan repayment, ship: harriets-revenge, clock: 160, amount: -5000}
      - {kind: log, text: "The debt stands at 52,600 mc.", ship: harriets-revenge, clock: 160}
  - {type: undo, story: [{kind: ruling, text: "Undid event 2 of session 2 (repay): Loan repayment", secret: true}]}
  - type: repay
    ship: harriets-revenge
    effects:
      - {id: harriets-revenge, field: cash, old: 16710, new: 10710}
      - {id: harriets-revenge, field: loan.owed, old: 57600, new: 51600}
      - {id: harriets-revenge, field: state.repaid, old: 0, new: 6000}
    story:
      - {kind: money, text: Loan repayment, ship: harriets-revenge, clock: 160, amount: -6000}
      - {kind: log, text: "The debt stands at 51,600 mc.", ship: harriets-revenge, clock: 160}
  - type: hire
    ship: harriets-revenge
    rolls:
      - {reason: Mentality, dice: "3d6x10", faces: [1, 2, 4], total: 70}
      - {reason: Psi, dice: "3d6", faces: [5, 1, 1], total: 7}
      - {reason: Psi use, dice: "1d6", faces: [6], total: 6}
      - {reason: Psi recovery, dice: "1d6", faces: [2], total: 2}
      - {reason: Physique, dice: "3d6", faces: [2, 6, 4], total: 12}
      - {reason: Health, dice: "3d6", faces: [5, 5, 3], total: 13}
    effects:
      - id: harriets-revenge-h1
        aboard: harriets-revenge
        made:
          id: harriets-revenge-h1
          name: Sudipto Chatterjee
          kind: human
          sex: male
          occupation: Lookout
          mentality: 70
          psi: 7
          psi_use: 6
          psi_recovery: 2
          physique: 12
          health: 13
          charge: null
          efficiency: null
          money: 0
          equipment: []
          quirk: Laughs at jokes the following day.
          portrait: ""
          species: null
          look: 5206
          image: ""
          notes: ""
          secret: ""
          locked: false
          rerolls: 0
          state:
            wounds: 0
            radiation: 0
            psi_spent: 0
            dead: false
            doses: []
            x2c: 0
            wages_due: 0
            full_charge: null
            heals_at: 0
            radiation_fades_at: 0
            psi_returns_at: 0
    story: [{kind: log, text: "Signed on Sudipto Chatterjee, human, as Lookout.", ship: harriets-revenge, clock: 160}]
  - type: trip
    ship: harriets-revenge
    about: [s02]
    effects:
      - {id: harriets-revenge, field: cash, old: 10710, new: 12650}
      - {id: harriets-revenge, field: state.clock, old: 160, new: 309}
      - {id: harriets-revenge, field: state.trips, old: 1, new: 2}
      - {id: harriets-revenge, field: state.trail.+, old: null, new: [[-2, 9, 0], [0, 0, 0]]}
      - {id: harriets-revenge, field: state.normal_turn, old: 7, new: 10}
      - {id: harriets-revenge, field: state.subspace_turn, old: 53, new: 99}
      - {id: harriets-revenge, field: state.surveyed.+, old: null, new: [s02]}
      - {id: harriets-revenge, field: state.reported.+, old: null, new: [s02/survey]}
      - {id: harriets-revenge-1, field: money, old: 20, new: 40}
      - {id: harriets-revenge-2, field: money, old: 20, new: 40}
      - {id: harriets-revenge-3, field: money, old: 20, new: 40}
      - {id: harriets-revenge-4, field: money, old: 20, new: 40}
      - {id: harriets-revenge-5, field: money, old: 20, new: 40}
      - {id: harriets-revenge-6, field: money, old: 20, new: 40}
      - {id: harriets-revenge-7, field: money, old: 20, new: 40}
      - {id: harriets-revenge-h1, field: money, old: 0, new: 20}
    story:
      - {kind: log, text: Left Cinnabar by the Star Gate on trip 2., ship: harriets-revenge, clock: 160}
      - {kind: log, text: "Set course for Rectitude: 9.2 parsecs, 2.3 days at warp 3.", ship: harriets-revenge, clock: 160}
      - {kind: log, text: Reached Rectitude. Sensors count 2 planets., ship: harriets-revenge, clock: 183}
      - {kind: find, text: "Surveyed Rectitude: 2 planets (1 with heavy metals); no life.", ship: harriets-revenge, clock: 186}
      - {kind: log, text: "Set course for the Star Gate: 9.2 parsecs, 2.3 days at warp 3.", ship: harriets-revenge, clock: 186}
      - {kind: log, text: "Passed the Star Gate and docked at Cinnabar, ending trip 2.", ship: harriets-revenge, clock: 209}
      - {kind: money, text: "Rectitude: new star, planet with heavy metals, plain planet", ship: harriets-revenge, clock: 209, amount: 2100}
      - {kind: money, text: Wages for 8, ship: harriets-revenge, clock: 209, amount: -160}
      - {kind: log, text: "Shore leave: 10 days.", ship: harriets-revenge, clock: 209}
      - {kind: ruling, text: "Played on paper. Last boxes crossed off: normal space 10, Subspace 99.", ship: harriets-revenge, clock: 309, secret: true}
  - type: set
    ship: harriets-revenge
    about: [harriets-revenge-3]
    effects:
      - {id: harriets-revenge-3, field: state.wounds, old: 0, new: 4}
    story: [{kind: ruling, text: "Kajal Saha: wounds now 4, was 0.", ship: harriets-revenge, clock: 309}]
  - type: travel
    ship: harriets-revenge
    about: [s03]
    met: [{space: subspace, turn: 100, type: derbis}]
    effects:
      - {id: harriets-revenge, field: state.space, old: home, new: subspace}
      - {id: harriets-revenge, field: state.clock, old: 309, new: 310}
      - {id: harriets-revenge, field: state.subspace_turn, old: 99, new: 100}
      - id: harriets-revenge
        field: state.journey
        old: null
        new: {task: travel, turns: 19, done: 1, warp: 3, start: [0, 0, 0], end: [-1, -4, 6], parsecs: 7.3, system: s03, towing: null}
      - id: harriets-revenge
        field: state.hazard
        old: null
        new:
          turn: 100
          type: derbis
          dice: [5, 5, 2]
          energy: 1200
          hits: [{system: shiva, damage: 2, module: null}, {system: brahma, damage: 4, module: null}, {system: vishnu, damage: 2, module: null}]
      - {id: harriets-revenge-3, field: state.heals_at, old: 0, new: 319}
    story:
      - {kind: log, text: Left Cinnabar by the Star Gate on trip 3., ship: harriets-revenge, clock: 309}
      - {kind: log, text: "Set course for Wolfram: 7.3 parsecs, 1.9 days at warp 3.", ship: harriets-revenge, clock: 309}
      - {kind: hazard, text: "Trouble in Subspace: a Derbis.", ship: harriets-revenge, clock: 310}
