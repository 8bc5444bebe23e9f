# How the scenes of words/v1/scenes/worlds.yaml are played. scenes/models.py explains the keys.

The Extra Moon:
  opening: "{giant} had one more moon than an hour before, about the size of a Slish ship and keeping very still."
  options:
    - text: Creep up and identify it
      success:
        text: "{who} stalked it for an hour with the gun warm, and it was the purest iceberg ever charted."
        money: 500
      failure:
        text: "{who} saw it move, and the ship won a loud victory over an iceberg."
        hazard_rolls: 1
    - text: Survey from the far side
      result:
        text: The crew kept the planet between them and it. When they looked again, there was the usual number of moons.
        turns: 2

Silent Running:
  opening: Something chirped behind {giant}, very like Slish radar.
  options:
    - text: Drift through in the cold
      success:
        text: "{who} kept watch at the frozen port until certain that it was lightning, and the Navy bought the tape."
        money: 800
      failure:
        text: "{who} kept watch so faithfully as to need thawing off the port with a kettle."
        wounds: 1d6
    - text: Go round the long way
      result:
        text: The ship went round the long way, and never found out.
        turns: 3

The Cold Ambush:
  opening: A Slish hulk was sinking into {giant}, and nobody had ever brought home so much as a door handle.
  options:
    - text: Board it
      success:
        text: "{who} went aboard and wrenched off what may be a door handle. Eleven books have been written about it."
        money: 2000
      failure:
        text: "{who} was two rooms in when the hulk folded up, and remembers only that the walls were damp."
        wounds: 2d6
    - text: Take photographs
      result:
        text: The crew took photographs, with the engine running.
        money: 400

The Blind Side:
  opening: A probe went behind {giant}, and did not come out.
  options:
    - text: Skim round and snatch it
      success:
        text: "{who} came round the planet at full tilt, and found it going in circles in an eddy, taking notes."
        money: 600
      failure:
        text: "{who} came round low and fast, and found the probe with the front of the ship."
        money: -400
        damage: {vishnu: 1}
    - text: Write it off
      result:
        text: The crew wrote it off, and did not turn their backs on that planet.
        money: -400

Last Entry:
  former_situation: A scout’s log buoy circles {giant}, repeating “They were in the clouds.” The rest must be fetched by hand, from inside the radiation belt.
  opening: A log buoy circled {giant}, saying over and over, “They were in the clouds.”
  options:
    - text: Fetch it
      success:
        text: "{who} fetched it out of the radiation belt. The crew listened to the rest once, and have known what to look for since."
        money: 1000
        ruling: The ship has warning of the next Slish that it meets.
      failure:
        text: "{who} fetched it out of the radiation belt, and the rest of the tape was blank."
        wounds: 1d6
    - text: Note the warning and leave
      result:
        text: The crew looked at the clouds, and agreed that the survey could do without that planet.
        ruling: The survey is one planet short, so take its pay off.

The Decoy:
  opening: Something shadowed the ship through the haze of {giant}, matching every turn.
  options:
    - text: Try what no echo could copy
      success:
        text: "{who} thought of a turn so silly that no Slish would have stooped to it. The shadow did it too, and the Navy paid for the trick."
        money: 600
      failure:
        text: "{who} tried a turn that no echo could copy, and that the ship could not do either."
        damage: {brahma: 1}
    - text: Break off
      result:
        text: The ship broke off. So did the shadow, very slightly later than it should have.
        turns: 2

The Listening Post:
  opening: On a moon of {giant}, a Slish device like a wet umbrella turned to face the ship and began to open.
  options:
    - text: Land and pull its plug
      success:
        text: "{who} found the plug, which was warm, and brought the thing home furled."
        money: 1800
      failure:
        text: "{who} pulled something that was not the plug, and it screamed on every band."
        wounds: 1d3
        hazard_rolls: 3
    - text: Shoot it
      result:
        text: The crew shot it, and somewhere a long way off a light must have gone out on a board.
        hazard_rolls: 1

A Place to Hide:
  opening: A storm on {giant} had a calm eye five hundred miles deep, just the place for Slish.
  options:
    - text: Take the ship down the eye
      success:
        text: "{who} took her down between walls of thunder, and at the bottom there were mooring marks."
        money: 1400
      failure:
        text: "{who} touched the side, and the crew went round like washing."
        wounds: 1d3
        everyone: true
    - text: Drop a probe
      result:
        text: The crew dropped a probe down it, and listened for the splash.
        money: 200

The Slingshot:
  opening: The quick way across the system lay round {giant}, between two moons that were about to be in much the same place.
  options:
    - text: Thread the gap
      success:
        text: "{who} threaded the gap with a coat of paint to spare, and the ship crossed the system for nothing."
        turns_saved: 2
      failure:
        text: "{who} went in off one moon, and the ship was thrown a long way in the wrong direction."
        turns: 2
        damage: {vishnu: 1}
    - text: Go the ordinary way
      result:
        text: The ship went the ordinary way. The moons missed each other by miles.

The Fountain:
  opening: A moon of {giant} spouted ice a hundred miles high, every {alt} minutes or so.
  options:
    - text: Go down the vent
      success:
        text: "{who} went down the throat of it, cut a core, and was hauled clear as it began to gargle."
        money: 1000
      failure:
        text: "{who} learned the meaning of “or so”, and left by the fountain."
        wounds: 1d6
        turns: 1
    - text: Fly through the spray
      result:
        text: The ship flew through the spray with a bucket held out.
        money: 200

Almost a Sun:
  opening: "{super-jovian} was on the very edge of catching fire, and hiccuped now and then."
  options:
    - text: Wait in low orbit
      success:
        text: "{who} was in the blister when it was a star for four seconds, and got all of them."
        money: 1500
      failure:
        text: "{who} was looking sideways when it came, and has been tanned on the left ever since."
        wounds: 1d6
    - text: Watch from a moon
      result:
        text: The crew watched from a moon, and cheered it on.
        money: 300

The Dynamo:
  opening: A river of electricity ran between {jovian} and its moon, and it looked as if it might do the shield good.
  options:
    - text: Trail the cable
      success:
        text: "{who} let go at just the right moment, and the shield crystal came up shining like a child from a bath."
        gains: {vishnu: 1}
      failure:
        text: "{who} gave it one more second, and it welded the airlock shut."
        damage: {vishnu: 1}
        turns: 1
    - text: Measure it from a distance
      result:
        text: The crew measured it from a distance, with their hair on end.
        money: 200

The Smooth One:
  opening: In the blank haze of {gas-giant}, the instruments said diving and every bone said climbing.
  options:
    - text: Finish the run on instruments
      success:
        text: "{who} believed the instruments, though hanging from the ceiling in spirit, and finished the sounding."
        money: 600
      failure:
        text: "{who} believed the bones, and found the depth at which the hull goes “boing”."
        money: -500
    - text: Pull out
      result:
        text: The ship pulled out, and came up into the stars upside down.
        turns: 2

The Dust Bowl:
  opening: The plain on {airless} was dust, and the ship was going down in it at a foot a minute.
  options:
    - text: Lift now
      result:
        text: The ship lifted off, and the plain closed over the survey gear without a ripple.
        money: -400
    - text: Wade out for the gear
      success:
        text: "{who} waded out until only an aerial showed, and came back with the gear and a core as well."
        money: 400
      failure:
        text: "{who} went under, and the crew dug for a long time at the end of the line. The gear is there yet."
        money: -400
        wounds: 1d3
        turns: 2

Footprints:
  opening: A line of footprints a million years old crossed {airless} and went into a crevasse. None came out.
  options:
    - text: Follow them down
      success:
        text: "{who} followed them down, and found a tool lying where somebody had put it for a moment."
        money: 1500
      failure:
        text: "{who} followed them exactly, including the step on to the loose ledge."
        wounds: 2d6
    - text: Take casts
      result:
        text: The crew took casts, and were careful to leave prints going both ways.
        money: 300

Racing the Dawn:
  opening: The buggy broke down on {airless}, six miles from the ship, with the sunrise coming.
  options:
    - text: Run for it
      success:
        text: "{who} ran six miles with the samples, and the dawn one stride behind."
        money: 700
      failure:
        text: The dawn won by fifty yards, and {who} dropped the samples.
        wounds: 1d6
    - text: Shelter under the buggy
      result:
        text: The party lay under the buggy, drawing in their feet as the shadow shrank, until the ship came.
        turns: 3

The Bell:
  opening: "{airless} rang when the ship landed, and went on ringing."
  options:
    - text: Set off a charge
      success:
        text: "{who} struck it in just the right place, and mapped caverns the size of countries from the chord."
        money: 1100
      failure:
        text: "{who} proved that it was hollow, directly under the ship."
        turns: 2
        money: -300
    - text: Record the present note
      result:
        text: The crew recorded the note, which is a shade under B flat.
        money: 200

The Cold Trap:
  opening: A crater at the pole of {airless} had been collecting frost since the system began.
  options:
    - text: Walk in and cut a core
      success:
        text: "{who} walked into the oldest winter there is, and came out with all of it in a tube."
        money: 1000
      failure:
        text: "{who} heard a boot crack, and can now count only to eighteen."
        wounds: 1d6
    - text: Scrape the rim
      result:
        text: The crew scraped the rim, and got the last million years or so.
        money: 200

The Short Cut:
  opening: A gap opened clean through {belt}, for twenty minutes or possibly twelve.
  options:
    - text: Run the gap
      success:
        text: "{who} drove down it like a high street, and it shut behind with a noise that was felt in the teeth."
        turns_saved: 1
        money: 400
      failure:
        text: It was twelve. {who} did the last part by ear.
        damage: {vishnu: 1}
        wounds: 1
        everyone: true
    - text: Go over the top
      result:
        text: The ship went over the top. The gap stayed open all afternoon.
        turns: 1

The Jigsaw:
  opening: Two tumbling rocks in {belt} had matching edges, and what looked like a road ran across both.
  options:
    - text: Land and cut a slab
      success:
        text: "{who} cut a slab between knocks. It has a white line down the middle."
        money: 1400
      failure:
        text: "{who} was on the road when the two halves met, and is its only recorded accident."
        wounds: 2d6
    - text: Take pictures
      result:
        text: The crew took pictures, and nobody has ever believed them.
        money: 200

Escape Velocity:
  opening: "{other} sneezed on a very small asteroid, and left it, in one direction and the sample bag in another."
  options:
    - text: Jump after both
      success:
        text: "{who} jumped, took the bag in one hand and {other} in the other, and said “Bless you.”"
        money: 600
      failure:
        text: "{who} passed neatly between the two, and then there were three things to fetch."
        turns: 3
    - text: Fetch the owner with the ship
      result:
        text: The ship went and fetched {other}. The bag is now a minor planet.
        turns: 1

The Gravel Bank:
  opening: The asteroid in {belt} was only a heap of gravel, and it had swallowed the anchor and started up the cable.
  options:
    - text: Burrow in
      success:
        text: "{who} swam down through the gravel, and came up with the anchor and the one stone worth having."
        money: 500
      failure:
        text: "{who} burrowed in, and had to be sieved out."
        wounds: 1d3
        turns: 2
    - text: Cut loose
      result:
        text: The crew cut the cable, and the asteroid sucked in the end like spaghetti.
        money: -300

The Canals:
  opening: From orbit {sub-terrestrial} was covered with canals, and from lower down it was not.
  options:
    - text: Work out the cause
      success:
        text: "{who} traced the canals to dust and wishful thinking, in a paper that has disappointed millions."
        money: 900
      failure:
        text: "{who} stared at the plates for so long as to see canals on the walls, with barges."
        turns: 2
    - text: Sell the picture
      die_needs: 3
      success:
        text: The picture made the cover, with a gondola drawn in, and the Survey never saw that issue.
        money: 500
      failure:
        text: The picture made the cover, and the head of the Survey saw it at the dentist’s. The fine was twice the fee.
        money: -500

The Red Blizzard:
  opening: A season’s dust storm rose on {sub-terrestrial}, with the drill ten feet short of bedrock.
  options:
    - text: Finish the hole
      success:
        text: "{who} finished the hole, counted paces for a blind mile, and walked into the ladder."
        money: 700
      failure:
        text: "{who} led {other} three times round the ship, at a distance of about twenty yards."
        turns: 3
        wounds: 1d3
        victim: party
    - text: Leave the drill
      result:
        text: The crew left the drill running. It may have got there by now.
        money: -300

The Long Drop:
  opening: A cliff on {sub-terrestrial} showed the planet’s whole history, in stripes {alt} miles deep.
  options:
    - text: Jump
      success:
        text: "{who} stepped off, photographed three billion years in ten minutes, and landed on the dawn of time."
        money: 800
      failure:
        text: "{who} found that the air was thinner than the parachute expected. The later pictures are blurred, but they sold."
        money: 800
        wounds: 2d6
    - text: Use the winch
      result:
        text: The camera went down on the winch, through one age after another, and it felt like it.
        turns: 3
        money: 800

The Keystone:
  opening: The only thing like a fossil on {sub-terrestrial} was holding up a natural arch.
  options:
    - text: Cut it out
      success:
        text: "{who} slid it out, and the arch stayed up from habit. The professors have not spoken to one another since."
        money: 1200
      failure:
        text: "{who} established that it was certainly the keystone."
        wounds: 1d6
    - text: Take a rubbing
      result:
        text: The crew took a rubbing, which looks like a fish or a thumb.
        money: 200

The Soup:
  former_situation: A warm pool on {terrestrial} has everything needed for life, and might manage it any million years now. Somebody has just dropped a sandwich in it.
  opening: A hot spring on {terrestrial} had everything needed for life, and then somebody dropped a sandwich in it.
  options:
    - text: Wade in for every crumb
      success:
        text: "{who} waded in and got every crumb, so that whatever crawls out one day will have done it alone."
        money: 1000
      failure:
        text: "{who} got most of the sandwich, and left a sock."
        wounds: 1d3
    - text: Leave it, and say nothing
      result:
        text: The crew said nothing. In a billion years somebody there may wonder why all life is based on cheese and pickle.

Flash Flood:
  opening: A wall of mud came down the handy flat valley on {terrestrial}, where the instruments were spread over half a mile.
  options:
    - text: Gather them at a run
      success:
        text: "{who} gathered the lot at a gallop, and took a reading of the flood from the ladder."
        money: 500
      failure:
        text: "{who} went back for the rain gauge, and arrived at the ship by mud, empty-handed."
        money: -400
        wounds: 1d6
    - text: Lift at once
      result:
        text: The ship lifted, and the instruments set off to become fossils.
        money: -400

The Organ Pipes:
  opening: The wind played chords on a range of hollow columns on {terrestrial}, and the deepest loosened rivets.
  options:
    - text: Carry a recorder to the middle
      success:
        text: "{who} stood inside the chord with a recorder. It is played at state funerals."
        money: 1300
      failure:
        text: "{who} was in the middle when the bass came in, and said “What?” for a day."
        wounds: 1d6
    - text: Tape it from the hills
      result:
        text: The crew taped it from the hills, where it sounded like somebody practising.
        money: 300

The New Mountain:
  opening: A volcano was born on {terrestrial}, next to the ship, and was as tall as a house by lunch.
  options:
    - text: Stay and keep measuring
      success:
        text: "{who} measured it until the tape caught fire, and it is on the charts as Mount {who}."
        money: 1200
      failure:
        text: "{who} wanted one more reading, and the ship left a leg in the foothills."
        damage: {vishnu: 1}
        money: -300
    - text: Move the ship
      result:
        text: The crew moved the ship. They grow up so fast.
        turns: 1

The Deserted City:
  opening: The streets and towers on {terrestrial} were all natural basalt, but {other} went off to look for the station.
  options:
    - text: Search on foot
      success:
        text: "{who} reasoned out where the station would be, and there was {other}, waiting on the platform."
        money: 700
      failure:
        text: "{who} went in after {other}, and was found much later, trying to ask somebody the way."
        turns: 4
    - text: Sound the siren
      result:
        text: The ship hooted until {other} came running, afraid of missing it.
        turns: 3

Dead Weight:
  former_situation: On {super-terrestrial} one of the party has lain down to read a gauge and cannot get up. The ship is two hundred yards off, uphill.
  opening: On {super-terrestrial}, {other} lay down to read a gauge and could not get up.
  options:
    - text: Drag them back
      success:
        text: "{who} dragged {other} and the samples two hundred yards uphill, and the furrow is visible from orbit."
        money: 600
      failure:
        text: "{who} bent down to help, and then there were two. The ship had to come and get them."
        wounds: 1d3
        victim: party
        turns: 1
        money: -200
    - text: Hop the ship closer
      result:
        text: The ship hopped over, rather heavily, and {other} was winched in flat.
        turns: 1
        money: -200

Hard Rain:
  former_situation: It is starting to hail on {super-terrestrial}, where things fall a good deal harder than at home. The party is under a ledge. The ship’s hatch has been left open.
  opening: It began to hail cannonballs on {super-terrestrial}, and somebody had left the hatch open.
  options:
    - text: Cross under a sample tray
      success:
        text: "{who} crossed under a sample tray and shut the hatch. One stone was kept in the icebox, for people who did not believe it."
        money: 400
      failure:
        text: "{who} got half way, and the tray had to be taken off with tools."
        wounds: 1d6
    - text: Sit tight
      result:
        text: The party sat under a ledge, and identified each thing aboard by the sound of its breaking.
        money: -400

The Bowl of the World:
  opening: The air of {super-terrestrial} bent the light until the party could see the ship in three directions.
  options:
    - text: Work out which is real
      success:
        text: "{who} did the geometry, and led the way to the ship that looked least likely. The pictures sold well."
        money: 800
      failure:
        text: "{who} and {other} walked a long way towards two people who turned out to be their own backs."
        wounds: 1d3
        victim: party
    - text: Have the ship fire flares
      result:
        text: All three ships fired flares, but only one of them went bang.
        money: -200
        turns: 1

Slow Surf:
  opening: The slow, thick wind of {super-terrestrial} was rolling the laboratory hut away, with {other} inside.
  options:
    - text: Get ahead and peg it down
      success:
        text: "{who} outwalked the gale and drove the peg. {other} had gone on taking notes throughout."
        money: 600
      failure:
        text: The hut rolled over {who} at a walking pace, tinkling.
        wounds: 1d6
        money: -300
    - text: Follow until it stops
      result:
        text: The crew strolled after it until it stopped, chatting with {other} whenever the window came round.
        turns: 3

Shore Leave:
  opening: "{habitable} had a warm sea and a clean beach, and one of the crew had started building a house."
  options:
    - text: Talk them back aboard
      success:
        text: "{who} read the loan agreement aloud until the boots went on again. The snapshot is on the cover of the brochure."
        money: 500
      failure:
        text: "{who} made a speech about duty, and they stayed just as long, but felt bad about it."
        turns: 5
    - text: Grant a holiday
      result:
        text: The crew had the only beach in the world to themselves, and the house got as far as the roof.
        turns: 5
        heals: 1d3
        everyone: true

The Tide Table:
  opening: The perfect site for a city on {habitable} had a line of salt along the hills behind it, rather high up.
  options:
    - text: Camp there and work out the floods
      success:
        text: "{who} worked out the tides, and moved the capital of a future nation half a mile to the left."
        money: 1200
      failure:
        text: By {who}’s tables the sea was not due until spring. It came at three in the morning.
        money: -500
    - text: Recommend a duller site
      result:
        text: The crew recommended a plateau, and generations will grow up there wishing that they lived by the sea.

First Sowing:
  opening: Nothing had ever lived on {habitable}, and the colonial office wanted an acre dug before the rains.
  options:
    - text: Dig the plot
      success:
        text: "{who} broke the acre, and the first living thing in that world was a radish. There will be a statue."
        money: 1100
      failure:
        text: "{who} broke two picks and something in the lower back, and the rains took the seed out to sea."
        turns: 2
        wounds: 1d3
    - text: Scatter the seed from the air
      result:
        text: The crew threw the seed out of the airlock, and wished it luck.
        money: 200

The Warm Seam:
  opening: The richest ore of {metals} was warm to the touch, and a good deal warmer in a heap.
  options:
    - text: Carry out a load
      success:
        text: "{who} carried it out in small lots, well apart, and sold it to somebody who asked no questions."
        money: 1500
      failure:
        text: "{who} put in one lump more. The sack was left in the tunnel, lighting it."
        wounds: 1d6
    - text: Take one chip
      result:
        text: The crew took one chip, with long tongs.

Stuck Fast:
  opening: The lode of {metals} was magnetic, and the ship landed on it more firmly than was meant.
  options:
    - text: Wind a coil round the hull
      success:
        text: "{who} wound the ship like a bobbin, and she popped off with a lodestone stuck to her foot."
        money: 700
      failure:
        text: "{who} wound it the wrong way, and everybody with a belt buckle lay down."
        turns: 3
    - text: Tear free at full power
      result:
        text: The ship tore free, and all her spanners still point at that place.
        damage: {brahma: 1}

The Claim Jumper:
  opening: An alien digger was still working the ore of {metals}, stacking ingots for a ship that never came.
  options:
    - text: Snatch an ingot
      success:
        text: "{who} snatched an ingot. The digger counted the stack twice, and seemed glad that somebody had called at last."
        money: 1600
      failure:
        text: "{who} touched the stack, and was assayed, found to be low-grade, and thrown on the slag heap."
        wounds: 2d6
    - text: Film it
      result:
        text: The crew filmed it and left. It stopped work to watch them go.
        money: 400

The Cairn:
  former_situation: "A radar reflector on {outer} marks a cairn. Scouts leave such things for one another: take something, leave something. This one is wired to something that ticks."
  opening: Near {outer} drifted a cairn of the kind that alien scouts leave for one another, and it was ticking.
  options:
    - text: Open it with care
      success:
        text: "{who} got it open, and found good spares and a poem that is rude in any language."
        money: 900
        gear: [Rude alien poem]
      failure:
        text: "{who} found the distress rocket, which was pointing outwards."
        wounds: 1d6
    - text: Add some biscuits and pass on
      result:
        text: The crew tied on a tin of biscuits, and passed by with a clear conscience.
        money: -100

One Too Many:
  opening: The computer made it {count} orbits, and the telescope one more.
  options:
    - text: Go through the plates
      success:
        text: "{who} noticed that the extra planet was in every picture, even the one of the galley. The lens maker paid up."
        money: 500
      failure:
        text: "{who} discovered a new world, named it, and was fined when somebody at the Survey blew it off the plate."
        money: -300
    - text: Fly out to look
      result:
        text: The ship flew out to look, and it kept the same distance until somebody wiped the lens.
        turns: 2

The Grand Conjunction:
  opening: For one hour in a million years, all {count} orbits came into line.
  options:
    - text: Make the run
      success:
        text: "{who} threaded them like beads in one straight run, and the photograph hangs in every school."
        turns_saved: half
        money: 500
      failure:
        text: "{who} was an hour out, and will have to wait a million years."
        turns: 2
    - text: Plod round as usual
      result:
        text: The crew plodded round in the usual way, and the planets went about their business.

Impact Tomorrow:
  former_situation: A comet is going to hit {inner} in the morning. A recorder placed just beneath it would be worth a great deal, if it were collected in time.
  opening: A comet was going to hit {inner} in the morning, and a recorder in its path would be worth a great deal.
  options:
    - text: Stay until the last minute
      success:
        text: "{who} knew which minute was the last, and used all of it."
        money: 1500
      failure:
        text: "{who} picked the minute after the last, and the ship left as part of the splash."
        damage: {vishnu: 1}
        wounds: 1d3
        everyone: true
    - text: Watch from far off
      result:
        text: The crew watched from far off, over breakfast.
        money: 300

The Wreck:
  former_situation: An old ramjet from Earth circles {outer}, centuries off course. Its crew left by the boats. Its pile is leaking, and the ship’s bell is at the hot end.
  opening: An old ramjet from Earth was drifting past {outer}, centuries off course, with its bell at the hot end.
  options:
    - text: Go in for the bell and the log
      success:
        text: "{who} went aft and brought out the bell and the log, so that in a way she finished her voyage."
        money: 1600
      failure:
        text: "{who} was driven back by the pile, with nothing to show but a teaspoon."
        wounds: 1d6
        gear: [Teaspoon from Earth]
    - text: Report the position
      result:
        text: The crew dipped their lights to her, and reported the position.
        money: 300

Naming Rights:
  opening: Two of the crew had each promised to name {inner} after somebody at home, and it was the same somebody.
  options:
    - text: Settle it by judgement
      success:
        text: "{who} had them compare the letters, which were word for word the same. They have been inseparable since."
        turns_saved: 1
      failure:
        text: "{who} summed up so fairly as to be hit by both."
        wounds: 1d3
    - text: Sell the name to a soap firm
      result:
        text: The name went to a soap firm. There were sulks, but Sudso is on the charts for ever.
        money: 300
        turns: 2

The Only Child:
  opening: With only one orbit to survey, the Survey expected the long form, of nine hundred questions.
  options:
    - text: Fill in the long form
      success:
        text: "{who} filled it in without one slip. It is kept in a glass case, and shown to new clerks."
        turns: 2
        money: 1000
      failure:
        text: "{who} wrote in the space marked for office use."
        turns: 2
        money: -100
    - text: Send in the short one
      result:
        text: The crew sent in the short form, and under Remarks put “Round”.

Frozen Sky:
  former_situation: With no sun, {outer} is so cold that helium lies about in pools, and creeps uphill towards anything warm. It has found the sampling boom, and is on its way in.
  opening: It was so cold about {outer} that liquid helium crept up the sampling boom, looking for somewhere warm.
  options:
    - text: Bottle some
      success:
        text: "{who} bottled it and corked it, and it has been trying to climb out ever since."
        money: 900
      failure:
        text: It found somewhere warm, which was {who}’s sleeve.
        wounds: 1d6
    - text: Drop the boom
      result:
        text: The crew dropped the boom, and watched the stuff wander up and down it, disappointed.
        money: -300

The Melting World:
  opening: The swollen sun was boiling {inner} away, and its insides trailed behind it in order.
  options:
    - text: Fly up the tail
      success:
        text: "{who} scooped a whole planet, from crust to core, into a row of labelled jars."
        money: 1200
      failure:
        text: "{who} held on as far as the mantle. The ship came out in her undercoat."
        wounds: 1d6
    - text: Take a spectrum
      result:
        text: The crew took a spectrum, as one might send flowers.
        money: 200
