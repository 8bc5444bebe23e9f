# Scenes for a lifeless system with planets. Those about giants play on the fear of Slish without producing any.

- title: The Extra Moon
  needs: [lifeless, giant]
  situation: "{giant} has one more moon than it had an hour ago. The new one is about the size of a Slish ship, and is keeping very still."
  choice: Creep up and identify it, or survey from the far side and lose two turns.
  save: mentality
  roll: whoever reads the scope.
  stake: "Success shows an iceberg of rare purity, worth 500 mc. to chart. Failure fires on it: roll twice for hazards next turn."

- title: Silent Running
  needs: [lifeless, giant]
  situation: A chirp very like Slish radar comes from behind {giant}. It might be lightning. With everything off, heaters included, you could drift past and listen.
  choice: Drift through in the cold, or go round the long way for three turns.
  save: health
  roll: whoever keeps watch at the frozen port.
  stake: Success proves it lightning, and the Navy pays 800 mc. for the tape. Failure costs 1d6 Health in frostbite.

- title: The Cold Ambush
  needs: [lifeless, giant]
  situation: A Slish hulk, holed long ago, is sinking into the air of {giant}. Nobody has ever brought home so much as a door handle. It has about an hour, and you hope that it was alone.
  choice: Board it, or take photographs for 400 mc. and keep the engine warm.
  save: physique
  roll: whoever boards.
  stake: Success wrenches off a fitting worth 2,000 mc. Failure costs 2d6 Health as the hull folds.

- title: The Blind Side
  needs: [lifeless, giant]
  situation: Your probe went behind {giant} and has not come out. Slish like such places. So does ordinary bad luck, and the probe cost 400 mc.
  choice: Skim round low and fast to snatch it, or write it off.
  save: mentality
  roll: the pilot.
  stake: Success finds it snagged in a magnetic eddy, with data worth 600 mc. Failure scrapes 1 from the Vishnu rating.

- title: Last Entry
  needs: [lifeless, giant]
  situation: An alien scout’s log buoy circles {giant}, repeating what the translator gives as “They were in the clouds.” The rest must be fetched by hand, from inside the radiation belt.
  choice: Fetch it, or note the warning and leave with the survey one planet short.
  save: health
  roll: whoever goes out for the buoy.
  stake: Success earns 1,000 mc., and warning of the next Slish met. Failure costs 1d6 Health, and the tape is blank.

- title: The Decoy
  needs: [lifeless, giant]
  situation: Something is shadowing you through the haze of {giant}, matching every turn. It is either a Slish or your own radar echo. The gunner would like to settle it.
  choice: Try a manoeuvre that no echo could copy, or break off and lose two turns.
  save: mentality
  roll: the pilot, thinking of one.
  stake: "Success proves it a mirage, worth 600 mc. to the Navy. Failure strains the engine: lose 1 Brahma rating."

- title: The Listening Post
  needs: [lifeless, giant]
  situation: On a moon of {giant} stands a Slish device like a wet umbrella. Nobody is home. It has turned to face you, and is slowly opening.
  choice: Land and pull its plug, or shoot it, and roll twice for hazards next turn.
  save: mentality
  roll: whoever has to find the plug.
  stake: Success wins a trophy worth 1,800 mc. Failure costs 1d3 Health, and hazards are rolled twice for three turns.

- title: A Place to Hide
  needs: [lifeless, giant]
  situation: The Navy pays for soundings of any giant where Slish might lurk. {giant} has a storm with a calm eye, just the place, and five hundred miles deep.
  choice: Take the ship down the eye, or drop a 100 mc. probe for a 300 mc. fee.
  save: physique
  roll: the pilot, at four gravities.
  stake: Success finds old mooring marks and earns 1,400 mc. Failure costs everyone 1d3 Health.

- title: The Slingshot
  needs: [lifeless, giant, several-planets]
  situation: A close swing round {giant} would throw you across the system for nothing. The best line passes between two moons that are about to be in much the same place.
  choice: Thread the gap, or go the ordinary way.
  save: mentality
  roll: the astrogator.
  stake: Success cuts two turns from the survey. Failure adds two, and costs 1 Vishnu rating.

- title: The Fountain
  needs: [lifeless, giant]
  situation: A moon of {giant} spouts ice a hundred miles high, every [forty|fifty] minutes or so. Between spouts, somebody could be lowered down the vent for a core.
  choice: Go down the vent, or fly through the spray with a bucket for 200 mc.
  save: physique
  roll: whoever goes down.
  stake: Success brings up a core worth 1,000 mc. Failure means leaving by the fountain, for 1d6 Health and a turn’s search.

- title: Almost a Sun
  needs: [lifeless, super-jovian]
  situation: "{super-jovian} is on the very edge of catching fire, and hiccups now and then. Astronomers would pay well for readings from close in during a hiccup."
  choice: Wait in low orbit for the next one, or watch from a moon for 300 mc.
  save: health
  roll: whoever minds the instruments in the blister.
  stake: Success earns 1,500 mc. Failure costs 1d6 Health and tans one side of the face for good.

- title: The Dynamo
  needs: [lifeless, jovian]
  situation: A river of electricity runs between {jovian} and its nearest moon. Your engineer thinks that a cable trailed in it would do the shield crystal a world of good.
  choice: Trail the cable, or measure the current from a distance for 200 mc.
  save: mentality
  roll: whoever decides when to let go.
  stake: Success adds 1 to the Vishnu rating. Failure takes 1 away and welds the airlock shut for a turn.

- title: The Smooth One
  needs: [lifeless, gas-giant]
  situation: "{gas-giant} has no markings at all. After an hour in its haze the pilot is sure that the ship is upside down and climbing. The instruments say diving, and the survey is nearly done."
  choice: Finish the run on instruments, or pull out and lose two turns.
  save: mentality
  roll: the pilot.
  stake: Success completes a sounding worth 600 mc. Failure dents the hull, for 500 mc. in repairs.

- title: The Dust Bowl
  needs: [lifeless, airless]
  situation: The plain where you landed on {airless} is dust, and deeper than the ship is tall. You are going down at a foot a minute. The survey gear is still outside.
  choice: Lift now and lose 400 mc. of gear, or wade out for it on a line.
  save: physique
  roll: whoever wades.
  stake: Success saves the gear and a core worth 400 mc. Failure loses the gear, 1d3 Health and two turns of digging.

- title: Footprints
  needs: [lifeless, airless]
  situation: A line of prints crosses {airless}, crisp as yesterday and a million years old. They lead into a crevasse. None lead out.
  choice: Follow them down, or take casts for 300 mc.
  save: physique
  roll: whoever climbs down.
  stake: Success finds a dropped tool worth 1,500 mc. Failure finds the same loose ledge, for 2d6 Health.

- title: Racing the Dawn
  needs: [lifeless, airless, shining]
  situation: The survey buggy has broken down on {airless}, six miles from the ship. Sunrise is coming over the rocks, with nothing to soften it.
  choice: Run for it with the samples, or shelter under the buggy for three turns until the ship can be moved.
  save: physique
  roll: whoever runs.
  stake: Success saves samples worth 700 mc. Failure costs 1d6 Health and the samples.

- title: The Bell
  needs: [lifeless, airless]
  situation: "{airless} rang when you landed, and is ringing still. One good charge in the right place would show whether it is hollow."
  choice: Set off the charge, or record the present note for 200 mc.
  save: mentality
  roll: whoever picks the place.
  stake: "Success maps great caverns, for 1,100 mc. Failure opens one under the ship: lose two turns and 300 mc."

- title: The Cold Trap
  needs: [lifeless, airless]
  situation: A crater at the pole of {airless} has been collecting frost since the system began, a layer for every age. It is so cold that boots crack.
  choice: Walk in and cut a core, or scrape the rim for 200 mc.
  save: health
  roll: whoever cuts the core.
  stake: Success earns 1,000 mc. Failure costs 1d6 Health and the use of some toes.

- title: The Short Cut
  needs: [lifeless, belt]
  situation: A gap has opened clean through {belt}, like a street. The computer says that it will stay open for twenty minutes, or possibly twelve.
  choice: Run the gap, or go over the top and lose a turn.
  save: mentality
  roll: the pilot.
  stake: Success saves a turn and yields a chart worth 400 mc. Failure costs 1 Vishnu rating and everyone 1 Health.

- title: The Jigsaw
  needs: [lifeless, belt]
  situation: Two rocks in {belt} have matching edges, and across both runs what looks very like a road. They are tumbling, and knock together every few minutes.
  choice: Land between knocks to cut a slab, or take pictures that nobody will believe, for 200 mc.
  save: physique
  roll: whoever cuts the slab.
  stake: Success wins a slab worth 1,400 mc., road or not. Failure costs 2d6 Health.

- title: Escape Velocity
  needs: [lifeless, belt]
  situation: One of the party has sneezed on a very small asteroid and is now leaving it, with the sample bag. The bag has drifted one way and its owner another.
  choice: Jump after both with a line, or fetch the owner with the ship, losing a turn and the bag.
  save: physique
  roll: whoever jumps.
  stake: Success saves both, and the samples fetch 600 mc. Failure makes two to fetch, over three turns.

- title: The Gravel Bank
  needs: [lifeless, belt]
  situation: The solid asteroid to which you moored in {belt} is only a heap of gravel. It has swallowed the anchor and is flowing gently up the cable.
  choice: Burrow in and free the anchor, or cut loose 300 mc. of tackle.
  save: physique
  roll: whoever burrows.
  stake: Success saves the tackle and finds a meteorite worth 500 mc. Failure costs 1d3 Health and two turns.

- title: The Canals
  needs: [lifeless, sub-terrestrial]
  situation: From orbit {sub-terrestrial} is covered with straight canals. From lower down they vanish. A magazine at home pays 500 mc. for canals, and the Survey fines people for them.
  choice: Work out what causes the illusion, or sell the picture and risk a 1,000 mc. fine on a 1 or 2 on one die.
  save: mentality
  roll: whoever studies the plates.
  stake: Success earns 900 mc. for a paper on dust and eyesight. Failure wastes two turns, and now you see them on the walls.

- title: The Red Blizzard
  needs: [lifeless, sub-terrestrial]
  situation: A dust storm is rising on {sub-terrestrial}, of the kind that lasts a season. The drill is ten feet short of bedrock, and a mile from the ship.
  choice: Finish the hole and walk back blind, or leave now without 300 mc. of drill.
  save: mentality
  roll: whoever leads the walk back.
  stake: Success saves the drill and a core worth 700 mc. Failure loses three turns and 1d3 Health each.

- title: The Long Drop
  needs: [lifeless, sub-terrestrial]
  situation: A cliff on {sub-terrestrial} shows the planet’s whole history in stripes, [five|seven] miles deep. In this gravity one could photograph it all by jumping off with a parachute.
  choice: Jump, or spend three turns on the winch for the same pictures.
  save: physique
  roll: whoever jumps.
  stake: The pictures fetch 800 mc. Success gets them in ten minutes. Failure shows how thin the air is, for 2d6 Health.

- title: The Keystone
  needs: [lifeless, sub-terrestrial]
  situation: In a dry bed on {sub-terrestrial} is a slab with a mark that could be a fossil. It forms the keystone of a natural arch, under which you would have to stand.
  choice: Cut it out, or take a rubbing for 200 mc.
  save: mentality
  roll: whoever plans the cut.
  stake: Success wins a slab that will keep professors quarrelling for years, worth 1,200 mc. Failure costs 1d6 Health.

- title: The Soup
  needs: [lifeless, terrestrial]
  situation: A hot spring on {terrestrial} has everything needed for life, and might manage it any million years now. Somebody has just dropped a sandwich in it.
  choice: Wade in and get every crumb, or leave it, say nothing and perhaps be somebody’s ancestor.
  save: health
  roll: whoever wades into the scalding brew.
  stake: Success keeps the samples pure, and they fetch 1,000 mc. Failure costs 1d3 Health and adds a sock.

- title: Flash Flood
  needs: [lifeless, terrestrial]
  situation: The handy flat valley on {terrestrial} is flat for a reason. A wall of mud is coming down it, and the instruments are spread over half a mile.
  choice: Gather them at a run, or lift at once and lose 400 mc. of equipment.
  save: physique
  roll: whoever goes for the farthest.
  stake: Success saves the lot, with flood readings worth 500 mc. Failure loses them, and 1d6 Health.

- title: The Organ Pipes
  needs: [lifeless, terrestrial]
  situation: Wind blows through a range of hollow stone columns on {terrestrial}, and plays chords. The deepest is too low to hear, and loosens fillings and rivets.
  choice: Carry a recorder to the middle, or tape it from the hills for 300 mc.
  save: health
  roll: whoever carries the recorder.
  stake: Success makes a record that earns 1,300 mc. Failure costs 1d6 Health and a day’s deafness.

- title: The New Mountain
  needs: [lifeless, terrestrial]
  situation: A volcano is being born on {terrestrial}, in the field next to the ship. It was knee high at breakfast and is now as tall as a house. Nobody has ever measured one from the start.
  choice: Stay and keep measuring, or move the ship and lose a turn.
  save: mentality
  roll: whoever judges when to go.
  stake: Success earns 1,200 mc. and the naming of it. Failure costs 1 Vishnu rating and a landing leg, at 300 mc.

- title: The Deserted City
  needs: [lifeless, terrestrial]
  situation: There are streets, towers and squares on {terrestrial}, and all of it is natural basalt. The party knows this, but has started whispering, and one has gone to look for the station.
  choice: Search the maze on foot before the fog comes, or sound the siren for three turns and hope.
  save: mentality
  roll: whoever leads the search.
  stake: Success finds the stray, and views worth 700 mc. Failure loses the searcher too, for four turns in all.

- title: Dead Weight
  needs: [lifeless, super-terrestrial]
  situation: On {super-terrestrial} one of the party has lain down in the clay to read a gauge and cannot get up. The ship is two hundred yards off, uphill.
  choice: Drag them back with the samples, or hop the ship closer, for a turn and 200 mc. of landing gear.
  save: physique
  roll: whoever does the dragging.
  stake: Success saves samples worth 600 mc. Failure costs both 1d3 Health, and the ship must hop anyway.

- title: Hard Rain
  needs: [lifeless, super-terrestrial]
  situation: It is starting to hail on {super-terrestrial}, where the air is deep enough to grow stones like cannonballs. The party is under a ledge. The ship’s hatch has been left open.
  choice: Cross the open ground under a sample tray, or sit tight and accept 400 mc. of damage.
  save: physique
  roll: whoever crosses.
  stake: Success shuts the hatch, and a stone kept in the icebox fetches 400 mc. Failure costs 1d6 Health.

- title: The Bowl of the World
  needs: [lifeless, super-terrestrial]
  situation: The air of {super-terrestrial} bends light so far that the horizon curls up overhead. The party can see the ship in three directions, and has air for one of them.
  choice: Work out which is real, or have the ship fire 200 mc. of flares and lose a turn.
  save: mentality
  roll: whoever does the geometry.
  stake: Success earns 800 mc. for the pictures. Failure costs everyone outside 1d3 Health.

- title: Slow Surf
  needs: [lifeless, super-terrestrial]
  situation: The wind on {super-terrestrial} blows at a walking pace, but the air is so thick that it rolls boulders. It is now rolling the ship’s laboratory hut, with someone inside.
  choice: Get ahead of it and peg it down, or follow for three turns until it stops.
  save: physique
  roll: whoever drives the peg.
  stake: Success saves the hut and notes worth 600 mc. Failure costs 1d6 Health and 300 mc. of glassware.

- title: Shore Leave
  needs: [lifeless, habitable]
  situation: "{habitable} has a warm sea, a clean beach and not so much as a germ. The crew have taken their boots off, and one has started building a house."
  choice: Talk them back aboard, or grant five turns’ holiday, which heals 1d3 Health each.
  save: mentality
  roll: the captain.
  stake: Success gets away on time, with a brochure picture worth 500 mc. Failure loses the five turns, and nobody feels rested.

- title: The Tide Table
  needs: [lifeless, habitable]
  situation: The perfect site for a first city on {habitable} is a broad, smooth plain. There is a line of salt along the hills behind it, rather high up.
  choice: Camp there and work out the floods, or recommend a duller site on a plateau.
  save: mentality
  roll: whoever does the tables.
  stake: Success finds the safe ground and earns a 1,200 mc. bonus. Failure arrives at night, and takes 500 mc. of gear.

- title: First Sowing
  needs: [lifeless, habitable]
  situation: Nothing has ever lived on {habitable}. The colonial office pays a bonus for a trial plot, which means breaking an acre of raw rock by hand before the rains.
  choice: Dig the plot, or scatter the seed from the air for 200 mc.
  save: physique
  roll: whoever digs.
  stake: Success earns 1,100 mc. and, one day, a statue. Failure costs two turns and 1d3 Health.

- title: The Warm Seam
  needs: [lifeless, metals]
  situation: The richest ore of {metals} lies at the end of a natural tunnel, and is warm to the touch. Piling the samples together makes them a good deal warmer.
  choice: Carry out a load for private sale, or take the one chip needed for the claim.
  save: health
  roll: whoever carries the sack.
  stake: Success earns 1,500 mc. on the side. Failure costs 1d6 Health, and the sack must be left.

- title: Stuck Fast
  needs: [lifeless, metals]
  situation: The lode of {metals} is magnetic. The ship has landed on it rather more firmly than was meant, and all the spanners are on the floor for good.
  choice: Wind a coil round the hull to cancel the field, or tear free at full power and lose 1 Brahma rating.
  save: mentality
  roll: whoever decides which way to wind.
  stake: Success lifts off with a lodestone worth 700 mc. Failure doubles the grip, and it takes three turns to rewind.

- title: The Claim Jumper
  needs: [lifeless, metals]
  situation: A mindless alien digger, the last of some dead concern, is still working the ore of {metals}. It stacks ingots for a ship that never comes, and smelts whatever touches the stack.
  choice: Snatch an ingot while its back is turned, or film it for 400 mc.
  save: physique
  roll: whoever snatches.
  stake: Success wins an ingot worth 1,600 mc. Failure costs 2d6 Health.

- title: The Cairn
  needs: [lifeless, planets]
  situation: "A radar reflector near {outer} marks a drifting cairn, its stones tied on with cord. Alien scouts leave such things for one another: take something, leave something. This one is wired to something that ticks."
  choice: Open it with care, or add a 100 mc. tin of biscuits to the outside and pass on.
  save: mentality
  roll: whoever opens it.
  stake: Success finds 900 mc. of spares and a rude poem. Failure sets off the distress rocket, for 1d6 Health.

- title: One Too Many
  needs: [lifeless, several-planets]
  situation: The computer makes it {count} orbits, and the telescope one more. The Survey pays for every planet, and fines for every invention.
  choice: Go through the plates by eye, or fly out to look and lose two turns.
  save: mentality
  roll: whoever checks the plates.
  stake: Success finds a flaw in the lens, and the maker refunds 500 mc. Failure files a speck of dust, for a 300 mc. fine.

- title: The Grand Conjunction
  needs: [lifeless, many-planets]
  situation: For one hour today all {count} orbits come into line, which will not happen again for a million years. One fast, straight run would take in the lot.
  choice: Make the run, or plod round in the usual way.
  save: mentality
  roll: the astrogator.
  stake: Success halves the time of the survey, and the photograph fetches 500 mc. Failure adds two turns.

- title: Impact Tomorrow
  needs: [lifeless, planets]
  unless: [belt]
  situation: A comet is going to hit {inner} in the morning. A recorder placed just in its path would be worth a great deal, if it were collected in time.
  choice: Stay on station until the last minute, or watch from far off for 300 mc.
  save: mentality
  roll: whoever works out which minute is the last.
  stake: Success earns 1,500 mc. Failure costs 1 Vishnu rating and everyone 1d3 Health.

- title: The Wreck
  needs: [lifeless, planets]
  situation: An old ramjet from Earth is drifting past {outer}, centuries off course. Its crew took to the boats long before it got here. Its pile is leaking, and the ship’s bell is at the hot end.
  choice: Go in for the bell and the log, or report the position for 300 mc.
  save: health
  roll: whoever goes aft.
  stake: Success brings home relics worth 1,600 mc. Failure costs 1d6 Health, and gets only a teaspoon.

- title: Naming Rights
  needs: [lifeless, planets]
  situation: Two of the crew have each promised someone at home that {inner} would bear their name. It has turned out to be the same someone. Neither will now pass the other the salt.
  choice: Settle it by judgement, or sell the name to a soap firm for 300 mc. and lose two turns to sulks.
  save: mentality
  roll: the captain, summing up.
  stake: Success makes such friends of them that the survey is a turn shorter. Failure costs the captain 1d3 Health, from both.

- title: The Only Child
  needs: [lifeless, one-planet]
  situation: "With so little to survey, the Survey expects it done thoroughly: the long form, of nine hundred questions, pays a bonus if there is not one slip."
  choice: Spend two turns on the long form, or send in the short one and go.
  save: mentality
  roll: whoever fills it in.
  stake: Success earns 1,000 mc. Failure earns a request for clarification, and a 100 mc. handling charge.

- title: Frozen Sky
  needs: [lifeless, dark, planets]
  unless: [belt]
  situation: With no sun, it is so cold about {outer} that helium gathers in drops, and creeps towards anything warm. It has found the sampling boom, and is on its way in.
  choice: Go out and bottle some before knocking it off, or drop the boom, which cost 300 mc.
  save: health
  roll: whoever handles the bottle.
  stake: Success saves the boom and a sample worth 900 mc. Failure costs 1d6 Health.

- title: The Melting World
  needs: [lifeless, giant-star, planets]
  unless: [belt, habitable]
  situation: The swollen sun is boiling {inner} away, and it trails a tail like a comet. The tail is the planet’s insides, laid out in order for anyone who will fly up it.
  choice: Fly up the tail with the scoop open, or take a spectrum for 200 mc.
  save: health
  roll: whoever works the scoop, in the heat.
  stake: Success earns 1,200 mc. Failure costs 1d6 Health and the ship’s paint.
