# What the GM reads aloud on arrival: one sentence each from light, worlds and signs.
# An item suits a system that has all the tags it `needs` and none of those under `unless`.

light:
  - needs: [star-o]
    text: The star is a violet-white rivet, and it shows quite clearly through closed eyelids.
  - needs: [star-o]
    text: Blue light hits the ship like a thrown bucket, and the [paint|lettering] on the bow begins to curl.
  - needs: [star-o]
    text: The ports go black to save your eyes, and the blue sun comes through them anyway.
  - needs: [star-o]
    text: A huge blue star is spending its fortune all at once, and the hull hisses with the small change.
  - needs: [star-b]
    text: The sun burns like a welder’s arc, and every shadow in the cabin has an edge you could shave with.
  - needs: [star-b]
    text: A blue-white star spins here so fast that it bulges at the waist.
  - needs: [star-b]
    text: Hard blue light fills the cabin, and everyone aboard looks [three days|a week] drowned.
  - needs: [star-b]
    text: The star is so rich in ultraviolet that [teeth and shirt collars|the labels on the tins] glow.
  - needs: [star-a]
    text: The sun is as white as an operating theatre, and about as welcoming.
  - needs: [star-a]
    text: A clean white star shows up every [scratch and thumbprint|smear and pockmark] on the forward port.
  - needs: [star-a]
    text: The star hangs ahead like a [diamond|sequin] on a jeweller’s cloth, without a spot on it.
  - needs: [star-a]
    text: White light pours in, so sharp that the charts can be read from the back.
  - needs: [star-a]
    text: The sun is a drop of burning magnesium that never gets any smaller.
  - needs: [star-f]
    text: The sun is the colour of [cream|dry champagne], and a shade too bright for comfort.
  - needs: [star-f]
    text: A pale yellow star gives the cabin the look of early morning at the seaside.
  - needs: [star-f]
    text: The star is almost the one in the schoolbooks, but whiter, as if it had been through the wash.
  - needs: [star-f]
    text: A brisk, lemon-coloured sun is throwing off flares like a dog leaving a pond.
  - needs: [star-f]
    text: Ivory light slides along the hull, and the plates tick as they warm.
  - needs: [star-g]
    text: The sun is yellow, middle-aged and so familiar that nobody speaks for a moment.
  - needs: [star-g]
    text: Butter-coloured light falls across the deck, just as it might across a kitchen table.
  - needs: [star-g]
    text: A plain yellow star burns ahead, with [three|five|a few] spots on its chin.
  - needs: [star-g]
    text: The star is a near twin of old Earth’s, and your eyes feel at home for the first time in days.
  - needs: [star-k]
    text: An orange sun gives the whole system the air of four o’clock in autumn.
  - needs: [star-k]
    text: The star is the colour of [marmalade|strong tea], and has been burning steadily since before there were fish.
  - needs: [star-k]
    text: Mild amber light fills the cabin and makes the ship look almost new.
  - needs: [star-k]
    text: A small, thrifty, orange star glows ahead like a lamp left on in a hall.
  - needs: [star-k]
    text: The sun is a ripe apricot, bruised on one side by a spot [six|ten] worlds wide.
  - needs: [star-m]
    text: The sun is a dull red coal, and you have to come in close to feel it at all.
  - needs: [star-m]
    text: A little red star sulks ahead, flaring now and then like someone remembering an insult.
  - needs: [star-m]
    text: Everything is lit like a darkroom, and the red warning lamps are suddenly hard to read.
  - needs: [star-m]
    text: The star is the size and colour of a [cherry|rose hip], and will outlast everything you have heard of.
  - needs: [star-m]
    text: Black spots cover [a third|half] of a small crimson sun, which seems to be going off.
  - needs: [star-m]
    text: A red dwarf glows ahead like the end of a night watchman’s cigar.
  - needs: [white-giant]
    text: A great white sun fills the port like a blank page.
  - needs: [white-giant]
    text: The star is a swollen pearl, and its glare takes the colour out of everything aboard.
  - needs: [white-giant]
    text: A white giant stands ahead, and the cabin fans change their note to meet it.
  - needs: [white-giant]
    text: The sun is vast, white and featureless, so that the eye slides off it like a boot off ice.
  - needs: [red-giant]
    text: A bloated red sun takes up a third of the sky, with no edge that you could point to.
  - needs: [red-giant]
    text: The star is an old red giant, and slow bubbles wider than worlds are bursting on its face.
  - needs: [red-giant]
    text: It looks like sunset here, and has done for [ten|fifty|a hundred] million years.
  - needs: [red-giant]
    text: A huge, tired, brick-coloured star is shedding soot, and some of it settles on the ports.
  - needs: [red-giant]
    text: The red sun swells and sinks by the month, like a fat man asleep after lunch.
  - needs: [red-giant]
    text: The star is a great crimson fog, so thin at the rim that you can see others through it.
  - needs: [b-supergiant]
    text: The sun is a blue furnace door, and you are standing much too near it.
  - needs: [b-supergiant]
    text: A blue supergiant bellows light in all directions, and its wind leans on the ship like a crowd.
  - needs: [b-supergiant]
    text: The light meter swings to the end of its scale, bends, and stays pointing at a vast blue star.
  - needs: [b-supergiant]
    text: An enormous sapphire sun stands in rings of gas that it has thrown off in earlier tempers.
  - needs: [f-supergiant]
    text: A colossal cream-white sun brightens and dims with the regularity of a lighthouse.
  - needs: [f-supergiant]
    text: The star is a wall of pale gold, and the ship crosses it like a gnat crossing a ballroom.
  - needs: [f-supergiant]
    text: The rangefinder checks the size of the yellow-white sun twice, and then asks to be serviced.
  - needs: [f-supergiant]
    text: Straw-coloured glare from a supergiant finds its way in round every shutter.
  - needs: [g-supergiant]
    text: The sun is a homely yellow, and it takes a moment to grasp that it is [sixty|a hundred] times too big.
  - needs: [g-supergiant]
    text: A golden supergiant gilds the ship from end to end, at no charge.
  - needs: [g-supergiant]
    text: The star lies ahead like the yolk of an unthinkable egg.
  - needs: [g-supergiant]
    text: Arches of yellow fire stand on the giant sun, each tall enough to bowl a lesser star through.
  - needs: [k-supergiant]
    text: An orange supergiant fills the port like the mouth of a foundry.
  - needs: [k-supergiant]
    text: The sun is a vast copper gong, still quivering from some blow struck [centuries|ages] ago.
  - needs: [k-supergiant]
    text: Light as thick as [treacle|barley sugar] rolls off a star that would take weeks to fly round.
  - needs: [k-supergiant]
    text: The star is an immense, lopsided pumpkin, and something in it is guttering.
  - needs: [m-supergiant]
    text: The red sun is so large that it has stopped being an object and become a direction.
  - needs: [m-supergiant]
    text: A crimson supergiant smoulders across half the sky like a city burning behind a hill.
  - needs: [m-supergiant]
    text: The star is a lumpy, wine-dark immensity, and the computer declines to say where it begins.
  - needs: [m-supergiant]
    text: Plumes of red smoke trail from a monstrous old sun that is coming apart at leisure.
  - needs: [white-dwarf]
    text: The sun is a white pinprick, no bigger than a planet and as heavy as it ever was.
  - needs: [white-dwarf]
    text: A white dwarf gives a thin, exact light, like a [bank manager’s smile|bulb in a cold store].
  - needs: [white-dwarf]
    text: All that is left of the star ahead is a hot white bead, cooling by a degree an age.
  - needs: [white-dwarf]
    text: A tiny, fierce star sits in the last faint smoke ring of its own funeral.
  - needs: [black-dwarf]
    text: A dead sun lies ahead, a neat round hole in the constellations.
  - needs: [black-dwarf]
    text: The searchlight slides over something smooth, black and cold, which used to be a star.
  - needs: [black-dwarf]
    text: You feel the black dwarf before you find it, as a slight slope in the coffee.
  - needs: [black-dwarf]
    text: The star ahead went out long ago, and nobody has been to clear it away.
  - needs: [black-dwarf, dark]
    text: Nothing shines here but your own running lights, and a cold cinder of a sun ignores them.
  - needs: [nova]
    text: The star has lately blown its top, and the pieces are still going by.
  - needs: [nova]
    text: Shells of [rose and green|violet and gold] fire spread from a nova, one inside another like an onion.
  - needs: [nova]
    text: A raw white star glares from the middle of its own explosion.
  - needs: [nova]
    text: The nova is fading, but its heat still sets the hull ticking like a sewing machine.
  - needs: [black-hole]
    text: The stars ahead are bent into a ring, and in the middle of the ring is nothing whatever.
  - needs: [black-hole]
    text: A black hole waits here, and every loose pencil aboard rolls slowly towards it.
  - needs: [black-hole]
    text: The constellations crawl aside as you move, making room for something that you cannot see.
  - needs: [black-hole]
    text: Where the sun should be is a flaw in the sky, and the bow and stern clocks have begun to disagree.
  - needs: [nebula]
    text: Curtains of [rose|green|violet] gas hang on every side, each fold deeper than a solar system.
  - needs: [nebula]
    text: The ship slides into a glowing mist, and the cabin fills with a light like stained glass.
  - needs: [nebula]
    text: There is no sun, only a shining fog that may get round to making one.
  - needs: [nebula]
    text: Pillars of luminous gas stand all about you, and pale fire drips from the aerials.
  - needs: [dust-cloud]
    text: The stars redden, dwindle and go out one by one as the dust closes in.
  - needs: [dust-cloud]
    text: The searchlight makes a short brown cone, and fine grit whispers along the hull.
  - needs: [dust-cloud]
    text: A bank of black dust rises ahead like a coast at night.
  - needs: [dust-cloud]
    text: There is no star here, only the sweepings of a great many.
  - needs: [double, shining]
    text: Two stars circle each other at a wary distance, like relations at the reading of a will.
  - needs: [double, shining]
    text: The sun has a companion, and the pair have been waltzing for ages without a word.
  - needs: [double]
    unless: [dark]
    text: Two stars share this system, and the astrogator’s sums have just become twice as long.
  - needs: [multiple, shining]
    text: "{suns} stars pull at the ship, and the autopilot tries to oblige each in turn."
  - needs: [multiple, shining]
    text: One sun takes up the foreground, and anything related to it keeps well back.
  - needs: [crowded, shining]
    text: "{suns} stars wheel round one another in a juggling act that cannot possibly last."
  - needs: [crowded, shining]
    text: There are {suns} stars here, and the computer wishes to know which one you mean.
  - needs: [multiple, dark]
    text: "{suns} dead stars go round and round in the dark, from habit."

worlds:
  - needs: [no-planets]
    text: The planet counter runs for a full minute and prints a nought.
  - needs: [no-planets]
    text: There are no planets, and nothing that you could call ground for [parsecs|a very long way].
  - needs: [no-planets]
    text: The radar goes out in all directions and finds no world to come back from.
  - needs: [no-planets]
    text: If there were ever planets here, somebody has called for them.
  - needs: [no-planets]
    text: The survey form has twelve lines for planets, and you may use them for [doodling|the shopping].
  - needs: [no-planets]
    text: A promising world turns out to be a [crumb|fleck of paint] on the screen, and there are no others.
  - needs: [no-planets]
    text: Every orbit is vacant, with immediate possession.
  - needs: [no-planets]
    text: You search for planets twice, the second time with the manual open, and find none.
  - needs: [no-planets]
    text: Nothing here is large enough to count as a planet, let alone to name after anybody.
  - needs: [no-planets]
    text: The flag can stay in its locker, for there is not a world in the place.
  - needs: [no-planets]
    text: The telescope sweeps the whole sky for planets and returns to its rest with a click.
  - needs: [no-planets]
    text: Of planets there is no sign, though there is ample parking.
  - needs: [no-planets]
    unless: [cloud]
    text: A thin hoop of grit marks the place where the planets were to have gone.
  - needs: [no-planets]
    unless: [cloud]
    text: There are no worlds, only [one shabby comet|a few crumbs of ice] a long way out.
  - needs: [no-planets, giant-star]
    text: Any planets that were here are now inside the sun.
  - needs: [no-planets, remnant]
    text: Whatever worlds were here did not survive the last change of management.
  - needs: [no-planets, multiple]
    text: The stars have quarrelled over the planets and ended up with none.
  - needs: [cloud]
    text: The makings of a dozen worlds drift past, unassembled.
  - needs: [cloud]
    text: There are no planets yet, but you might try again in a hundred million years.
  - needs: [one-planet]
    unless: [belt]
    text: A single planet goes round, like the last horse on a roundabout.
  - needs: [one-planet]
    unless: [belt]
    text: There is just one world, and it has the look of having been left to mind the shop.
  - needs: [one-planet]
    text: Only one orbit is taken, so there will be no argument about where to start.
  - needs: [one-planet, belt]
    text: The only planet is in several million pieces.
  - needs: [one-planet, giant]
    text: One giant planet has had everything that was going, and sits among its moons.
  - needs: [one-planet, airless]
    text: The estate consists of one bare rock, unfurnished and without air.
  - needs: [several-planets]
    text: The plotter draws {count} orbits, blots the last, and rings its little bell.
  - needs: [several-planets]
    text: "{count} orbits are occupied, and none of them appears on any chart."
  - needs: [several-planets]
    unless: [belt]
    text: "{count} planets come up on the screen like [beads on an abacus|peas on a plate]."
  - needs: [several-planets]
    unless: [belt]
    text: "{count} worlds keep their distance from one another, like strangers in a waiting room."
  - needs: [several-planets]
    unless: [belt]
    text: Of the {count} planets, the outermost is going round the wrong way.
  - needs: [several-planets]
    unless: [belt]
    text: "{count} planets stand almost in line with the bow, as though expecting an inspection."
  - needs: [several-planets]
    unless: [belt]
    text: You count {count} worlds, and somebody has already begun working out the fee.
  - needs: [several-planets]
    text: The innermost orbit is taken at a gallop, while {outer} has hardly moved since you were born.
  - needs: [several-planets]
    text: The orbits, {count} in all, lie tilted this way and that like plates in a sink.
  - needs: [many-planets]
    text: With {count} orbits to survey, somebody had better put the kettle on.
  - needs: [many-planets]
    text: The place is as busy as the inside of a watch, with {count} orbits ticking round.
  - needs: [many-planets]
    unless: [belt]
    text: "{count} planets crowd the screen, and the computer asks for more paper."
  - needs: [airless]
    text: "{airless} has been hit so often that its craters have craters."
  - needs: [airless]
    text: "{airless} is as bare as a knuckle, with one long crack across it."
  - needs: [airless]
    text: Grey dust lies on {airless} in plains as smooth as a made bed.
  - needs: [airless, shining]
    text: "{airless} shows a crescent as thin and hard as a nail paring."
  - needs: [belt]
    text: A belt of rubble goes grinding round, in sizes from gravel to [cathedral|county].
  - needs: [belt]
    text: The radar comes out in a rash where a planet has failed to set.
  - needs: [belt]
    text: Mountains tumble end over end through {belt}, with no ground to stand on.
  - needs: [sub-terrestrial]
    text: "{sub-terrestrial} is a small, worn world with barely enough air to raise the dust."
  - needs: [sub-terrestrial]
    text: "{sub-terrestrial} is a lightweight, and its one volcano pokes clean out of the air."
  - needs: [sub-terrestrial]
    text: One canyon runs half way round {sub-terrestrial}, like a first attempt at peeling it.
  - needs: [terrestrial]
    text: "{terrestrial} is just the size of home, which proves nothing, but everyone looks."
  - needs: [terrestrial]
    text: Cloud covers {terrestrial}, parting now and then on what may be mountains.
  - needs: [terrestrial]
    text: "{terrestrial} has highlands, lowlands and weather, most of it going on at once."
  - needs: [super-terrestrial]
    text: "{super-terrestrial} is a broad, flattened world, with more ground than anybody could want."
  - needs: [super-terrestrial]
    text: The air lies on {super-terrestrial} like a wet mattress, and the hills have given up.
  - needs: [super-terrestrial]
    text: Slow, low storms crawl over the broad back of {super-terrestrial}.
  - needs: [gas-giant]
    text: "{gas-giant} is a smooth ball of cold fog, with weather all the way down."
  - needs: [gas-giant]
    text: "{gas-giant} rolls along on its side, wearing a thin ring like a slipped halo."
  - needs: [jovian]
    text: "{jovian} is striped like a deckchair, and has a storm in it older than the alphabet."
  - needs: [jovian]
    text: Lightning walks about on {jovian}, in strokes as long as continents.
  - needs: [super-jovian]
    text: "{super-jovian} very nearly became a star, and still glows with resentment."
  - needs: [super-jovian]
    text: "{super-jovian} is so vast that its pull has already put you off course."
  - needs: [giant]
    text: "{giant} is a great bag of gas with room behind it to hide a fleet."
  - needs: [giant]
    text: The magnetometer rises and falls like surf, which is {giant} talking to itself.
  - needs: [habitable]
    text: "{habitable} has water, and air fit for human lungs, and the analyser is asked to say that again."
  - needs: [habitable]
    text: On {habitable} it is raining, and it is the kind of rain that you could stand in.
  - needs: [habitable]
    text: "{habitable} has coasts, clouds and a sky that you could breathe, and looks very like money."
  - needs: [metals]
    text: "{metals} is a good deal heavier than it has any right to be."
  - needs: [metals]
    text: The assay needle swings towards {metals} and stays there like a dog at a butcher’s.

signs:
  - needs: [lifeless]
    text: The radio gives a long, even hiss, like a record after the music has finished.
  - needs: [lifeless]
    text: The life detector finds [the crew|something in the galley], and after that nothing.
  - needs: [lifeless]
    text: Your hail comes back [nine|eleven|forty] seconds later, sounding less confident.
  - needs: [lifeless]
    text: One needle lifts from its pin, thinks better of it, and lies down again.
  - needs: [lifeless]
    text: The recording pen draws a line so straight that someone checks it is plugged in.
  - needs: [lifeless]
    text: A blip follows you at a fixed distance, until it is identified as [yesterday’s rubbish|your own frost].
  - needs: [lifeless]
    text: The magnetic compass, carried for luck, turns slowly round and round.
  - needs: [lifeless]
    text: It is so quiet on all bands that you can hear the ship’s refrigerator in the headphones.
  - needs: [lifeless]
    text: Something raps once on the hull, and everybody waits for the second knock.
  - needs: [lifeless]
    text: The ship’s clock drops [two|three|seven] seconds and will not say where.
  - needs: [lifeless]
    text: The translator listens to the static for a while and offers the word [“perhaps”|“Tuesday”|“no”].
  - needs: [lifeless]
    text: The psi meter shows a perfect calm, such as is otherwise found only in [marble|senior officials].
  - needs: [lifeless]
    text: The computer, asked for any sign of life, prints the date.
  - needs: [lifeless]
    text: The proximity bell rings once, softly, with nothing in proximity.
  - needs: [lifeless]
    text: A faint regular ticking on the long waves proves to be the [captain’s watch|galley timer].
  - needs: [lifeless]
    text: The dust scoop is emptied, and [four|six|nine] of the grains prove to be older than the Earth.
  - needs: [lifeless]
    text: Frost grows across the aft port in a pattern very like handwriting, and melts unread.
  - needs: [lifeless]
    text: The radar shows a second ship, exactly your size, until somebody thumps it.
  - needs: [lifeless]
    text: A scrap of dance music drifts in on the emergency band, a freak echo of your own tapes.
  - needs: [lifeless]
    text: The gravity gauge shivers, as if something heavy had been dropped a long way off.
  - needs: [lifeless]
    text: The spectroscope finds a trace of [alcohol|vinegar|ammonia] in the vacuum, and nobody to account for it.
  - needs: [lifeless]
    text: The automatic greeting goes out in forty languages and is ignored in all of them.
  - needs: [lifeless]
    text: Every hair aboard stands gently on end, and the instruments put it down to static.
  - needs: [lifeless]
    text: The hull gives a long, low note as it settles, and it is the only voice in the system.
  - needs: [lifeless]
    text: The Geiger counter clicks [twice|three times], like someone about to make a speech, and stops.
  - needs: [lifeless]
    text: One far-off glimmer winks out and on again, so something has passed in front of it.
  - needs: [lifeless]
    text: The survey camera takes a picture of its own accord, and the picture is blank.
  - needs: [lifeless]
    text: A whistle slides down the radio dial from top to bottom, every [four|nine|twelve] minutes.
  - needs: [lifeless]
    text: The lamp marked LIFE stays dark, even when you change the bulb.
  - needs: [lifeless]
    text: Your own wake shows on the screen, the first mark made here in a very long time.
  - needs: [lifeless]
    text: The outside thermometer reads one degree higher to port than to starboard, whichever way you turn.
  - needs: [lifeless]
    text: The gyroscopes drop a semitone together, and then pretend that they did not.
  - needs: [lifeless]
    text: With the gain right up you can hear the beginning of the universe, and nothing since.
  - needs: [lifeless, planets]
    text: A rhythmic signal from {inner} raises hopes, but it is only magnetism.
  - needs: [lifeless, planets]
    text: The radar echo from {outer} arrives twice, the second time slightly flat.
  - needs: [lifeless, airless]
    text: A straight line on {airless} breaks up, under the lens, into a row of craters.
  - needs: [lifeless, giant]
    text: Something blinks at the rim of {giant}, and the computer votes for lightning.
  - needs: [lifeless, belt]
    text: One rock in {belt} is almost a perfect cube, which is bound to happen now and then.
  - needs: [lifeless, habitable]
    text: The microphone dropped on {habitable} sends back wind and water, and not one bird.
  - needs: [lifeless, dark]
    text: The heat sensor hunts about for company, and keeps coming back to the ship.
  - needs: [life]
    text: The life detector, which you had supposed to be broken, begins to purr.
  - needs: [life]
    text: The psi meter stirs, like a cat that has heard a tin being opened.
  - needs: [life]
    text: Something out there is using energy, and using more of it since you arrived.
  - needs: [wildlife]
    text: The psi meter picks up a broad, warm, stupid contentment.
  - needs: [wildlife]
    text: The translator finds just two ideas on the psychic band, and one of them is lunch.
  - needs: [wildlife, settled]
    text: A stain on {home} has moved between one photograph and the next.
  - needs: [wildlife, settled]
    text: Something on {home} is multiplying, though it shows no sign of being able to add.
  - needs: [wildlife, settled]
    text: The life detector ticks whenever it is pointed at {home}, but nobody answers the radio.
  - needs: [wildlife, settled]
    text: The chemistry of {home} is out of balance in a way that suggests appetite.
  - needs: [wildlife, settled]
    text: Patches of {home} grow warm and cool by turns, as if taking naps.
  - needs: [wildlife]
    text: The sensors report a great deal of coming and going, and no sign of a timetable.
  - needs: [adrift]
    text: The life detector points firmly at a place where there is no world to live on.
  - needs: [adrift]
    text: A patch of specks on the radar changes course, all together, with no world to go home to.
  - needs: [adrift]
    text: Something brushes the edge of the sensor field, withdraws, and tries again.
  - needs: [intelligent]
    text: The psi meter registers a faint, widespread worry, which is the usual mark of intelligence.
  - needs: [intelligent]
    text: The translator wakes up, clears its throat and asks for more samples.
  - needs: [intelligent, settled]
    text: The telescope finds a pattern on {home} that somebody has plainly argued about.
  - needs: [pre-industrial]
    text: The radio is silent, but the psi meter hears a great many minds thinking about [supper|taxes].
  - needs: [pre-industrial, settled]
    text: Tiny points of warmth dot {home}, each about a day’s journey from the next.
  - needs: [pre-atomic]
    text: A thread of dots and dashes comes through the static, sent slowly and with corrections.
  - needs: [pre-atomic]
    text: A weak, wavering broadcast appears to be giving the results of some game.
  - needs: [high-technology]
    text: A radar beam sweeps across the hull, stops, and comes back.
  - needs: [high-technology]
    text: Six hundred channels are broadcasting at once, and most of them are selling something.
  - needs: [united-world]
    text: Every transmitter in the system gives the same time signal, and then the same news.
  - needs: [interplanetary]
    text: Small hot sparks are crawling about the system, and they appear to keep to lanes.
  - needs: [interstellar]
    text: A beam reads the ship from nose to tail, and something issues you with a number.
  - needs: [spacefaring]
    text: A beacon ahead is repeating a short message in the universal tone of a parking notice.
  - needs: [robotic]
    text: The life detector says no, the metal detector says yes, and the motion detector says hurry.
  - needs: [ectoplasm]
    text: The cabin turns cold in one corner, and the psi meter points at it.
  - needs: [energy]
    text: The batteries are fuller than they were, and the static seems to be taking an interest.
  - needs: [silicon]
    text: The life detector gives one beat a minute, in the range that it keeps for geology.
  - needs: [crystals]
    text: The crystal sensor, silent since the day it was fitted, begins to ring like a wineglass.
  - needs: [crystals]
    text: Down in the engine room, your own crystals have started humming to somebody.
  - needs: [crystals]
    text: The needle of the crystal sensor goes hard over, and everyone thinks of the mortgage.
  - needs: [crystals]
    text: Three pure notes sound from the crystal sensor, and no ship is there to be making them.
  - needs: [crystals]
    text: A green lamp lights that nobody has seen lit, and the manual says to sit down before reading on.
