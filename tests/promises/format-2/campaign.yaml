# yaml-language-server: $schema=campaign.schema.json
# A Starfaring campaign. This file is the truth: change anything in it, then run `sfprint print`.
# It holds the GM’s secrets, so keep it from the players. `sfprint check` finds any slip that you make.
format: 2
name: Second Frost

# What it was rolled with; changing it rerolls nothing. Hazards and the dice of play use its seed.
recipe: {seed: frost, generator: 1, stars: 12, radius: 10, method: dice, ships: 2, scenario: exploration, crew: 3}

# Overrule a default or the book, as in {wages: 20, rewards: {habitable: 15000}}.
house_rules: {hazard_roll: 13}
print: {paper: a4, theme: classic}

# The players read this in their briefing. The interest is per cent, charged once.
homeworld:
  name: Aurelia
  interest: 20
  lender: the Bureau of Charts and Bounties
  description: >-
    Gales circle the planet without a coast to stop them, so the houses are shaped like limpets and the
    children wear tethers. Its people think it unlucky to finish anything, so every house lacks one nail and
    every dinner one spoonful.
  motive: Nothing has happened here for two centuries, and the doctors say it is affecting the birth rate.
  farewell: Please don’t start any wars in our name. Use your own.
scenario: {type: exploration}

# Positions are [x, y, z], in parsecs from the Star Gate. A name and a position make a system.
# Anything may have `notes`, which players read once they know it, and a `secret`, which they never do.
cluster:
  radius: 10
  systems:
    - id: s01
      name: Endo’s Detour
      position: [-3, -4, -5]
      stars: [{type: red-giant}]
      planets:
        - {id: s01-1, type: airless, habitable: false, heavy_metals: false, look: 2343}
        - {id: s01-2, type: terrestrial, gravity: 1.5, moons: 2, habitable: false, heavy_metals: false, look: 7738}
        - {id: s01-3, type: gas-giant, moons: 12, largest_moon: airless, habitable: false, heavy_metals: false, look: 2590}
        - {id: s01-4, type: jovian, moons: 11, largest_moon: sub-terrestrial, habitable: false, heavy_metals: false, look: 1349}
        - {id: s01-5, type: jovian, moons: 8, largest_moon: sub-terrestrial, habitable: false, heavy_metals: false, look: 5848}
      life: {level: non-intelligent, basis: chlorine, shape: insectoid, planet: s01-2}
      crystals: false
      description: >-
        The red sun swells and sinks by the month, like a fat man asleep after lunch. The plotter draws five
        orbits, blots the last, and rings its little bell. The psi meter picks up a broad, warm, stupid
        contentment.
      scene:
        title: Nightfall
        situation: >-
          By day the insectoids of the second planet are sluggish and rather sweet. You do notice that they
          turn a different colour as the sun goes down, and that nothing else lives anywhere near them.
        choice: Stay out in a hide to learn why, or lift off with half a report, worth 200 mc.
        save: physique
        roll: whoever is in the hide.
        stake: Success brings back a film worth 1,200 mc., for adults only. Failure costs 2d6 Health and the hide.
      look: 5239
    - id: s02
      name: Lodeth
      position: [-1, 0, 4]
      stars:
        - {type: k, subclass: 0}
        - {type: m, subclass: 3}
        - {type: m, subclass: 2}
        - {type: o, subclass: 8}
        - {type: g-supergiant, subclass: 5}
        - {type: white-dwarf}
      planets:
        - {id: s02-1, type: super-terrestrial, gravity: 2.6, moons: 3, habitable: false, heavy_metals: false, look: 436}
      life: {level: pre-industrial, basis: carbon, shape: reptilian, planet: s02-1}
      crystals: false
      description: >-
        One sun takes up the foreground, and anything related to it keeps well back. The lone planet is a
        broad, flattened world, with more ground than anybody could want. The psi meter stirs, like a cat that
        has heard a tin being opened.
      scene:
        title: The Champion
        situation: >-
          The reptiles will treat only with those who have wrestled their champion. It is old, vast and
          undefeated, and is being wheeled out now.
        choice: Put up a wrestler, or pay the customary coward’s fee of 300 mc. in trade goods.
        save: physique
        roll: whoever wrestles.
        stake: >-
          Success gives +2 on the contact roll and a belt worth 500 mc. Failure costs 1d6 Health, but gives +1
          for being a sport.
      look: 7981
    - id: s03
      name: Morpheus
      position: [5, -1, 1]
      stars: [{type: red-giant}]
      planets:
        - {id: s03-1, type: sub-terrestrial, gravity: 0.7, habitable: false, heavy_metals: true, look: 2268}
        - {id: s03-2, type: sub-terrestrial, gravity: 0.3, habitable: false, heavy_metals: true, look: 681}
        - {id: s03-3, type: sub-terrestrial, gravity: 0.3, moons: 1, habitable: false, heavy_metals: false, look: 5174}
        - {id: s03-4, type: terrestrial, gravity: 1.1, moons: 3, habitable: false, heavy_metals: false, look: 6720}
        - {id: s03-5, type: terrestrial, gravity: 1.0, habitable: false, heavy_metals: false, look: 3641}
        - {id: s03-6, type: terrestrial, gravity: 0.9, moons: 3, habitable: false, heavy_metals: false, look: 2681}
        - {id: s03-7, type: gas-giant, moons: 7, largest_moon: airless, habitable: false, heavy_metals: false, look: 1584}
        - {id: s03-8, type: gas-giant, moons: 9, largest_moon: sub-terrestrial, habitable: false, heavy_metals: false, look: 283}
        - {id: s03-9, type: jovian, moons: 14, largest_moon: airless, habitable: false, heavy_metals: false, look: 52}
      life: null
      crystals: false
      description: >-
        A bloated red sun takes up a third of the sky, with no edge that you could point to. The fourth planet
        is just the size of home, which proves nothing, but everyone looks. With the gain right up you can
        hear the beginning of the universe, and nothing since.
      scene:
        title: A Place to Hide
        situation: >-
          The Navy pays for soundings of any giant where Slish might lurk. The seventh planet has a storm with
          a calm eye, just the place, and five hundred miles deep.
        choice: Take the ship down the eye, or drop a 100 mc. probe for a 300 mc. fee.
        save: physique
        roll: the pilot, at four gravities.
        stake: Success finds old mooring marks and earns 1,400 mc. Failure costs everyone 1d3 Health.
      look: 5093
    - id: s04
      name: Gneiss
      position: [-8, 0, 5]
      stars: [{type: black-dwarf}, {type: m, subclass: 8}, {type: red-giant}, {type: g, subclass: 3}]
      planets: []
      life: null
      crystals: false
      description: >-
        The searchlight slides over something smooth, black and cold, which used to be a star. The flag can
        stay in its locker, for there is not a world in the place. The gyroscopes drop a semitone together,
        and then pretend that they did not.
      scene:
        title: The Slick
        situation: >-
          The ship has run into a cloud of tar, thin as breath and a million miles wide. The ports are going
          brown. The stuff is full of molecules that chemists only dream about.
        choice: Go out and scrape it into jars, or burn it off with a turn at full shield.
        save: health
        roll: whoever scrapes, and later smells of it.
        stake: Success fills jars worth 900 mc. Failure costs 1d3 Health and 200 mc. for a new suit.
      look: 8403
    - id: s05
      name: Tamarind
      position: [-1, 2, 0]
      stars: [{type: k-supergiant, subclass: 5}]
      planets:
        - {id: s05-1, type: sub-terrestrial, gravity: 0.5, habitable: false, heavy_metals: true, look: 4511}
        - {id: s05-2, type: super-terrestrial, gravity: 1.2, moons: 3, habitable: false, heavy_metals: true, look: 4547}
        - {id: s05-3, type: super-terrestrial, gravity: 2.6, habitable: false, heavy_metals: true, look: 6994}
        - {id: s05-4, type: gas-giant, moons: 7, largest_moon: airless, habitable: false, heavy_metals: false, look: 4200}
      life: {level: non-intelligent, basis: carbon, shape: reptilian, planet: s05-2}
      crystals: false
      description: >-
        An orange supergiant fills the port like the mouth of a foundry. The fourth planet rolls along on its
        side, wearing a thin ring like a slipped halo. Something on the second planet is multiplying, though
        it shows no sign of being able to add.
      scene:
        title: The Flowering
        situation: >-
          Once in seventy years the reptiles of the second planet all change colour, cast off their outsides
          and start afresh. It will be tonight. The best view is from the middle.
        choice: Film it from the middle, or from orbit for a safe 300 mc.
        save: health
        roll: whoever holds the camera in the fallout.
        stake: Success makes a film worth 1,500 mc. Failure costs 1d6 Health and a turn of scrubbing.
      look: 8558
    - id: s06
      name: Gimlet
      position: [-6, 6, -2]
      stars: [{type: k-supergiant, subclass: 5}, {type: b, subclass: 2}]
      planets:
        - {id: s06-1, type: jovian, moons: 10, largest_moon: sub-terrestrial, habitable: false, heavy_metals: false, look: 6204}
      life: {level: non-intelligent, basis: silicon, shape: amoeboid, planet: s06-1}
      crystals: false
      description: >-
        Two stars share this system, and the astrogator’s sums have just become twice as long. One giant
        planet has had everything that was going, and sits among its moons. Patches of the lone planet grow
        warm and cool by turns, as if taking naps.
      scene:
        title: From the Deeps
        situation: >-
          A specimen of the amoeboids, hauled up from far down in the lone planet, is swelling in the low
          pressure of the hold. It has filled the tank, and the tank is becoming round.
        choice: Go in and rig a pressure jacket, or drop it back and keep the photographs, for 200 mc.
        save: mentality
        roll: whoever works the valves.
        stake: Success keeps a specimen worth 1,400 mc. Failure costs 1d6 Health and a turn with mops.
      look: 5449
    - id: s07
      name: Achter Reef
      position: [0, -3, 6]
      stars: [{type: white-dwarf}, {type: k, subclass: 4}]
      planets: []
      life: null
      crystals: false
      description: >-
        The sun is a white pinprick, no bigger than a planet and as heavy as it ever was. A promising world
        turns out to be a crumb on the screen, and there are no others. A blip follows you at a fixed
        distance, until it is identified as your own frost.
      scene:
        title: The Milestone
        situation: >-
          A stone pillar hangs in space, exactly at rest, with a few marks cut in each face. It appears to
          give the distance to somewhere. It resists being moved, and more so the harder you try.
        choice: Chisel off the inscription, or photograph it for 300 mc.
        save: physique
        roll: whoever swings the hammer.
        stake: Success wins a tablet worth 1,400 mc. Failure returns the blow with interest, for 1d6 Health.
      look: 5612
    - id: s08
      name: Tanner
      position: [1, 3, -4]
      stars: [{type: k-supergiant, subclass: 5}]
      planets:
        - {id: s08-1, type: airless, habitable: false, heavy_metals: true, look: 6209}
        - {id: s08-2, type: sub-terrestrial, gravity: 0.4, habitable: false, heavy_metals: false, look: 3307}
        - {id: s08-3, type: sub-terrestrial, gravity: 0.3, moons: 2, habitable: false, heavy_metals: true, look: 4247}
        - {id: s08-4, type: sub-terrestrial, gravity: 0.7, moons: 2, habitable: false, heavy_metals: false, look: 3427}
        - {id: s08-5, type: terrestrial, gravity: 1.5, moons: 3, habitable: true, heavy_metals: false, look: 7626}
        - {id: s08-6, type: super-terrestrial, gravity: 2.7, moons: 2, habitable: false, heavy_metals: false, look: 7863}
        - {id: s08-7, type: jovian, moons: 11, largest_moon: airless, habitable: false, heavy_metals: false, look: 5275}
      life: {level: non-intelligent, basis: carbon, shape: ichthyoid, planet: s08-5}
      crystals: false
      description: >-
        The star is an immense, lopsided pumpkin, and something in it is guttering. Cloud covers the fifth
        planet, parting now and then on what may be mountains. The chemistry of the fifth planet is out of
        balance in a way that suggests appetite.
      scene:
        title: The Pecking Order
        situation: >-
          The leader of the fish creatures has taken your captain for a rival, and is swelling, weaving and
          changing colour. The rest have formed a ring.
        choice: Answer the display in kind, or grovel and spend two turns surveying from the bottom of society.
        save: mentality
        roll: the captain, improvising.
        stake: Success gives the run of the herd and a study worth 1,000 mc. Failure costs 1d6 Health.
      look: 8223
    - id: s09
      name: Temperance
      position: [9, 0, 4]
      stars: [{type: m-supergiant, subclass: 9}, {type: f, subclass: 9}, {type: b, subclass: 8}, {type: red-giant}, {type: g-supergiant, subclass: 5}]
      planets: []
      life: null
      crystals: true
      planted: [crystals]
      description: >-
        There are five stars here, and the computer wishes to know which one you mean. There are no planets,
        and nothing that you could call ground for a very long way. A faint regular ticking on the long waves
        proves to be the galley timer.
      scene:
        title: Free Tuning
        situation: >-
          At the heart of the deposit the crystals have been tuning one another for ages. Your engineer thinks
          that the ship’s Brahma, left among them for an hour, might pick something up.
        choice: Unship the crystal and carry it in, or leave well alone and sell the idea at home for 300 mc.
        save: mentality
        roll: whoever judges when to snatch it back.
        stake: Success adds 2 to the Brahma rating, and it counts as tuned. Failure takes 2 away.
      look: 7706
    - id: s10
      name: Trefoil
      position: [-8, 3, -1]
      stars: [{type: red-giant}, {type: f-supergiant, subclass: 3}]
      planets:
        - {id: s10-1, type: jovian, moons: 6, largest_moon: sub-terrestrial, habitable: false, heavy_metals: false, look: 1395}
      life: null
      crystals: false
      description: >-
        Two stars pull at the ship, and the autopilot tries to oblige each in turn. Only one orbit is taken,
        so there will be no argument about where to start. The survey camera takes a picture of its own
        accord, and the picture is blank.
      scene:
        title: Inside the Star
        situation: >-
          The star’s outer layers are so thin that you have been inside it for an hour without noticing. A
          little deeper are elements that it made this morning.
        choice: Go deeper with the scoop open, or turn back with a jar of the outskirts, worth 200 mc.
        save: health
        roll: whoever stays at the controls as the cabin heats.
        stake: Success earns 1,300 mc. Failure costs everyone 1d3 Health, and the chocolate.
      look: 3457
    - id: s11
      name: Cairn
      position: [-2, -5, 6]
      stars: [{type: m-supergiant, subclass: 0}]
      planets:
        - {id: s11-1, type: airless, habitable: false, heavy_metals: false, look: 2731}
        - {id: s11-2, type: airless, habitable: false, heavy_metals: false, look: 4362}
        - {id: s11-3, type: terrestrial, gravity: 1.2, habitable: true, heavy_metals: false, look: 2781}
        - {id: s11-4, type: jovian, moons: 12, largest_moon: airless, habitable: false, heavy_metals: false, look: 4806}
      life: {level: non-intelligent, basis: carbon, shape: insectoid, planet: s11-3}
      crystals: false
      description: >-
        Plumes of red smoke trail from a monstrous old sun that is coming apart at leisure. The innermost
        orbit is taken at a gallop, while the fourth planet has hardly moved since you were born. A stain on
        the third planet has moved between one photograph and the next.
      scene:
        title: Early Warning
        situation: >-
          All at once, the insectoids have shut themselves up tight for miles around. The instruments show
          nothing wrong on the third planet. The survey needs one more hour.
        choice: Stay and work out what they know, or leave now and spend two turns starting again elsewhere.
        save: mentality
        roll: whoever reads the signs.
        stake: >-
          Success dodges a freak electric storm and records it for 700 mc. Failure costs everyone outside 1d3
          Health.
      look: 7818
    - id: s12
      name: Neralane
      position: [-5, -6, 1]
      stars: [{type: f, subclass: 5}]
      planets:
        - {id: s12-1, type: sub-terrestrial, gravity: 0.3, habitable: false, heavy_metals: false, look: 3941}
        - {id: s12-2, type: gas-giant, moons: 5, largest_moon: airless, habitable: false, heavy_metals: false, look: 1122}
      life: null
      crystals: false
      description: >-
        A pale yellow star gives the cabin the look of early morning at the seaside. The orbits, two in all,
        lie tilted this way and that like plates in a sink. One needle lifts from its pin, thinks better of
        it, and lies down again.
      scene:
        title: The Long Drop
        situation: >-
          A cliff on the first planet shows the planet’s whole history in stripes, five miles deep. In this
          gravity one could photograph it all by jumping off with a parachute.
        choice: Jump, or spend three turns on the winch for the same pictures.
        save: physique
        roll: whoever jumps.
        stake: >-
          The pictures fetch 800 mc. Success gets them in ten minutes. Failure shows how thin the air is, for
          2d6 Health.
      look: 271

# Crystal ratings are in thousands of standards, and money is in megacredits.
ships:
  - id: hopeful-gazelle
    name: Hopeful Gazelle
    bions: 5
    warp: 1
    brahma: {natural: 8, rating: 8, tuned: false}
    shiva: {natural: 10, rating: 10, tuned: false}
    vishnu: {natural: 18, rating: 18, tuned: false}
    equipment: []
    cash: 10000
    loan: {principal: 49000, owed: 58800}
    past: >-
      She was a training ship, and has been landed badly by two generations of cadets. A switch under the
      chart table is taped over and labelled with an apology.
    look: 8984
    crew:
      - id: hopeful-gazelle-1
        name: Heitor Macedo
        kind: human
        sex: male
        occupation: Engineer
        mentality: 120
        psi: 11
        psi_use: 5
        psi_recovery: 4
        physique: 8
        health: 14
        money: 0
        equipment: []
        quirk: Chalks an arrow at every turning.
        look: 3136
      - id: hopeful-gazelle-2
        name: Seo Seo-yun
        kind: human
        sex: female
        occupation: Captain
        mentality: 130
        psi: 11
        psi_use: 3
        psi_recovery: 3
        physique: 5
        health: 6
        money: 0
        equipment: []
        quirk: Cannot leave a button unpressed.
        look: 4659
      - id: hopeful-gazelle-3
        name: Levent Korkmaz
        kind: human
        sex: male
        occupation: Gunner
        mentality: 80
        psi: 16
        psi_use: 3
        psi_recovery: 4
        physique: 13
        health: 4
        money: 0
        equipment: []
        quirk: Leaves a note saying where the body will be.
        look: 3094
      - id: hopeful-gazelle-4
        name: Ilsa Okoro
        kind: human
        sex: female
        occupation: Astrogator
        mentality: 120
        psi: 9
        psi_use: 1
        psi_recovery: 2
        physique: 11
        health: 12
        money: 0
        equipment: []
        player: the GM’s cousin
        look: 7127
  - id: lynx-v
    name: Lynx V
    bions: 6
    warp: 4
    brahma: {natural: 11, rating: 11, tuned: false}
    shiva: {natural: 11, rating: 11, tuned: false}
    vishnu: {natural: 9, rating: 9, tuned: false}
    equipment: []
    cash: 6000
    loan: {principal: 49000, owed: 58800}
    past: >-
      She was put together from two wrecks that had collided with each other. A stuffed pike hangs in the
      wardroom, hiding a crack.
    look: 35
    crew:
      - id: lynx-v-1
        name: Paromita Banerjee
        kind: human
        sex: female
        occupation: Gunner
        mentality: 80
        psi: 10
        psi_use: 6
        psi_recovery: 1
        physique: 10
        health: 7
        money: 0
        equipment: []
        quirk: Wants to adopt whatever just attacked.
        look: 4861
      - id: lynx-v-2
        name: Deniz Aksoy
        kind: human
        sex: neuter
        occupation: Captain
        mentality: 123
        psi: 11
        psi_use: 5
        psi_recovery: 6
        physique: 12
        health: 5
        money: 0
        equipment: []
        quirk: Mothers anyone who stands still.
        look: 2044
      - id: lynx-v-3
        name: Nell Catchpole
        kind: shell
        sex: female
        occupation: Ship’s brain
        mentality: 110
        psi: 10
        psi_use: 4
        psi_recovery: 6
        health: 10
        money: 0
        equipment: []
        quirk: Feigns static to avoid a question.
        look: 7616

# Each gives the dice for its members’ attributes.
species:
  - id: vrelath
    name: Vrelath
    home: s02
    basis: carbon
    shape: reptilian
    mentality: "3d6x10+20"
    psi: "2d6"
    psi_use: "1d6+2"
    psi_recovery: "1d6"
    physique: "1d6+2"
    health: "3d6+1"
    tongue: 4
    body: They walk upright, balanced by a heavy tail, and spread a scarlet neck frill to make a point.
    custom: They believe that counting things wears them out.
    wants: a picture of their home from a very long way off
    taboo: laughter that is not explained beforehand
    look: 5404

# Ships that the GM runs. They get no folder among the players’.
opponents: []

# The story. In its texts, and in the cast’s and the handouts’, {s25} prints that thing’s present name.
threads:
  - id: reluctant-rock
    name: The Rock That Would Rather Not
    truth: >-
      When **{lynx-v-3}** waved at it, **{gerald}** had the first second thought in the history of its kind,
      and it has been preaching ever since. Nine million Derbis have gathered at **{s11}** to hear that
      existence may be worth a try. They have tried it for four years, and do not think much of it. Unless the
      Waver comes and tells them what it is for, they will all go and hit the Gate together.
    tie: lynx-v-3
    sites:
      - system: s05
        text: >-
          Subspace here is full of skid marks. A dozen small Derbis rush at your shield, squealing with joy.
          One pulls up short, looks at the others going off like flashbulbs, and has to be nudged by its
          mother.
        task: >-
          Hold still and trace the big one’s swerve. Save on Mentality for a plot that the insurers buy for
          1,500 mc., or flinch, for 1 point off the Vishnu crystal.
        save: mentality
        success: {money: 1500}
        failure:
          money: 0
          damage: {brahma: 0, shiva: 0, vishnu: 1}
      - system: s01
        text: >-
          A chip off the old rock lies in a new crater, with one eye. It is covered in scratches, the same few
          lines over and over, getting neater. It would very much like you to shoot it.
        task: >-
          Take a rubbing while it tries to roll on you. Save on Physique or lose 1d6 Health. If you pass,
          oblige it, and it leaves 2,000 mc. of platinum.
        save: physique
        success: {money: 2000}
        failure: {money: 0, wounds: "1d6"}
      - system: s12
        text: >-
          {tullio} is lying in wait behind a gas giant, disguised as a smaller and more vulnerable ship. He
          asks you to dinner. The walls are hung with nine hundred plaques, with nothing on them, since the
          trophies are hydrogen.
        task: >-
          Keep up with his port. Save on Health to win 1,500 mc. at cards, or lose 1d3 Health. He lights his
          cigar with the page that you want, and drops it.
        save: health
        success: {money: 1500}
        failure: {money: 0, wounds: "1d3"}
    clock:
      - trip: 2
        text: Premiums double. The Society licenses the Major to settle the matter by the end of trip 4.
        headline: "Rock misses: fifteenth ship"
        news: >-
          The Derbis known as Gerald has avoided a fully laden tanker, which had every right to expect it.
          Shares in the Inevitable fell to the floor, and missed. The Society will pay **16,000 mc.** for an
          explanation **by the end of trip 4**, after which {tullio} will be asked to restore the average.
        advert: "**Derbis?** Dents beaten out while you shake."
      - trip: 3
        text: >-
          The Major fits a ram, and takes a piece off Gerald. He will race the crew to any site that they name
          in his hearing.
        headline: Major draws first gravel
        news: >-
          {tullio} reports a glancing blow. He says that the creature could easily have finished the job
          itself, and had the look of wanting to, but turned its back and took it on the shoulder.
          Schoolchildren have started a fund. They are not sure what for.
        advert: "**Pet rocks.** Will not hurl themselves at anything. Eyes extra."
      - trip: 5
        text: The Major corners Gerald at {s11}, and hits it squarely. Whatever it was keeping is lost with it.
        headline: Average restored
        news: >-
          Gerald was turned to hydrogen on Wednesday. {tullio} says that it is the only one he ever hit that
          did not look pleased, and he has sold his yacht. The Actuary has corrected her tables, and gone home
          early for the first time.
        advert: "**Plaque,** blank. Do not want it."
    ending:
      system: s11
      place: in Subspace, beside the star
      text: >-
        They are ranged in tiers, farther than the lamps can reach, and every eye is open. In the middle is a
        great worn boulder, with a hand carved on it. It rolls aside to leave {lynx-v-3} the floor. Eighteen
        million eyes come round. In the front row a pebble has scratched on itself, in wobbly letters, WELL?
      spoils: >-
        A crystal from some old collision was lodged above its eye, and it was glad to have it out. Your
        Brahma gains 5.
      outcome:
        money: 0
        gains: {brahma: 5, shiva: 0, vishnu: 0, tuned: false}
      choices:
        - name: Tell them what it is for
          text: >-
            The player must really answer. Whatever is said, they think it over, and about half decide to
            stay.
          pays: "16,000 mc., and a religion."
          costs: >-
            The other half leave by way of your shield, politely, in single file, for 5 points off the Vishnu
            crystal.
          outcome:
            money: 16000
            damage: {brahma: 0, shiva: 0, vishnu: 5}
          headline: Meaning of life given
          news: >-
            {lynx-v-3} of {ship} has told nine million rocks why they should go on, and convinced four and a
            half million, which philosophers call the best result to date. Our reporter was told the reason,
            and is thinking of trying it.
        - name: Admit that it was only a wave
          text: There is a sigh like a beach. You lead them to a sun, and they go in, cheering. One stays behind.
          pays: "20,000 mc. from the insurers, for a cluster with no Derbis†."
          costs: Gerald is the last of its kind here, and still cannot bring itself to.
          outcome: {money: 20000}
          headline: Subspace swept clean
          news: >-
            Premiums are down, since {ship} disposed of nine million Derbis in an afternoon. Pilots report
            that one is left. It keeps its distance, and lifts a sort of ledge at them, and seems to wait.
        - name: Say that you will tell them next year
          text: They find that they want to know. It is the first thing that they have ever looked forward to.
          pays: "12,000 mc., and the lender dares not seize the ship for a further trip."
          costs: "{lynx-v-3} must come back every year for life and put them off again. The Gate depends on it."
          outcome: {money: 12000, grace: 1}
          headline: Answer postponed
          news: >-
            The Derbis have agreed to exist for twelve more months, pending a statement from {lynx-v-3} of
            {ship}. The Actuary, asked whether anybody could really go on living on such a basis, said that in
            her experience it was the usual one.
    plot: reluctant-rock
    look: 5440

# The GM’s people. Players learn only a name, a face and the notes.
cast:
  - id: gerald
    name: Gerald
    kind: alien
    sex: female
    occupation: Derbis
    mentality: 150
    psi: 14
    psi_use: 3
    psi_recovery: 4
    physique: 12
    health: 13
    money: 0
    equipment: []
    at: s11
    shape: amoeboid
    wants: the Waver to explain the Wave.
    says: "(Scratched on its front, for you to read.) I TOLD THEM YOU WOULD KNOW."
    thread: reluctant-rock
    look: 7438
    notes: A rock with eyes, as big as a church. The name was given by the insurers, and has stuck.
    secret: It lost its own faith a year ago, and goes on for the sake of the little ones.
  - id: ahorangi
    name: Ahorangi Ruatapu
    kind: human
    sex: female
    occupation: Actuary
    mentality: 100
    psi: 3
    psi_use: 4
    psi_recovery: 1
    physique: 6
    health: 12
    money: 0
    equipment: []
    at: home
    wants: the exception explained, or removed.
    says: >-
      Every Derbis wants to hit a ship and be turned to gas. It is the one thing that I have ever been sure
      of.
    thread: reluctant-rock
    look: 5790
    notes: Has predicted every Derbis collision for forty years, to two places of decimals.
    secret: She has begun to hope that it gets away, and has seen a doctor about it.
  - id: tullio
    name: Major Tullio Lombardi
    kind: human
    sex: male
    occupation: Sportsman
    mentality: 100
    psi: 9
    psi_use: 6
    psi_recovery: 1
    physique: 14
    health: 6
    money: 0
    equipment: []
    at: s12
    wants: the only one that ever played hard to get.
    says: They love it, you know. That’s what spoils it. But this fellow!
    thread: reluctant-rock
    look: 6018
    notes: Rams Derbis for pleasure, which is mutual. His ship is mostly bumper.
    secret: It once pushed him clear of a Berserker, and he cannot forgive it.
  - id: old-nan
    name: Old Nan
    kind: human
    sex: male
    occupation: Stranger
    mentality: 80
    psi: 12
    psi_use: 3
    psi_recovery: 2
    physique: 12
    health: 12
    money: 0
    equipment: []
    look: 6704
    secret: She owns the dock.

# Things to hand across the table. {clue} prints the facts, and ||words|| are burnt away.
handouts:
  - id: h1
    name: Policy of insurance
    style: deed
    text: |-
      The ship is covered against being struck by **Derbis**, the rocks of Subspace, which seek their own destruction and have never been known to miss.

      **Exclusion.** One has missed. It has now swerved round fourteen ships, most lately at **{clue}**, and was seen to shut its eyes. Our tables are in ruins. We will pay **16,000 mc.** to be told why.
    details:
      issuer: The Inevitable Assurance Society
      preamble: Issued with foreboding upon the ship
      subject: "{ship}"
      left: "100% expected"
      right: "99.99% observed"
      seal: Inevitable
      motto: We told you so
      signed: the Actuary
      countersigned: the Insured or a survivor
    trip: 1
    thread: reluctant-rock
    points_to: s05
    facts: {star: [k-supergiant], x: [-1, -1]}
    look: 3229
  - id: h2
    name: Subspace telegram
    style: telegram
    text: >-
      Had the brute cornered. Dodged me and clipped a planet of **{clue}**. Left a chip the size of a
      bungalow. Chip is looking at me. Tally ho.
    details: {from: "{tullio}", took: "{deors}", stamp: Sporting rate, small_print: "Messages travel at warp one: ten deors to the parsec."}
    trip: 2
    thread: reluctant-rock
    points_to: s01
    facts:
      star: [white-giant, red-giant, b-supergiant, f-supergiant, g-supergiant, k-supergiant, m-supergiant]
      distance: {parsecs: [7.0, 7.5]}
    look: 7707
  - id: h3
    name: A letter from an actuary
    style: letter
    text: |-
      Dear {lynx-v-3},

      According to my tables you died four years ago, aboard the ferry *Dependable*, when a Derbis of the largest size came straight at your porthole. You will recall that it stopped. You were the first. I have always felt that you owed me an explanation.

      Witnesses say that you looked at each other for some time, and that you **did something with your hand**. It has been missing ships ever since. It is now being hunted round **{clue}**. What did you do?
    details:
      place: The Inevitable, Mortality Dept.
      closing: Yours, within the margin of error,
      signed: "{ahorangi}"
      postscript: Was it a wave? Please say that it was not just a wave.
      address: The late {lynx-v-3}; Scoutship {ship}; {home}
      mark: Overdue
      stamp: "{home}"
    trip: 2
    to: lynx-v-3
    thread: reluctant-rock
    points_to: s12
    facts:
      z: [1, 1]
      distance: {parsecs: [7.9, 7.9]}
    look: 3218
  - id: h4
    name: Collision plot
    style: plot
    text: |-
      - Derbis passing: nine million
      - Hitting anything: none
      - Formation: pews

      All bound for **{clue}**.
    details: {taken: "Taken at {s05}, braced", band: Subspace sonar, trace: "One speaks, the rest rumble", remark: Computer was handed a leaflet.}
    found: s05
    thread: reluctant-rock
    points_to: s11
    facts: {star: [m-supergiant]}
    look: 863
  - id: h5
    name: A rubbing from the chip
    style: inscription
    text: Why not stay a rock? Hear the good news at {clue}. The hand will come.
    details: {script: "Derbis, scratched", remark: It was not known that they could write.}
    shows: gerald
    found: s01
    thread: reluctant-rock
    points_to: s11
    facts: {star: [white-giant, red-giant, b-supergiant, f-supergiant, g-supergiant, k-supergiant, m-supergiant], suns: [1, 1]}
    look: 8092
  - id: h6
    name: Game book
    style: log
    text: |-
      1. No sport for weeks. They just sit there, being.

      2. One asked me, by scratching, what I get out of it. Life, he meant. Said, well, ramming you chaps. Long silence.

      3. They’re getting restive. If that lot bolts it’s the Gate they’ll go for. Meeting is at

      {figures}

      What do I get out of i||t||
    details: {keeper: "Yacht Impact · {tullio}", folio: "903"}
    found: s12
    thread: reluctant-rock
    points_to: s11
    facts: {z: [6, 6]}
    look: 1319
  - id: h7
    name: Gone quiet
    style: rumour
    text: >-
      The scrap merchants have stopped talking about **{clue}**, all on the same day. Heavy metals do that to
      them. It was on the back of a sheet that came round my chips.
    trip: 1
    points_to: s03
    tells_of: metals
    facts: {star: [red-giant], z: [1, 1]}
    look: 7905
    secret: "True: it has heavy metals."
  - id: h8
    name: Being looked at
    style: rumour
    text: >-
      There is a new crater on a planet of **{clue}**. The astronomer who found it says that it found her
      first.
    trip: 1
    thread: reluctant-rock
    points_to: s01
    facts: {star: [red-giant], "y": [-4, -4]}
    look: 6869
    secret: "True: a chip of the Derbis lies there."
  - id: h9
    name: Off the dial
    style: rumour
    text: >-
      The Gate’s crystal detector has been sent for repair three times. Each time it was pointing at
      **{clue}**. This item has been paid for.
    trip: 1
    points_to: s02
    misleading: true
    tells_of: crystals
    facts:
      suns: [3, 20]
      distance: {from: s07, parsecs: [3.5, 4.0]}
    look: 3492
    secret: "False: it has no Star Crystals. The tell is that the teller stands to gain."
  - id: h10
    name: Blue dot
    style: rumour
    text: >-
      The blue speck beside **{clue}** has been wiped off the big telescope twice, and has come back with
      clouds on. My informant has since been moved to a quieter desk.
    trip: 2
    points_to: s08
    tells_of: habitable
    facts: {star: [b-supergiant, f-supergiant, g-supergiant, k-supergiant, m-supergiant], "y": [3, 3]}
    look: 7381
    secret: "True: it has land fit to live on."
  - id: h11
    name: Sitting duck
    style: rumour
    text: >-
      A small, helpless ship has been limping round **{clue}** for months, crying for help in a fruity voice.
      It has a very large bumper.
    trip: 2
    thread: reluctant-rock
    points_to: s12
    facts: {x: [-100, -1], z: [1, 1]}
    look: 6779
    secret: "True: it is the Major’s hide."
  - id: h12
    name: Gone to ground
    style: rumour
    text: >-
      Gerald is at **{clue}**, and all you young people should go there at once. I had it by wire from a
      well-wisher, who signed off “Tally ho.”
    trip: 3
    thread: reluctant-rock
    points_to: s08
    misleading: true
    facts:
      star: [white-giant, red-giant, b-supergiant, f-supergiant, g-supergiant, k-supergiant, m-supergiant]
      distance: {from: s05, parsecs: [4.5, 5.0]}
    look: 1352
    secret: "False: the Major wants the field to himself."
  - id: h13
    name: Gesundheit
    style: rumour
    text: >-
      The microphone on the probe at **{clue}** has recorded nine days of silence and one sneeze. The night
      operator told his mother, who told mine.
    trip: 3
    points_to: s06
    tells_of: life
    facts:
      star: [b-supergiant, f-supergiant, g-supergiant, k-supergiant, m-supergiant]
      distance: {parsecs: [8.7, 8.7]}
    look: 6795
    secret: "True: it has life."
  - id: h14
    name: Return to sender
    style: rumour
    text: >-
      The probe that we sent to **{clue}** has stopped sending pictures. The last was of a sort of thumb. My
      source was asleep at the time, and talks.
    trip: 3
    points_to: s02
    tells_of: people
    facts:
      suns: [3, 20]
      distance: {from: s07, parsecs: [3.5, 4.0]}
    look: 6579
    secret: "True: it has intelligent life."
  - id: h15
    name: Stuck fast
    style: rumour
    text: >-
      A probe with a magnet on it landed at **{clue}**, and will not be leaving. The man who told me thought
      that it was dull.
    trip: 4
    points_to: s05
    tells_of: metals
    facts: {star: [k-supergiant], x: [-1, -1]}
    look: 8789
    secret: "True: it has heavy metals."
  - id: h16
    name: Homesick
    style: rumour
    text: >-
      A clairvoyant who has never left her street is homesick for **{clue}**. She says it is the beaches. My
      informant sells just the boots for it.
    trip: 4
    points_to: s10
    misleading: true
    tells_of: habitable
    facts: {star: [red-giant], x: [-8, -8]}
    look: 645
    secret: "False: it has no land fit to live on. The tell is that the teller stands to gain."
  - id: h17
    name: Nesting
    style: rumour
    text: >-
      The probe at **{clue}** cannot turn its aerial, because something has moved in. I had it from a cleaner,
      who wished that she had not said.
    trip: 4
    points_to: s08
    tells_of: life
    facts: {suns: [1, 1], "y": [3, 3]}
    look: 1665
    secret: "True: it has life."
  - id: h18
    name: Dull but sound
    style: rumour
    text: >-
      Nobody will write a song about **{clue}**, but there is enough lead there to roof a province. A child on
      a school visit noticed, and was told to hush.
    trip: 5
    points_to: s08
    tells_of: metals
    facts:
      star: [b-supergiant, f-supergiant, g-supergiant, k-supergiant, m-supergiant]
      distance: {from: s05, parsecs: [4.5, 5.0]}
    look: 3688
    secret: "True: it has heavy metals."
  - id: h19
    name: Early retirement
    style: rumour
    text: >-
      Three assayers looked at the spectrum of **{clue}**, said “Nothing there,” and ordered yachts. Somebody
      left it on a tram, marked Secret.
    trip: 5
    points_to: s09
    tells_of: crystals
    facts: {star: [m-supergiant], "y": [0, 0]}
    look: 8305
    secret: "True: it has Star Crystals."
  - id: h20
    name: A napkin
    style: letter
    text: Meet me at {s05}.
    look: 5684
