# Scenes for life that has no planet. The habitat is rolled separately, so none of these describes it.

- title: Mistaken for a Planet
  needs: [adrift]
  situation: The {creatures} have never met anything as warm, snug and well lit as your ship. The first settlers are already on the hull, and more are on the way with their young.
  choice: Go out and evict them gently, or let them stay and carry the weight, at one warp less for this trip.
  save: physique
  roll: whoever clears the hull.
  stake: Success saves one willing specimen or envoy, worth 800 mc. Failure takes two turns and costs 1d3 Health.

- title: The Leak
  needs: [adrift]
  situation: The home of the {creatures} is coming apart at one end, and they are spilling slowly into space. The damage is just where your sounding probe went in.
  choice: Go out and mend it under their gaze, or withdraw before they connect the two events.
  save: physique
  roll: whoever makes the repair.
  stake: "Success gives +2 on any contact roll and close-ups worth 500 mc. Failure widens the hole: lose two turns and 1d3 Health."

- title: How Did They Get Here?
  needs: [adrift]
  situation: The {creatures} cannot have begun in such a place. At the very centre of their home lies something small and regular, round which they are packed as tight as seeds.
  choice: Worm in to see it, or take soundings from outside for a 200 mc. footnote.
  save: physique
  roll: whoever goes in among them.
  stake: Success finds a maker’s plate, and a rubbing fetches 1,500 mc. Failure means two turns stuck and 1d3 Health.

- title: Warming Their Toes
  needs: [adrift]
  situation: The {creatures} have gathered in the warmth behind the ship and show every sign of bliss. Starting the engine would cook them by the hundred.
  choice: Lure them off with a heater on a long pole, or wait three turns for the ship to cool.
  save: mentality
  roll: whoever plays the lure.
  stake: Success clears them at once, with film worth 600 mc. Failure brings them all to the holder, for 1d6 Health.

- title: Collision Course
  needs: [adrift]
  situation: A lump of old ice is going to hit the home of the {creatures} tomorrow. It is small enough to push, just, and they have nowhere else to be.
  choice: Put the ship’s nose against it and shove, or stand off and film the event for 700 mc.
  save: mentality
  roll: the pilot, finding the balance point.
  stake: "Success saves them: a 1,000 mc. medal and +2 on any contact roll. Failure saves them too, but costs 1 Vishnu rating."

- title: The Long Sleep
  needs: [adrift]
  situation: A whole district of the {creatures} lies dormant, and by the frost has done so for [six|nine] thousand years. The ones nearest your lamps are beginning to stir. There is very little here to eat.
  choice: Wake a few and feed them from the ship’s stores, or douse the lamps and survey for two turns by touch.
  save: mentality
  roll: whoever works the thaw.
  stake: Success earns 1,000 mc. for the study. Failure wakes the lot, who get through 500 mc. of stores.

- title: Nothing Wasted
  needs: [adrift]
  situation: Every atom here has been used a million times. The {creatures} have found your rubbish chute and are wild with joy. Now they have begun on the aerials.
  choice: Buy them off with 300 mc. of spares, or go out and defend the fittings.
  save: physique
  roll: whoever stands guard with a boathook.
  stake: Success keeps the aerials and wins a cast-off worth 600 mc. Failure loses 700 mc. of fittings and the boathook.

- title: The Straggler
  needs: [adrift, wildlife]
  situation: One of the young has drifted away from the other {creatures} and attached itself to your airlock. The rest have noticed, and are forming up.
  choice: Carry it back to them, or leave at once with a specimen worth 600 mc. and an extra hazard roll.
  save: physique
  roll: whoever carries it into the swarm.
  stake: Success is rewarded with a tour of the nursery, worth 1,200 mc. on film. Failure costs 1d6 Health.

- title: Spawning Run
  needs: [adrift, wildlife]
  situation: Once a century the {creatures} fling their seed towards other stars. It is today. The ship is in the line of fire, and the first volley is rattling on the plates.
  choice: Hold station with a collecting net out, or run clear and lose a turn.
  save: physique
  roll: whoever tends the net.
  stake: Success gathers seed worth 1,000 mc. Failure costs 1d3 Health, and 300 mc. to have the hull weeded.

- title: The False Beacon
  needs: [adrift, wildlife]
  situation: A distress call leads you to a colony of {creatures}. They learned it from a crewless wreck that drifted by long ago, and have found that it brings food. Its flight recorder is still in the middle of them.
  choice: Go in after the recorder, or tape the call for 300 mc. and post a warning.
  save: physique
  roll: whoever fetches the recorder.
  stake: Success earns 1,400 mc. from the insurers. Failure costs 1d6 Health and a boot.

- title: Follow the Leader
  needs: [adrift, wildlife]
  situation: The {creatures} have decided that the ship is the head of the herd. Where you go they go, and they are already too far from home to find it again.
  choice: Spend two turns leading them back, or try to shake them off with one tight loop that points them home.
  save: mentality
  roll: the pilot, flying the loop.
  stake: Success costs no time and makes a film worth 700 mc. Failure ties the herd in a knot round you for three turns.

- title: Vacuum Rash
  needs: [adrift, wildlife]
  situation: The {creatures} live on nothing and are extremely good at it. The sample has got out of its jar, and is somewhere in the cold space between the hulls.
  choice: Crawl in and coax it out, or flush the space with 300 mc. of solvent and lose the sample.
  save: health
  roll: whoever goes between the hulls.
  stake: Success recovers a specimen worth 900 mc. Failure costs 1d6 Health and leaves an interesting mark.

- title: Lean Season
  needs: [adrift, wildlife]
  situation: The {creatures} are starving, and have drawn themselves into a ball with the weakest outside. They could feed on the Brahma crystal’s overflow, if someone held the cable.
  choice: Run out the cable, or collect the fallen for 400 mc. and let nature proceed.
  save: health
  roll: whoever holds the live end.
  stake: Success sees the ball open like a flower, a sight worth 1,300 mc. Failure costs 1d3 Health and 1 Brahma rating.

- title: The Theory of Ground
  needs: [adrift, intelligent]
  situation: A scholar of the {creatures} is on trial for teaching that people could live on the outside of a huge ball of rock, and simply sit there. The defence calls you.
  choice: Testify and embarrass the court, or deny all knowledge of planets and take +1 on the contact roll.
  save: mentality
  roll: the witness, asked why people do not fall off.
  stake: Success gives +2 on the contact roll and the scholar’s works, worth 800 mc. Failure gives −2.

- title: Weight Allowance
  needs: [adrift, intelligent]
  situation: The {creatures} keep count of every ounce in their home. A guest must leave exactly as heavy as on arrival, and the difference is made up on the spot.
  choice: Send an envoy to fast through a day of ceremonies, or talk from outside at −1 on the contact roll.
  save: health
  roll: the envoy, sealed in a suit throughout.
  stake: Success gives +2 on the contact roll. Failure costs 1d3 Health and 300 mc. of equipment, taken as change.

- title: Are We There Yet?
  needs: [adrift, intelligent]
  situation: The {creatures} believe that they are on a voyage, and that a pilot will come out to meet them at the end. They have not moved in ten thousand years. They have started packing.
  choice: Break the news, or play the pilot, say “not far now” and take +1 on this contact roll only.
  save: mentality
  roll: whoever breaks the news.
  stake: Success gives +2 on the contact roll and their ancient log, worth 1,000 mc. Failure gives −2.

- title: A Piece of Land
  needs: [adrift, intelligent]
  situation: The {creatures} have seen the potted plant in your cabin, and the soil in it. It is the only land in the system. Two factions have sent bids, and one has sent divers.
  choice: Divide it between them with due ceremony, or sell it whole for 800 mc. in curios and −1 on the contact roll.
  save: mentality
  roll: whoever draws the border.
  stake: Success gives +2 on the contact roll and 400 mc. in gifts. Failure starts a land war and gives −2.

- title: The Exile
  needs: [adrift, intelligent]
  situation: There is room here for only so many {creatures}, and one has just been born. The eldest is being put out, with speeches, and asks if you happen to be going anywhere.
  choice: Give it a berth and offend custom, at −1 on the contact roll, or show them how to fit one more in.
  save: mentality
  roll: whoever redraws the floor plan.
  stake: Success gives +2 on the contact roll. Failure wastes two turns, and the elder comes anyway; its memoirs fetch 500 mc.
