# Scenes for life that is not intelligent. Unless an item needs a shape or a home, it must suit any.

- title: The Migration
  needs: [wildlife, settled]
  situation: All the {creatures} of {home} are on the move, creeping, drifting or carried, in one stream with no visible end. It has come between the survey party and the ship.
  choice: Cross through the thick of it, or wait three turns for the end to go by.
  save: physique
  roll: whoever leads the crossing.
  stake: Success brings film from the inside, worth 700 mc. Failure costs 1d6 Health and the camera, worth 200 mc.

- title: The Courtship
  needs: [wildlife]
  situation: The ship’s landing light blinks at just the rate that the {creatures} find irresistible. Suitors are gathering on all sides, and have started leaving presents.
  choice: Keep blinking and go out for the presents, or switch off and slip away with 200 mc. of film.
  save: physique
  roll: whoever collects, among the rivals.
  stake: Success gathers curios worth 1,000 mc. Failure costs 1d6 Health, from a jealous party.

- title: One in, Two Out
  needs: [wildlife]
  situation: You put one of the {creatures} in the specimen locker. At breakfast there were two, and now there are sixteen. The zoo pays by the head, up to a point.
  choice: Find out what sets them off, or empty the locker now and keep a dead one for 200 mc.
  save: mentality
  roll: whoever sits up with the locker.
  stake: Success delivers a stable colony worth 1,200 mc. Failure costs two turns of shovelling and 400 mc. in stores.

- title: The Mimics
  needs: [wildlife]
  situation: The {creatures} copy any signal that they meet. One of the party is lost among them, and forty voices on the radio are now calling for help in the same words.
  choice: Pick out the real one by questioning, or search every spot in turn, for three turns.
  save: mentality
  roll: whoever asks the questions.
  stake: Success finds them at once, with a tape worth 800 mc. Failure takes the three turns and costs the lost one 1d3 Health.

- title: A Taste for Gaskets
  needs: [wildlife]
  situation: The {creatures} ignore the crew entirely, but have discovered the seal of the outer airlock door. They are half way round it, and the party is still outside.
  choice: Rush the door while it will still shut, or draw them off with 300 mc. of spare seals.
  save: physique
  roll: the last one through.
  stake: Success traps a few in the lock, worth 600 mc. Failure costs 1d6 Health in lost air, and the spares as well.

- title: Almost Clever
  needs: [wildlife]
  situation: The {creatures} have arranged themselves in groups of two, three, five and seven. The next group has nine. Intelligence would mean a contact fee, and the crew are very willing to believe.
  choice: Spend two turns on proper tests, or write it up as a curiosity for 200 mc.
  save: mentality
  roll: whoever designs the tests.
  stake: Success proves them stupid in a wholly new way, worth 1,300 mc. Failure wastes two more turns on a false hope.

- title: The Last of Them
  needs: [wildlife]
  situation: One rare [golden|striped] strain of the {creatures} is down to a single colony, and the common sort are closing in. A collector would pay 800 mc. for the last of anything.
  choice: Take the colony for the collector, or carry it through the press to somewhere safe.
  save: physique
  roll: whoever moves the colony to safety.
  stake: Success earns a 1,200 mc. prize from the naturalists. Failure costs 1d3 Health and the colony.

- title: Perfect Contentment
  needs: [wildlife]
  situation: The {creatures} defend themselves by broadcasting bliss. The first person out has settled among them, with two hours of air, and sees no reason to do anything ever again.
  choice: Go in after them, thinking of the loan, or fish for them with a hook and line, for 1d3 of their Health.
  save: mentality
  roll: the rescuer.
  stake: Success brings back both, and a specimen worth 1,000 mc. Failure means two to be hooked, at 1d6 Health each.

- title: Playing Dead
  needs: [wildlife]
  situation: Wherever you point an instrument, the {creatures} drop dead. When you look away they are somewhere else, and nearer. The survey pays only for pictures of live ones.
  choice: Have someone lie still among them with a camera, or rig mirrors for two turns and 300 mc. of pictures.
  save: mentality
  roll: whoever lies there and does not look round.
  stake: Success gets pictures worth 900 mc. Failure shows what they were creeping up for, at 1d6 Health.

- title: The Hoard
  needs: [wildlife]
  situation: Anything that shines ends up among the {creatures}, and has done for ages. Their heap now includes the key to your engine room. Lower down is something with an alien dial on it.
  choice: Dig for both while they rest, or trade the galley’s spoons for the key alone.
  save: physique
  roll: whoever burrows into the heap.
  stake: Success wins the key and a relic worth 1,400 mc. Failure costs 1d6 Health, the spoons and a turn.

- title: The Sovereign Remedy
  needs: [wildlife]
  situation: A graze that touched one of the {creatures} has healed in a minute. The medical kit says that the effect is either a miracle or the first stage of something.
  choice: Try a full dose on a volunteer, or seal up a smear for the laboratories and 300 mc.
  save: health
  roll: the volunteer.
  stake: Success heals all wounds and proves a drug worth 1,500 mc. Failure costs 1d6 Health and grows something that must be shaved.

- title: Imprinted
  needs: [wildlife]
  situation: A batch of new {creatures} came into the world just as one of the crew bent over it. They now cling to that person everywhere, and the real parent wants them back.
  choice: Lead them back and hand them over, or run for the ship with a brood worth 500 mc. and 200 mc. of damage.
  save: mentality
  roll: the foster parent, acting unlovable.
  stake: Success earns a study worth 900 mc. Failure gets the foster parent adopted too, for three turns.

- title: The Alarm
  needs: [wildlife]
  situation: One of the {creatures} has taken fright, and told the next. The panic is spreading outwards on every radio band, and has jammed the beacon that leads back to the ship.
  choice: Find the way back from memory, or keep perfectly still for three turns until they forget.
  save: mentality
  roll: whoever leads the way.
  stake: Success gets home with a recording worth 500 mc. Failure loses four turns and 1d3 Health each.

- title: The Ship’s Pet
  needs: [wildlife]
  situation: Somebody has smuggled a specimen of the {creatures} aboard and named it [Gerald|Admiral|Mrs Simms]. It has settled against the Brahma crystal, and is twice the size it was.
  choice: Take it off by hand, or shut down the crystal for two turns until it loses interest.
  save: physique
  roll: whoever reaches in.
  stake: Success cages a tame specimen worth 800 mc. Failure costs 1d3 Health and 1 Brahma rating.

- title: Early Warning
  needs: [wildlife, settled]
  situation: All at once, the {creatures} have shut themselves up tight for miles around. The instruments show nothing wrong on {home}. The survey needs one more hour.
  choice: Stay and work out what they know, or leave now and spend two turns starting again elsewhere.
  save: mentality
  roll: whoever reads the signs.
  stake: Success dodges a freak electric storm and records it for 700 mc. Failure costs everyone outside 1d3 Health.

- title: The Flowering
  needs: [wildlife, settled]
  situation: Once in [seventy|three hundred] years the {creatures} of {home} all change colour, cast off their outsides and start afresh. It will be tonight. The best view is from the middle.
  choice: Film it from the middle, or from orbit for a safe 300 mc.
  save: health
  roll: whoever holds the camera in the fallout.
  stake: Success makes a film worth 1,500 mc. Failure costs 1d6 Health and a turn of scrubbing.

- title: The Tagged Specimen
  needs: [wildlife]
  situation: A specimen of the {creatures} carries a tiny numbered tag, in no human script. It is still transmitting. Somebody else is studying this place, or was.
  choice: Catch it and take the tag, or follow it for two turns and copy the signal for 400 mc.
  save: physique
  roll: whoever makes the catch.
  stake: Success wins a tag worth 1,500 mc. Failure sets off its guard against poachers, for 1d6 Health.

- title: The Hill That Wasn’t
  needs: [wildlife, home-air]
  situation: The firm, level mound where you landed on {home} is a solid mass of dormant {creatures}. The heat of the jets has woken them, and the ship is starting to tilt.
  choice: Lift now and abandon 400 mc. of gear, or run out and fetch it first.
  save: physique
  roll: whoever runs across the moving ground.
  stake: Success saves the gear and a specimen worth 500 mc. Failure loses the gear and 1d6 Health.

- title: Nightfall
  needs: [wildlife, home-air, shining]
  situation: By day the {creatures} of {home} are sluggish and rather sweet. You do notice that they turn a different colour as the sun goes down, and that nothing else lives anywhere near them.
  choice: Stay out in a hide to learn why, or lift off with half a report, worth 200 mc.
  save: physique
  roll: whoever is in the hide.
  stake: Success brings back a film worth 1,200 mc., for adults only. Failure costs 2d6 Health and the hide.

- title: The Only Spring
  needs: [wildlife, home-air]
  situation: All the {creatures} for miles depend on one seep on {home}, and crowd round it in strict order of rank. You need a sample of it. So far you rank last.
  choice: Push in near the front, or queue for three turns.
  save: physique
  roll: whoever pushes in.
  stake: Success gets the sample, worth 600 mc., and a following. Failure costs 1d6 Health and your place in the queue.

- title: Something in the Air
  needs: [wildlife, habitable]
  situation: The analyser passes the air of {habitable} as fit for colonists, whatever the local life makes of it, but finds it full of a dust that they shed. The colonial office pays extra if somebody has really breathed it.
  choice: Take off a helmet for a day, or file the analyser’s word for it.
  save: health
  roll: whoever breathes.
  stake: Success earns a 1,000 mc. bonus. Failure costs 1d6 Health in sneezing; it is only seasonal, and the claim stands.

- title: The Sky Herd
  needs: [wildlife, home-giant]
  situation: The {creatures} of {home} ride the updraughts in drifts a mile across. The nearest drift is being drawn down into a storm, and will be gone in an hour.
  choice: Lower someone on the winch with a net, or photograph them from above for 300 mc.
  save: physique
  roll: whoever goes down the wire.
  stake: Success lands a specimen worth 1,300 mc. Failure costs 1d6 Health and 200 mc. of wire.

- title: From the Deeps
  needs: [wildlife, home-giant]
  situation: A specimen of the {creatures}, hauled up from far down in {home}, is swelling in the low pressure of the hold. It has filled the tank, and the tank is becoming round.
  choice: Go in and rig a pressure jacket, or drop it back and keep the photographs, for 200 mc.
  save: mentality
  roll: whoever works the valves.
  stake: Success keeps a specimen worth 1,400 mc. Failure costs 1d6 Health and a turn with mops.

- title: Air Thieves
  needs: [wildlife, home-airless]
  situation: On {home} the {creatures} gather gas a whiff at a time and store it like treasure. They have just realised what a spacesuit is.
  choice: Finish the survey at a run, or buy peace by opening a 300 mc. tank some way off.
  save: physique
  roll: whoever carries the instruments.
  stake: Success brings home one of their bladders, worth 800 mc. Failure means a puncture and 1d6 Health.

- title: Rock Hoppers
  needs: [wildlife, home-belt]
  situation: The {creatures} of {home} fling themselves from rock to rock, and never miss. Following them would show you a safe way through the thickest part.
  choice: Fly close behind the swarm, or go round by the edge and lose two turns.
  save: mentality
  roll: the pilot, recalling that they are smaller than the ship.
  stake: Success gives a chart worth 900 mc. Failure costs 1 Vishnu rating.

- title: Spare Parts
  needs: [wildlife, robotic]
  situation: The {creatures} are the wild descendants of somebody’s machinery. One has made off with a piece of your astrogation gear and is building it into its young.
  choice: Raid the nest, or offer 300 mc. of tools in exchange.
  save: physique
  roll: whoever raids the nest.
  stake: Success recovers the part, much improved and worth 1,000 mc. to the makers. Failure costs 1d6 Health and the tools.

- title: Fixed
  needs: [wildlife, robotic]
  situation: The {creatures} mend things by instinct. They have cured the rattle in the airlock, and are now streaming towards the engine room with a purposeful hum.
  choice: Let them in under supervision, or bar the door and lose a turn sweeping them out.
  save: mentality
  roll: whoever decides when they have done enough.
  stake: Success adds 1 to the Brahma rating. Failure takes 1 away, and the ship now has a second, smaller airlock.

- title: Things That Go Bump
  needs: [wildlife, ectoplasm]
  situation: The {creatures} drift through the hull as if it were not there, and have taken to roosting in the sleeping quarters. One is roosting in the captain.
  choice: Coax it into a magnetic bottle, or stand off for two turns until they get homesick.
  save: mentality
  roll: whoever holds the bottle and thinks inviting thoughts.
  stake: Success bottles a specimen worth 1,200 mc. Failure costs the captain 1d6 Health and everyone a night’s sleep.

- title: Familiar Faces
  needs: [wildlife, ectoplasm]
  situation: The {creatures} take whatever form will bring prey closer, picking it out of the prey’s mind. Somebody’s late grandmother is outside the airlock, holding a pie.
  choice: Go out with the meter and keep your head, or draw the blinds and report hearsay, for 200 mc.
  save: mentality
  roll: whoever goes out.
  stake: Success gets readings worth 1,300 mc. Failure costs 1d6 Health. There was no pie.

- title: Grazing the Shield
  needs: [wildlife, energy]
  situation: The {creatures} have settled on the ship’s shield like cattle on a lawn. The more power you give it, the more of them come.
  choice: Overfeed them with one great surge, or drop the shield for two turns and risk the hazard rolls bare.
  save: mentality
  roll: whoever times the surge.
  stake: Success leaves one stunned in a battery, worth 1,100 mc. Failure burns 1 from the Vishnu rating.

- title: Live Wire
  needs: [wildlife, energy]
  situation: One of the {creatures} has got into the wiring and is racing round the ship, working things. At present it is the lights and the shower. Two junctions on is the gun.
  choice: Head it off by pulling a cable, or kill all power for two turns and let it wander out.
  save: health
  roll: whoever pulls the cable.
  stake: Success traps it in a torch, and it fetches 900 mc. Failure costs 1d6 Health and 1 Shiva rating.

- title: The Rock Collection
  needs: [wildlife, silicon]
  situation: The mineral samples that you took have turned out to be the young of the {creatures}. They are waking up, and their first meal is the glass of the ports.
  choice: Round them up in oven gloves, or open the hold to space and lose 300 mc. of gear with them.
  save: physique
  roll: whoever rounds them up.
  stake: Success keeps a clutch worth 1,000 mc. Failure costs 1d3 Health and 500 mc. in glazing.

- title: Running a Temperature
  needs: [wildlife, methane]
  situation: To the {creatures}, who keep to the coldest places that they can find, a human being is a walking volcano. They crowd towards the novelty and boil. A patch of them has frozen on to someone’s boots, and the cold is coming through.
  choice: Turn off the suit heater and bring them in alive, or turn it up and walk away.
  save: health
  roll: whoever is in the boots.
  stake: Success delivers a live colony worth 1,000 mc. Failure costs 1d6 Health in frostbite.

- title: Whiter than White
  needs: [wildlife, chlorine]
  situation: The {creatures} show affection by spraying bleach. They have taken a great liking to the survey party, whose suit joints are good for about ten more minutes.
  choice: Stay for the last samples, or retreat with a thin report worth 200 mc.
  save: health
  roll: whoever stays.
  stake: Success earns 1,000 mc. from the chemical trade. Failure costs 1d6 Health and 200 mc. for a suit.

- title: Fresh Food
  needs: [wildlife, carbon]
  situation: After weeks of converter paste, somebody has noticed that the {creatures} are, chemically speaking, edible. A pan has appeared. The smell is wonderful.
  choice: Let one person try a plateful, or send the recipe home untested for 200 mc.
  save: health
  roll: the taster.
  stake: Success discovers a delicacy worth 1,200 mc. Failure costs 1d6 Health, and was almost worth it.

- title: The Culture
  needs: [wildlife, bacterial]
  situation: The {creatures} have got into the food converter, and everything now comes out [blue|fizzy]. It also tastes better. Nobody has died yet.
  choice: Live on it for the sake of science, or spend two turns and 200 mc. boiling the pipes.
  save: health
  roll: whoever has eaten most.
  stake: Success proves a strain worth 1,400 mc. to the brewers. Failure costs 1d6 Health, and the pipes must still be boiled.

- title: Engulfed
  needs: [wildlife, amoeboid]
  situation: The largest of the {creatures} has flowed over your survey recorder. You can see it in there, still running, and getting a unique view.
  choice: Wade in after it, or wait three turns for it to come out at the other side.
  save: health
  roll: whoever wades in.
  stake: Success saves a tape worth 1,000 mc. Failure costs 1d6 Health and the outer layer of a suit.

- title: The Puffball
  needs: [wildlife, fungoid]
  situation: The {creatures} ripen into globes as tight as drums. The party has strayed into the middle of a fine crop, and somebody wants to sneeze.
  choice: Pick one and tiptoe out, or burst a path from a distance and spend two turns being hosed down.
  save: physique
  roll: whoever carries the globe.
  stake: Success delivers spores worth 900 mc. Failure costs 1d6 Health and leaves a fur on everything.

- title: Taking Root
  needs: [wildlife, vegetable]
  situation: The {creatures} grow towards warmth at about a yard a minute. The ship is now neatly trussed, and one tendril has come into bud at the cabin port.
  choice: Cut free by hand and save the bud, or tear loose under power for 300 mc. of damage.
  save: physique
  roll: whoever swings the axe.
  stake: Success wins a bloom worth 1,100 mc. Failure costs 1d3 Health and two turns, since pruning encourages it.

- title: The Tripwire
  needs: [wildlife, arachnoid]
  situation: The {creatures} string threads too fine to see and stronger than the ship’s cable. One of the party is hanging in them now, and something is testing the line.
  choice: Climb out and unpick them, saving the thread, or burn the web and scorch the captive for 1d3 Health.
  save: physique
  roll: whoever climbs.
  stake: Success wins a hank worth 1,500 mc. Failure means two captives, at 1d6 Health each.

- title: The Big One
  needs: [wildlife, animal]
  situation: One of the {creatures} is ten times the size of the rest, and scarred all over. It has swallowed your only good probe, and can be tracked by the bleeps.
  choice: Stalk it with an emetic, or write off the probe at 400 mc.
  save: physique
  roll: whoever gets near enough to give the dose.
  stake: Success returns the probe, with readings worth 900 mc. Failure costs 2d6 Health.

- title: The Pecking Order
  needs: [wildlife, animal]
  situation: The leader of the {creatures} has taken your captain for a rival, and is swelling, weaving and changing colour. The rest have formed a ring.
  choice: Answer the display in kind, or grovel and spend two turns surveying from the bottom of society.
  save: mentality
  roll: the captain, improvising.
  stake: Success gives the run of the herd and a study worth 1,000 mc. Failure costs 1d6 Health.
