# Scenes that need no planet and no life: the star itself, or whatever drifts where there is nothing else.

- title: The Lifeboat
  needs: [no-planets]
  situation: An empty lifeboat of human make has washed up here out of Subspace, and is spinning once a second. Its hatch is shut from the inside. The insurers pay for a serial number, and more for the log.
  choice: Leap for the hatch, or read the number by flash lamp for 200 mc.
  save: physique
  roll: whoever leaps.
  stake: Success earns 1,100 mc.; the log ends “Somebody at the door.” Failure costs 1d6 Health.

- title: Nothing to Report
  needs: [no-planets]
  unless: [life]
  situation: "There is so little to survey that the watch has begun to see things: a light, a coastline, a man with a ladder. Now the camera has seen something too."
  choice: Sit up alone with the scope to settle it, or log a fault and pay 200 mc. for a service.
  save: mentality
  roll: whoever sits up.
  stake: Success finds a gravity mirage worth 800 mc. Failure sends the ship after the ladder for three turns.

- title: A Good Place for Repairs
  needs: [no-planets]
  unless: [life]
  situation: With no planet to bump into, this is the place to take out the shield crystal and clean behind it. The manual says that this is a job for a dockyard.
  choice: Do it here, or leave the dirt where it is and keep the warranty, which will refund 200 mc.
  save: mentality
  roll: whoever has to put it back.
  stake: Success adds 1 to the Vishnu rating. Failure takes two turns, loses 1 rating and leaves three screws over.

- title: The Bottle
  needs: [no-planets]
  situation: A sealed alien canister drifts by, covered in small, urgent pictures. They show either how to open it or what happened to the last person who did.
  choice: Puzzle it out and open it, or sell it shut for 400 mc.
  save: mentality
  roll: whoever reads the pictures.
  stake: Success finds a child’s drawing of a home, worth 1,500 mc. Failure finds the preservative, for 1d6 Health.

- title: Overboard
  needs: [no-planets]
  unless: [life]
  situation: A line has parted during a routine job on the hull. Somebody in a dark suit with a dead radio is drifting off, and there is no landmark near enough to help.
  choice: Work out the drift and go straight there, or search in a spiral for three turns, at 1d3 of their Health.
  save: mentality
  roll: whoever does the sum.
  stake: Success finds them in minutes, holding a meteorite worth 300 mc. Failure takes four turns and 1d6 of their Health.

- title: The Lone Comet
  needs: [no-planets]
  situation: A comet from some other system is passing through, black and older than anything on the charts. It is crusted like a loaf, and there is gas under the crust.
  choice: Land and drill, or trail behind it with a net for 200 mc.
  save: physique
  roll: whoever leans on the drill.
  stake: Success wins a core worth 1,000 mc. Failure launches the driller, for 1d6 Health and a turn’s chase.

- title: The Mine
  needs: [no-planets]
  situation: A mine left from the Robotic Wars has drifted a very long way to clamp itself to your hull. It is too simple to reason with. It is asking for the password.
  choice: Go out and draw the fuse, or burn it off with the shield and lose 1 Vishnu rating.
  save: mentality
  roll: whoever draws the fuse.
  stake: Success wins a collector’s piece worth 1,200 mc. Failure costs 2d6 Health and a 300 mc. plate.

- title: The Milestone
  needs: [no-planets]
  situation: A stone pillar hangs in space, exactly at rest, with a few marks cut in each face. It appears to give the distance to somewhere. It resists being moved, and more so the harder you try.
  choice: Chisel off the inscription, or photograph it for 300 mc.
  save: physique
  roll: whoever swings the hammer.
  stake: Success wins a tablet worth 1,400 mc. Failure returns the blow with interest, for 1d6 Health.

- title: Your Own Voice
  needs: [no-planets]
  situation: The radio picks up your own ship, faintly, calling for help. The time given is tomorrow. The speaker mentions a valve, and is then drowned by static.
  choice: Work out which valve from the noises behind the voice, or spend three turns checking all of them.
  save: mentality
  roll: whoever studies the tape.
  stake: Success finds it, and the tape fetches 900 mc. Failure costs 1d3 Health each tomorrow, and you had better make the call.

- title: The Slick
  needs: [no-planets]
  situation: The ship has run into a cloud of tar, thin as breath and a million miles wide. The ports are going brown. The stuff is full of molecules that chemists only dream about.
  choice: Go out and scrape it into jars, or burn it off with a turn at full shield.
  save: health
  roll: whoever scrapes, and later smells of it.
  stake: Success fills jars worth 900 mc. Failure costs 1d3 Health and 200 mc. for a new suit.

- title: The Thin Place
  needs: [no-planets]
  situation: Space is worn thin here, and Subspace shows through like an elbow. A probe pushed into the patch comes back cold, early and inside out.
  choice: Edge the ship along it to map the flaw, or mark it with a buoy for 300 mc.
  save: mentality
  roll: the pilot.
  stake: Success earns 1,300 mc. Failure costs 1 Brahma rating, and all the ship’s screws now turn the other way.

- title: Lost Luggage
  needs: [no-planets]
  situation: A string of cargo pods, shed by some freighter ages ago, is whirling round its own middle like a bolas. The labels are alien. The pod at the very end is still sealed.
  choice: Go hand over hand to the end, or take an empty from the hub for 200 mc.
  save: physique
  roll: whoever climbs out along the cable.
  stake: Success wins [ten thousand left gloves|a gross of alien hats], worth 1,000 mc. Failure costs 1d3 Health and two turns.

- title: The Perfect Quiet
  needs: [no-planets]
  unless: [life]
  situation: There is a pocket here, in the lee of everything, freer of interference than any yet found. With the ship’s air plant and heaters off for six hours, the receiver might hear the far side of the universe.
  choice: Switch off and listen, or take a noisy reading for 200 mc.
  save: health
  roll: whoever stays awake in the stale air to tune it.
  stake: Success earns 1,200 mc. Failure costs 1d3 Health, and the tape has only snoring.

- title: The Card School
  needs: [no-planets]
  situation: There being no planets, the crew have been playing cards. One of them now owns everybody’s wages and a share in the ship, and the others are looking at the airlock.
  choice: Play the winner for the lot, or buy up the debts with 300 mc. of the ship’s money.
  save: mentality
  roll: whoever takes the cards.
  stake: Success restores peace and wins the ship 300 mc. Failure costs 600 mc.

- title: The Heavy Pea
  needs: [no-planets]
  situation: Something the size of a pea and the weight of a mountain has passed through the ship, leaving two neat holes. It is coming round again, a little slower.
  choice: Catch it in a magnetic bottle long enough to weigh it, or patch the holes and move, losing a turn.
  save: mentality
  roll: whoever places the bottle.
  stake: Success earns 1,500 mc. for the figures. Failure makes two more holes, by way of somebody, for 1d6 Health.

- title: The Funeral
  needs: [no-planets]
  situation: A line of alien coffins, miles apart, is crossing the system towards some holy star. Your wake has knocked one out of line. Its lid is finely worked.
  choice: Manhandle it back into place, or keep the lid for 700 mc. and roll twice for hazards next turn.
  save: physique
  roll: whoever shoulders the coffin.
  stake: Success is thanked by a machine, with a token worth 1,000 mc. Failure costs 1d3 Health and two turns.

- title: The Arch
  needs: [shining]
  unless: [remnant]
  situation: The star has put up an arch of fire forty worlds high. No ship has ever flown under one, and a distillery at home has a standing prize for the first.
  choice: Fly through, or photograph it for 200 mc.
  save: mentality
  roll: the pilot, judging how long it will stand.
  stake: Success wins 1,500 mc. and a case of the product. Failure costs 2 Vishnu rating.

- title: The Jammed Shutter
  needs: [hot]
  situation: The sunward shutter has stuck open, and a bar of white light is moving across the cabin, cutting things in half. The crank is on the far side of it.
  choice: Dive for the crank, or turn tail to the star and spend two turns backing away.
  save: physique
  roll: whoever dives.
  stake: Success shuts it, and the scorched chart is a spectrum worth 500 mc. Failure costs 1d6 Health.

- title: Is It Going to Go?
  needs: [unstable]
  situation: The neutrino counter has started to race. A hot star here may be about to explode, or may do this every week. Readings from the last hours of one would be priceless.
  choice: Stay a turn and interpret the count, or leave the survey and come back in three.
  save: mentality
  roll: whoever reads the counter.
  stake: Success shows a false alarm, still worth 1,000 mc. Failure orders a panic start that costs 1 Brahma rating.

- title: Under Sail
  needs: [hot]
  situation: The light here pushes hard enough to feel. With the ship’s spare foil rigged as a sail, you could cross the system in style and prove a patent.
  choice: Rig the sail, or go under power like everyone else.
  save: physique
  roll: whoever handles the sheets.
  stake: Success saves a turn and earns 800 mc. Failure wraps the ship like a roast, for two turns and 1d3 Health.

- title: Inside the Star
  needs: [red, giant-star]
  situation: The star’s outer layers are so thin that you have been inside it for an hour without noticing. A little deeper are elements that it made this morning.
  choice: Go deeper with the scoop open, or turn back with a jar of the outskirts, worth 200 mc.
  save: health
  roll: whoever stays at the controls as the cabin heats.
  stake: Success earns 1,300 mc. Failure costs everyone 1d3 Health, and the chocolate.

- title: Soot
  needs: [red, giant-star]
  situation: The old star has coughed, and the ship is black from end to end. The radiators are choked and the cabin is warming. The soot glitters with very small diamond dust.
  choice: Go out and sweep it into bags, or shake it off with a jolt that breaks 200 mc. of crockery.
  save: physique
  roll: the sweep.
  stake: Success bags 800 mc. of abrasive. Failure costs 1d3 Health in heatstroke, and two turns.

- title: The Breathing Star
  needs: [giant-star]
  situation: The star swells and shrinks by millions of miles. Your best probe, dropped at low tide, is lying just above the surface with a full tape, and the tide has turned.
  choice: Dash in for it, or write off 400 mc.
  save: mentality
  roll: the astrogator, timing the swell.
  stake: Success saves the probe and a tape worth 900 mc. Failure loses it, and 1 Vishnu rating.

- title: Small but Cross
  needs: [star-m]
  situation: The little red star has doubled in brightness in a minute. Somebody is outside, half way through changing an aerial, and the hard radiation is four minutes behind the light.
  choice: Finish the job and run, or come in now and lose 300 mc. of aerial.
  save: physique
  roll: whoever is outside.
  stake: Success records the whole flare on the new aerial, for 700 mc. Failure costs 1d6 Health.

- title: Homesick
  needs: [star-g]
  situation: The sun is so like the one in the old pictures that a crew member has gone out on the hull to sit in it, and is talking about taking the helmet off, just for a moment.
  choice: Go out and talk them in, or reel them in by the line, for 1d3 of their Health and a grudge.
  save: mentality
  roll: whoever goes out to talk.
  stake: Success brings them in, with a song that earns 600 mc. Failure means a struggle, and 1d3 Health each.

- title: The Standard Candle
  needs: [main-sequence]
  situation: This star is so perfect a specimen of its type that the Survey could set its instruments by it. That needs twenty hours of readings by one observer, without a break.
  choice: Put someone at the eyepiece for the duration, or take the usual snapshot.
  save: health
  roll: the observer.
  stake: Success earns 900 mc. while the survey goes on. Failure costs 1d3 Health and leaves a green spot before the eyes.

- title: The Figure of Eight
  needs: [multiple]
  situation: Between one star and the next is a point where their pulls cancel, and the flotsam of ages has collected there. Something in the heap has portholes. The point will not keep still.
  choice: Balance the ship there while someone rummages, or inspect it by telescope for 200 mc.
  save: mentality
  roll: the pilot.
  stake: Success salvages 1,200 mc. of antiques. Failure slides off sideways, for three turns and 1 Vishnu rating.

- title: Musical Chairs
  needs: [crowded]
  situation: The {suns} stars are about to throw one of their number out. The computer cannot say which, but it would be a famous thing to film, and a bad one to be in front of.
  choice: Pick a spot and set up the camera, or watch from well outside for 300 mc.
  save: mentality
  roll: whoever picks the spot.
  stake: Success earns 1,600 mc. Failure flings the ship out instead, and it takes four turns to get back.

- title: A Spoonful
  needs: [white-dwarf]
  situation: A speck of the white dwarf, knocked off long ago and somehow still packed tight, is in orbit here. It is the size of a pinhead and weighs as much as a piano.
  choice: Wrestle it aboard, or measure it where it is for 300 mc.
  save: physique
  roll: whoever works the tongs.
  stake: "Success wins a curiosity worth 1,500 mc. Failure drops it on, and through, a foot: 1d6 Health and a 200 mc. patch."

- title: The Last Ember
  needs: [black-dwarf]
  situation: There is one warm spot on the dead star, a few miles across, and it is going out as you watch. To record the end you must pass very low, in a murderous tide.
  choice: Make the pass, or note the time from a distance for 300 mc.
  save: physique
  roll: whoever works the camera, stretched like toffee.
  stake: Success earns 1,600 mc. and a minute’s silence. Failure costs 1d6 Health.

- title: Encore
  needs: [nova]
  situation: The nova is gathering itself for another burst. Your recorder is on a buoy close in, with the only film of the build-up, and the star has started to flicker.
  choice: Go in for the buoy, or have it radio a blurred copy, worth 300 mc.
  save: mentality
  roll: whoever predicts the burst.
  stake: Success earns 1,500 mc. Failure costs 1 Vishnu rating and everyone 1d3 Health.

- title: The Long Goodbye
  needs: [black-hole]
  situation: An alien ship hangs at the lip of the black hole, red and motionless, as it has for ages. It threw out a message drum at the last, and that is still just within reach.
  choice: Dip in for the drum, or photograph the wreck for 400 mc.
  save: mentality
  roll: the astrogator.
  stake: Success wins a drum worth 2,000 mc. Failure takes ten minutes by your clock, and 2d6 turns by everyone else’s.

- title: Saint Elmo
  needs: [nebula]
  situation: The glowing gas has charged the ship until every spike wears a plume of fire. The next person to touch the airlock will earth the lot.
  choice: Lead the charge into the Shiva crystal by hand, or trail a wire for two turns to bleed it off.
  save: health
  roll: whoever makes the connection.
  stake: Success adds 1 to the Shiva rating. Failure costs 1d6 Health and a pair of eyebrows.

- title: A Star Is Born
  needs: [cloud]
  situation: A knot in the cloud is falling together, and is already warm. It will not light for ages, but nobody has ever had a thermometer in the middle of one.
  choice: Fly to the centre, or take its temperature from outside for 300 mc.
  save: mentality
  roll: the pilot, finding the way out again.
  stake: Success earns 1,400 mc. and the right to name it. Failure loses 1d6 turns in the murk.

- title: Sandblasted
  needs: [dust-cloud]
  situation: The dust has frosted every port and lens, and the ship is blind. There is one spare lens. To fit it, somebody must go out into the grit.
  choice: Fit it now, or creep out of the cloud by guesswork for three turns.
  save: physique
  roll: whoever goes out.
  stake: Success restores sight, and the polished hull adds 400 mc. to the ship’s value. Failure costs 1d6 Health and the lens.

- title: The Smoke Ring
  needs: [remnant]
  situation: The gas that the star threw off in its ruin still lies far out, in shells, like the rings of a tree. A straight run through them would read its whole last illness, but they are not friendly.
  choice: Run through with the collector open, or sample the outermost for 200 mc.
  save: health
  roll: whoever changes the filters.
  stake: Success earns 1,100 mc. Failure costs 1d6 Health.
