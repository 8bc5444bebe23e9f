# One session of Starfaring, as sfprint play recorded it. It holds the GM’s secrets.
format: 2
events:
  - {type: start, title: The rock, story: [{kind: log, text: "Session 2: The rock"}]}
  - type: transfer
    ship: lynx-v
    effects:
      - {id: hopeful-gazelle, field: equipment.+, old: null, new: [Shell link]}
      - {id: hopeful-gazelle, field: cash, old: 17760, new: 15760}
      - {id: lynx-v-3, aboard: hopeful-gazelle, moved: true}
    story:
      - {kind: money, text: Fitting the computer for a shell person, ship: hopeful-gazelle, clock: 150, amount: -2000}
      - {kind: log, text: "Nell Catchpole left Lynx V, and carried a kitbag across to Hopeful Gazelle.", ship: lynx-v, clock: 150}
      - {kind: log, text: "Nell Catchpole left Lynx V, and carried a kitbag across to Hopeful Gazelle.", ship: hopeful-gazelle, clock: 150}
  - type: pay
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: cash, old: 15760, new: 14760}
      - {id: lynx-v, field: cash, old: 7270, new: 8270}
    story:
      - {kind: money, text: Hopeful Gazelle paid Lynx V, ship: hopeful-gazelle, clock: 150, amount: -1000}
      - {kind: money, text: Hopeful Gazelle paid Lynx V, ship: lynx-v, clock: 150, amount: 1000}
  - type: undo
    undoes: "1.3"
    effects:
      - {id: hopeful-gazelle, field: cash, old: 14760, new: 9760}
    story: [{kind: ruling, text: "Undid event 3 of session 1 (set): A legacy that never was", secret: true}]
  - type: undo
    undoes: "1.5"
    effects:
      - {id: hopeful-gazelle, field: cash, old: 9760, new: 8260}
      - {id: hopeful-gazelle, field: state.scenes, old: [{system: s05, title: The Flowering, trip: 1, contact: 0, turns_saved: 0}], new: []}
    story:
      - kind: ruling
        text: >-
          Undid event 5 of session 1 (scene): The Flowering. The reptiles of the second planet renew
          themselves once in seventy years, and the ship was in time for it. Heitor Macedo stood in the middle
          while a whole world changed colour, and has never managed to describe it. Luckily there is the film.
        secret: true
  - type: amend
    amends: {event: "1.1", title: The first frost}
    story: [{kind: ruling, text: "Amended event 1.1: its title is “The first frost”.", secret: true}]
  - type: promote
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle-4, field: master, old: false, new: true}
    story: [{kind: log, text: "Ilsa Okoro became Ship Master of Hopeful Gazelle, in succession to Seo Seo-yun.", ship: hopeful-gazelle, clock: 150}]
  - type: trip
    ship: hopeful-gazelle
    about: [s01, s12]
    effects:
      - {id: hopeful-gazelle, field: cash, old: 8260, new: 10910}
      - {id: hopeful-gazelle, field: state.clock, old: 150, new: 475}
      - {id: hopeful-gazelle, field: state.trips, old: 1, new: 2}
      - {id: hopeful-gazelle, field: state.trail.+, old: null, new: [[-3, -4, -5], [-5, -6, 1], [0, 0, 0]]}
      - {id: hopeful-gazelle, field: state.normal_turn, old: 6, new: 15}
      - {id: hopeful-gazelle, field: state.subspace_turn, old: 44, new: 260}
      - {id: hopeful-gazelle, field: state.surveyed.+, old: null, new: [s01, s12]}
      - {id: hopeful-gazelle, field: state.reported.+, old: null, new: [s01/survey, s12/survey]}
      - {id: hopeful-gazelle-1, field: money, old: 10, new: 20}
      - {id: hopeful-gazelle-2, field: money, old: 10, new: 20}
      - {id: hopeful-gazelle-3, field: money, old: 10, new: 20}
      - {id: hopeful-gazelle-4, field: money, old: 10, new: 20}
      - {id: lynx-v-3, field: money, old: 10, new: 20}
    story:
      - {kind: log, text: Left Aurelia by the Star Gate on trip 2., ship: hopeful-gazelle, clock: 150}
      - {kind: log, text: "Set course for Endo’s Detour: 7.1 parsecs, 7.1 days at warp 1.", ship: hopeful-gazelle, clock: 150}
      - {kind: log, text: Reached Endo’s Detour. Sensors count 5 planets., ship: hopeful-gazelle, clock: 221}
      - {kind: find, text: "Surveyed Endo’s Detour: 5 planets; non-intelligent life.", ship: hopeful-gazelle, clock: 227}
      - {kind: log, text: "Set course for Neralane: 6.6 parsecs, 6.6 days at warp 1.", ship: hopeful-gazelle, clock: 227}
      - {kind: log, text: Reached Neralane. Sensors count 2 planets., ship: hopeful-gazelle, clock: 293}
      - {kind: find, text: "Surveyed Neralane: 2 planets; no life.", ship: hopeful-gazelle, clock: 296}
      - {kind: log, text: "Set course for the Star Gate: 7.9 parsecs, 7.9 days at warp 1.", ship: hopeful-gazelle, clock: 296}
      - {kind: log, text: "Passed the Star Gate and docked at Aurelia, ending trip 2.", ship: hopeful-gazelle, clock: 375}
      - {kind: money, text: "Endo’s Detour: new star, 5 plain planets", ship: hopeful-gazelle, clock: 375, amount: 1500}
      - {kind: money, text: "Neralane: new star, 2 plain planets", ship: hopeful-gazelle, clock: 375, amount: 1200}
      - {kind: money, text: Wages for 5, ship: hopeful-gazelle, clock: 375, amount: -50}
      - {kind: log, text: "Shore leave: 10 days.", ship: hopeful-gazelle, clock: 375}
      - {kind: ruling, text: "Played on paper. Last boxes crossed off: normal space 15, Subspace 260.", ship: hopeful-gazelle, clock: 475, secret: true}
  - type: travel
    ship: hopeful-gazelle
    about: [s11]
    effects:
      - {id: hopeful-gazelle, field: state.space, old: home, new: subspace}
      - {id: hopeful-gazelle, field: state.position, old: [0, 0, 0], new: [-2, -5, 6]}
      - {id: hopeful-gazelle, field: state.clock, old: 475, new: 556}
      - {id: hopeful-gazelle, field: state.trail.+, old: null, new: [[-2, -5, 6]]}
      - {id: hopeful-gazelle, field: state.subspace_turn, old: 260, new: 341}
    story:
      - {kind: log, text: Left Aurelia by the Star Gate on trip 3., ship: hopeful-gazelle, clock: 475}
      - {kind: log, text: "Set course for Cairn: 8.1 parsecs, 8.1 days at warp 1.", ship: hopeful-gazelle, clock: 475}
      - {kind: log, text: Reached Cairn. Sensors count 4 planets., ship: hopeful-gazelle, clock: 556}
  - type: survey
    ship: hopeful-gazelle
    about: [s11]
    effects:
      - {id: hopeful-gazelle, field: state.space, old: subspace, new: normal}
      - {id: hopeful-gazelle, field: state.clock, old: 556, new: 561}
      - {id: hopeful-gazelle, field: state.normal_turn, old: 15, new: 20}
      - {id: hopeful-gazelle, field: state.surveyed.+, old: null, new: [s11]}
    story: [{kind: find, text: "Surveyed Cairn: 4 planets (1 habitable); non-intelligent life.", ship: hopeful-gazelle, clock: 561}]
  - type: thread
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: brahma.natural, old: 8, new: 13}
      - {id: hopeful-gazelle, field: brahma.rating, old: 8, new: 13}
      - {id: hopeful-gazelle, field: cash, old: 10910, new: 30910}
      - {id: hopeful-gazelle, field: state.acquaintances.+, old: null, new: [gerald]}
      - id: story--reluctant-rock
        field: ended
        old: null
        new: {choice: 2, ship: hopeful-gazelle, trip: 3}
    story:
      - {kind: note, text: The crew met Gerald., ship: hopeful-gazelle, clock: 561}
      - kind: scene
        text: >-
          So ended The Rock That Would Rather Not, with this choice: Admit that it was only a wave. There is a
          sigh like a beach. You lead them to a sun, and they go in, cheering. One stays behind.
        ship: hopeful-gazelle
        clock: 561
      - {kind: money, text: The Rock That Would Rather Not, ship: hopeful-gazelle, clock: 561, amount: 20000}
      - {kind: note, text: "Pays: 20,000 mc. from the insurers, for a cluster with no Derbis†.", secret: true}
      - {kind: note, text: "Costs: Gerald is the last of its kind here, and still cannot bring itself to.", secret: true}
      - kind: scene
        text: >-
          A crystal from some old collision was lodged above its eye, and it was glad to have it out. Your
          Brahma gains 5.
        ship: hopeful-gazelle
        clock: 561
        figures: [Brahma +5]
  - type: skirmish
    ship: hopeful-gazelle
    about: [hopeful-gazelle-1, hopeful-gazelle-2, hopeful-gazelle-3, hopeful-gazelle-4]
    rolls:
      - {reason: Major Tullio Lombardi needs 6 against Heitor Macedo’s bare hands, dice: "2d6+", faces: [3, 5], total: 8}
      - {reason: Major Tullio Lombardi needs 6 against Seo Seo-yun’s bare hands, dice: "2d6+", faces: [6, 4], total: 10}
      - {reason: Major Tullio Lombardi needs 6 against Levent Korkmaz’s bare hands, dice: "2d6+", faces: [1, 3], total: 4}
      - {reason: Harm to Major Tullio Lombardi, dice: "1d3", faces: [1], total: 1}
      - {reason: Major Tullio Lombardi needs 6 against Ilsa Okoro’s bare hands, dice: "2d6+", faces: [6, 1], total: 7}
      - {reason: Heitor Macedo needs 12 against Major Tullio Lombardi’s bare hands, dice: "2d6+", faces: [5, 1], total: 6}
      - {reason: Harm to Heitor Macedo, dice: "1d3", faces: [1], total: 1}
      - {reason: Major Tullio Lombardi needs 6 against Heitor Macedo’s bare hands, dice: "2d6+", faces: [2, 1], total: 3}
      - {reason: Harm to Major Tullio Lombardi, dice: "1d3", faces: [2], total: 2}
      - {reason: Major Tullio Lombardi needs 6 against Seo Seo-yun’s bare hands, dice: "2d6+", faces: [2, 1], total: 3}
      - {reason: Harm to Major Tullio Lombardi, dice: "1d3", faces: [1], total: 1}
      - {reason: Major Tullio Lombardi needs 6 against Levent Korkmaz’s bare hands, dice: "2d6+", faces: [4, 5], total: 9}
      - {reason: Major Tullio Lombardi needs 6 against Ilsa Okoro’s bare hands, dice: "2d6+", faces: [3, 2], total: 5}
      - {reason: Harm to Major Tullio Lombardi, dice: "1d3", faces: [1], total: 1}
      - {reason: Heitor Macedo needs 12 against Major Tullio Lombardi’s bare hands, dice: "2d6+", faces: [6, 3], total: 9}
      - {reason: Harm to Heitor Macedo, dice: "1d3", faces: [3], total: 3}
    effects:
      - {id: hopeful-gazelle, field: state.acquaintances.+, old: null, new: [tullio]}
      - {id: hopeful-gazelle-1, field: state.wounds, old: 0, new: 4}
      - {id: story--tullio, field: state.wounds, old: 0, new: 5}
    story:
      - {kind: shot, text: Round 1., secret: true}
      - {kind: shot, text: Round 2., secret: true}
      - kind: fight
        text: >-
          Heitor Macedo, Seo Seo-yun, Levent Korkmaz and Ilsa Okoro fought Major Tullio Lombardi on foot, and
          won.
        ship: hopeful-gazelle
        clock: 561
        figures: ["2 rounds", "Heitor Macedo: Health −4"]
      - {kind: fight, text: Major Tullio Lombardi lay senseless when it was over., ship: hopeful-gazelle, clock: 561}
      - {kind: shot, text: "Major Tullio Lombardi: Health −5.", secret: true}
  - type: home
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: cash, old: 30910, new: 42160}
      - {id: hopeful-gazelle, field: state.space, old: normal, new: home}
      - {id: hopeful-gazelle, field: state.position, old: [-2, -5, 6], new: [0, 0, 0]}
      - {id: hopeful-gazelle, field: state.clock, old: 561, new: 742}
      - {id: hopeful-gazelle, field: state.trips, old: 2, new: 3}
      - {id: hopeful-gazelle, field: state.trail.+, old: null, new: [[0, 0, 0]]}
      - {id: hopeful-gazelle, field: state.subspace_turn, old: 341, new: 422}
      - {id: hopeful-gazelle, field: state.reported.+, old: null, new: [s11/survey]}
      - {id: hopeful-gazelle-1, field: money, old: 20, new: 30}
      - {id: hopeful-gazelle-1, field: state.wounds, old: 4, new: 0}
      - {id: hopeful-gazelle-2, field: money, old: 20, new: 30}
      - {id: hopeful-gazelle-3, field: money, old: 20, new: 30}
      - {id: hopeful-gazelle-4, field: money, old: 20, new: 30}
      - {id: lynx-v-3, field: money, old: 20, new: 30}
    story:
      - {kind: log, text: "Set course for the Star Gate: 8.1 parsecs, 8.1 days at warp 1.", ship: hopeful-gazelle, clock: 561}
      - {kind: log, text: "Passed the Star Gate and docked at Aurelia, ending trip 3.", ship: hopeful-gazelle, clock: 642}
      - {kind: money, text: "Cairn: new star, habitable planet, 3 plain planets", ship: hopeful-gazelle, clock: 642, amount: 11300}
      - {kind: money, text: Wages for 5, ship: hopeful-gazelle, clock: 642, amount: -50}
      - {kind: loan, text: "Hopeful Gazelle may be seized unless 29,400 mc. is repaid, which makes half the debt.", ship: hopeful-gazelle, clock: 642}
      - {kind: log, text: "Shore leave: 10 days.", ship: hopeful-gazelle, clock: 642}
  - {type: dismiss, ship: lynx-v, effects: [{id: lynx-v-2, removed: true}], story: [{kind: log, text: Signed off Deniz Aksoy., ship: lynx-v, clock: 150}]}
  - type: repay
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: cash, old: 42160, new: 12760}
      - {id: hopeful-gazelle, field: loan.owed, old: 58800, new: 29400}
      - {id: hopeful-gazelle, field: state.repaid, old: 0, new: 29400}
    story:
      - {kind: money, text: Loan repayment, ship: hopeful-gazelle, clock: 742, amount: -29400}
      - {kind: log, text: "The debt stands at 29,400 mc.", ship: hopeful-gazelle, clock: 742}
  - {type: note, ship: lynx-v, filed_under: 1, story: [{kind: note, text: Somebody has left **a napkin**., ship: lynx-v, clock: 150}]}
  - type: trip
    ship: lynx-v
    about: [s02]
    effects:
      - {id: lynx-v, field: state.space, old: home, new: normal}
      - {id: lynx-v, field: state.position, old: [0, 0, 0], new: [-1, 0, 4]}
      - {id: lynx-v, field: state.clock, old: 150, new: 158}
      - {id: lynx-v, field: state.trail.+, old: null, new: [[-1, 0, 4]]}
      - {id: lynx-v, field: state.normal_turn, old: 6, new: 8}
      - {id: lynx-v, field: state.subspace_turn, old: 44, new: 50}
      - {id: lynx-v, field: state.surveyed.+, old: null, new: [s02]}
    story:
      - {kind: log, text: Left Aurelia by the Star Gate on trip 2., ship: lynx-v, clock: 150}
      - {kind: log, text: "Set course for Lodeth: 4.1 parsecs, 0.6 days at warp 4.", ship: lynx-v, clock: 150}
      - {kind: log, text: Reached Lodeth. Sensors count 1 planet., ship: lynx-v, clock: 156}
      - {kind: find, text: "Surveyed Lodeth: 1 planet; pre-industrial life.", ship: lynx-v, clock: 158}
      - {kind: ruling, text: "Played on paper. Last boxes crossed off: normal space 8, Subspace 50.", ship: lynx-v, clock: 158, secret: true}
  - type: abandon
    ship: lynx-v
    effects:
      - {id: lynx-v, field: state.lost, old: false, new: true}
      - {id: lynx-v, field: state.lifeboats, old: false, new: true}
    story: [{kind: hazard, text: "The crew abandoned Lynx V off Lodeth, and took to the lifeboats.", ship: lynx-v, clock: 158, who: [lynx-v-1]}]
  - type: travel
    ship: hopeful-gazelle
    about: [s02]
    effects:
      - {id: hopeful-gazelle, field: state.space, old: home, new: subspace}
      - {id: hopeful-gazelle, field: state.position, old: [0, 0, 0], new: [-1, 0, 4]}
      - {id: hopeful-gazelle, field: state.clock, old: 742, new: 783}
      - {id: hopeful-gazelle, field: state.trail.+, old: null, new: [[-1, 0, 4]]}
      - {id: hopeful-gazelle, field: state.subspace_turn, old: 422, new: 463}
    story:
      - {kind: log, text: Left Aurelia by the Star Gate on trip 4., ship: hopeful-gazelle, clock: 742}
      - {kind: log, text: "Set course for Lodeth: 4.1 parsecs, 4.1 days at warp 1.", ship: hopeful-gazelle, clock: 742}
      - {kind: log, text: Reached Lodeth. Sensors count 1 planet., ship: hopeful-gazelle, clock: 783}
  - type: rescue
    ship: hopeful-gazelle
    effects:
      - {id: hopeful-gazelle, field: state.surveyed.+, old: null, new: [s02]}
      - {id: lynx-v-1, aboard: hopeful-gazelle, moved: true}
      - {id: lynx-v, field: state.lifeboats, old: true, new: false}
    story:
      - {kind: log, text: "Hopeful Gazelle found the lifeboats of Lynx V, and took aboard Paromita Banerjee.", ship: hopeful-gazelle, clock: 783}
      - {kind: log, text: "Hopeful Gazelle found the lifeboats of Lynx V, and took aboard Paromita Banerjee.", ship: lynx-v, clock: 158}
      - {kind: find, text: The survivors had saved their survey of Lodeth., ship: hopeful-gazelle, clock: 783}
