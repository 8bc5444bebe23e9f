# How the scenes of words/v1/scenes/stars.yaml are played. scenes/models.py explains the keys.

The Lifeboat:
  former_situation: An empty lifeboat of human make is spinning here, once a second. Its hatch is shut from the inside. The insurers pay for a serial number, and more for the log.
  opening: An empty lifeboat was spinning in the dark, with its hatch shut from the inside.
  options:
    - text: Leap for the hatch
      success:
        text: "{who} got aboard and brought back the log. The last entry was “Somebody at the door.”"
        money: 1100
      failure:
        text: "{who} leapt for the hatch and met the keel. Afterwards the hatch seemed to be slightly open."
        wounds: 1d6
    - text: Read the number by flash lamp
      result:
        text: The crew read its number by flash lamp. In one of the pictures there is a face at the port.
        money: 200

Nothing to Report:
  former_situation: "There is so little here that the watch has begun to see things: a light, a coastline, a man with a ladder. Now the camera has seen something too."
  opening: With so little to look at, the watch began to see a man with a ladder, and then the camera saw him too.
  options:
    - text: Sit up with the scope
      success:
        text: "{who} sat up alone and proved it a gravity mirage, of a real man with a real ladder a very long way off."
        money: 800
      failure:
        text: Towards morning {who} saw him beckon, and turned the ship to follow.
        turns: 3
    - text: Log a fault
      result:
        text: The crew had the camera serviced. The mechanic found nothing wrong, and asked who the man was.
        money: -200

A Good Place for Repairs:
  former_situation: With nothing to hit for a parsec, this is the place to take out the shield crystal and clean behind it. The manual says that this is a job for a dockyard.
  opening: It seemed a good place to take out the shield crystal and clean behind it, whatever the manual said.
  options:
    - text: Do it here
      success:
        text: "{who} removed forty years of fluff and a sandwich, and the shield has been stronger ever since."
        gains: {vishnu: 1}
      failure:
        text: "{who} got it out beautifully. It went back in the end, with three screws over."
        turns: 2
        damage: {vishnu: 1}
        gear: [Screw left over ×3]
    - text: Keep the warranty
      result:
        text: The crew left the dirt where it was, and became the first ever to collect on the warranty.
        money: 200

The Bottle:
  opening: A sealed canister drifted by, covered in small and urgent pictures.
  options:
    - text: Puzzle it out and open it
      success:
        text: "{who} got it open. Inside was a child’s drawing of a home, with three suns and everybody smiling."
        money: 1500
      failure:
        text: "{who} had been reading the pictures from the wrong end, and re-enacted them."
        wounds: 1d6
    - text: Sell it shut
      result:
        text: The crew sold it shut, and have wondered ever since.
        money: 400

Overboard:
  former_situation: A line has parted during a routine job on the hull. Somebody in a dark suit with a dead radio is drifting off, and there is no landmark of any kind.
  opening: A line parted on the hull, and {other} drifted off in a dark suit with a dead radio.
  options:
    - text: Work out the drift
      success:
        text: "{who} did the sum on a cuff and went straight there. {other} had passed the time by catching a meteorite."
        money: 300
      failure:
        text: "{who} forgot to carry one, and {other} had a long time to think about things."
        turns: 4
        wounds: 1d6
        victim: others
    - text: Search in a spiral
      result:
        text: The ship searched in a spiral, and found {other} very cold and on the last verse of a hymn.
        turns: 3
        wounds: 1d3
        victim: others

The Lone Comet:
  opening: A black comet from some other system came through, crusted like a loaf.
  options:
    - text: Land and drill
      success:
        text: "{who} drew a core of snow that had fallen before there was an Earth."
        money: 1000
      failure:
        text: "{who} struck gas, and was for a short time a comet too."
        wounds: 1d6
        turns: 1
    - text: Trail behind with a net
      result:
        text: The ship trailed along behind, collecting crumbs.
        money: 200

The Mine:
  opening: A mine left over from the Robotic Wars clamped itself to the hull and asked for the password.
  options:
    - text: Draw the fuse
      success:
        text: "{who} drew the fuse. It sits on a collector’s mantelpiece now, and still asks."
        money: 1200
      failure:
        text: "{who} said “Bother”, which was not the password."
        wounds: 2d6
        money: -300
    - text: Burn it off with the shield
      result:
        text: The crew turned the shield up until the mine stopped asking.
        damage: {vishnu: 1}

The Milestone:
  opening: A stone pillar hung perfectly still in space, giving the distance to somewhere.
  options:
    - text: Chisel off the inscription
      success:
        text: "{who} coaxed the inscription off with very small taps. Scholars say that wherever it is, it is only four more."
        money: 1400
      failure:
        text: "{who} gave it a good hard blow, and it gave a better one back."
        wounds: 1d6
    - text: Photograph it
      result:
        text: The crew photographed all four faces, and left it for the next traveller.
        money: 300

Your Own Voice:
  opening: The radio picked up the ship’s own voice, calling for help from the next day, and saying something about a valve.
  options:
    - text: Work out which valve
      success:
        text: "{who} knew the valve by its squeak, and changed it. Nobody ever made the call, but the tape still plays."
        money: 900
      failure:
        text: "{who} changed the wrong valve. Next day the crew made the call, and tried to speak more clearly."
        wounds: 1d3
        everyone: true
    - text: Check all of them
      result:
        text: The crew checked all four hundred valves, and tomorrow came and went in silence.
        turns: 3

The Slick:
  opening: The ship ran into a million miles of tar, and the ports went brown.
  options:
    - text: Scrape it into jars
      success:
        text: "{who} scraped it into jam jars for the chemists, and ate alone for the rest of the trip."
        money: 900
      failure:
        text: "{who} stuck to the hull, and had to be got out of the suit, which is still there."
        wounds: 1d3
        money: -200
    - text: Burn it off
      result:
        text: The crew burned it off with the shield, and flew on smelling like a new road.
        turns: 1

The Thin Place:
  opening: Space was worn so thin that Subspace showed through, and a probe came back from it early and inside out.
  options:
    - text: Edge along it
      success:
        text: "{who} edged the ship along the flaw and mapped it, finishing a little before starting."
        money: 1300
      failure:
        text: "{who} put one fin through, and every screw aboard has turned the other way since."
        damage: {brahma: 1}
    - text: Mark it with a buoy
      result:
        text: The crew left a buoy to mark it, and found that they already had.
        money: 300

Lost Luggage:
  opening: A string of alien cargo pods came whirling by, and the one at the very end was still sealed.
  options:
    - text: Go hand over hand to the end
      success:
        text: "{who} climbed to the very end and came back in triumph with {alt}."
        money: 1000
      failure:
        text: "{who} reached the end, where it goes fastest, and was delivered some way off."
        wounds: 1d3
        turns: 2
    - text: Take an empty from the hub
      result:
        text: The crew took an empty from the hub. The label is thought to say “Urgent”.
        money: 200

The Perfect Quiet:
  former_situation: No place so free of interference has ever been found. With the ship’s air plant and heaters off for six hours, the receiver might hear the far side of the universe.
  opening: It was so quiet that, with the air and the heat off, the receiver might have heard the far side of the universe.
  options:
    - text: Switch off and listen
      success:
        text: In the sixth hour {who} heard it, very faintly, and will say only that it seemed to be getting on all right.
        money: 1200
      failure:
        text: The tape was played to the Academy, which heard six hours of {who} snoring.
        wounds: 1d3
    - text: Take a noisy reading
      result:
        text: The crew left everything on, and made a fine recording of the refrigerator.
        money: 200

The Card School:
  opening: For want of planets the crew played cards, until {other} owned all the wages and part of the ship.
  options:
    - text: Play the winner for the lot
      success:
        text: "{who} won it all back on a pair of fours, and the cards were put out of the airlock instead."
        money: 300
      failure:
        text: "{who} knew that {other} was bluffing, right up to the end."
        money: -600
    - text: Buy up the debts
      result:
        text: The ship bought up the debts, and entered them in the accounts as “morale”.
        money: -300

The Heavy Pea:
  opening: Something the size of a pea and the weight of a mountain went through the ship, and came round again.
  options:
    - text: Catch it in a magnetic bottle
      success:
        text: "{who} held it for just long enough to weigh it, and to ruin the scales."
        money: 1500
      failure:
        text: "{who} worked out exactly where it would pass, and stood there."
        wounds: 1d6
    - text: Patch the holes and move
      result:
        text: The crew put corks in the holes, and moved the ship a little to the left.
        turns: 1

The Funeral:
  opening: The ship’s wake knocked one coffin out of a line that was crossing the system towards some holy star.
  options:
    - text: Put it back in its place
      success:
        text: "{who} shouldered it back into line. A small machine came down the procession, bowed, and left a token."
        money: 1000
      failure:
        text: "{who} shoved too hard, and it knocked out the next, and that the next."
        wounds: 1d3
        turns: 2
    - text: Keep the lid
      result:
        text: The crew kept the lid, and for a while afterwards nobody liked to look astern.
        money: 700
        hazard_rolls: 1

The Arch:
  opening: The star put up an arch of fire forty worlds high, and a distillery had a prize for the first ship under one.
  options:
    - text: Fly through
      success:
        text: "{who} took her through with the roof coming down behind, and the ship is on the label to this day."
        money: 1500
        gear: [Case of whisky]
      failure:
        text: "{who} was the first pilot to fly half way under one."
        damage: {vishnu: 2}
    - text: Photograph it
      result:
        text: The crew photographed it. It stood for another nine hours.
        money: 200

The Jammed Shutter:
  opening: The sunward shutter stuck open, and a bar of white light moved across the cabin, cutting things in half.
  options:
    - text: Dive for the crank
      success:
        text: "{who} dived under it and wound the shutter down. The scorched chart proved to be a first-rate spectrum."
        money: 500
      failure:
        text: "{who} dived nearly low enough, and has had a parting ever since."
        wounds: 1d6
    - text: Back away from the star
      result:
        text: The ship turned tail and backed off, with two half tables and a shorter broom.
        turns: 2

Is It Going to Go?:
  opening: The neutrino counter began to race, and nobody knew whether the star did this every week.
  options:
    - text: Stay and interpret the count
      success:
        text: "{who} read the counter, said “Not today”, and finished a cup of tea. The astronomers paid for the figures."
        turns: 1
        money: 1000
      failure:
        text: "{who} screamed “Go!”, and the ship went, from cold. The star is still there."
        turns: 1
        damage: {brahma: 1}
    - text: Leave, and come back later
      result:
        text: The ship went and stood well back until the star had got over it.
        turns: 3

Under Sail:
  opening: The light pushed so hard that the spare foil could be rigged as a sail.
  options:
    - text: Rig the sail
      success:
        text: With {who} at the sheets the ship ran before the sun in perfect silence, and somebody started a shanty.
        turns_saved: 1
        money: 800
      failure:
        text: "{who} gybed, and the ship was wrapped in foil like a roast, with much the same result."
        turns: 2
        wounds: 1d3
    - text: Go under power
      result:
        text: The ship went under power like everybody else, and the foil was used for sandwiches.

Inside the Star:
  opening: The ship had been inside the star for an hour before anybody noticed.
  options:
    - text: Go deeper with the scoop open
      success:
        text: "{who} stayed at the controls in a wet towel, and scooped up elements that had been made that morning."
        money: 1300
      failure:
        text: "{who} went a little too deep. The crew were poached, and the chocolate was a total loss."
        wounds: 1d3
        everyone: true
    - text: Turn back
      result:
        text: The crew filled a jar with the outskirts, and showed themselves out.
        money: 200

Soot:
  opening: The old star coughed, and covered the ship in soot with very small diamonds in it.
  options:
    - text: Sweep it into bags
      success:
        text: "{who} swept the ship from end to end, and came in black, glittering and a good deal richer."
        money: 800
      failure:
        text: "{who} fainted in the heat, and being black on black took some finding."
        wounds: 1d3
        turns: 2
    - text: Shake it off
      result:
        text: The ship shook herself like a dog, and that was the end of the crockery.
        money: -200

The Breathing Star:
  opening: The best probe lay just above the surface of a star whose tide had turned.
  options:
    - text: Dash in for it
      success:
        text: "{who} counted the waves, ran in after the seventh, and had the probe out with its tape dry."
        money: 900
      failure:
        text: "{who} miscounted, and the star came in over the probe and the back half of the ship."
        money: -400
        damage: {vishnu: 1}
    - text: Write it off
      result:
        text: The crew let it go. It went on reporting, cheerfully, to the last.
        money: -400

Small but Cross:
  opening: The little red star flared, with an aerial half changed and the radiation four minutes behind the light.
  options:
    - text: Finish the job and run
      success:
        text: "{who} did up the last nut and was inside with six seconds in hand. The new aerial caught the whole flare."
        money: 700
      failure:
        text: "{who} dropped the last nut, and went after it."
        wounds: 1d6
    - text: Come in now
      result:
        text: The aerial was left to its fate, and was last seen glowing.
        money: -300

Homesick:
  opening: The sun was so like the one in the old pictures that {other} went out to sit in it, and talked of taking off the helmet.
  options:
    - text: Go out and talk them in
      success:
        text: "{who} sat down beside {other} until both were ready to come in. The song that they made of it is sung in every port."
        money: 600
      failure:
        text: "{who} said that it was only a star. {other} took a swing, and they came in with a dent apiece."
        wounds: 1d3
        victim: party
    - text: Reel them in
      result:
        text: "{other} was reeled in backwards, and has not altogether forgiven it."
        wounds: 1d3
        victim: others

The Standard Candle:
  former_situation: This star is so perfectly ordinary that the Survey could set its instruments by it. That needs twenty hours of readings by one observer, without a break.
  opening: The star was so perfect of its type that the Survey could set its instruments by it, given twenty hours at the eyepiece.
  options:
    - text: Put someone at the eyepiece
      success:
        text: "{who} watched nothing happen for twenty hours, and every instrument in the Survey is now set by it."
        money: 900
      failure:
        text: "{who} lasted nineteen hours, and still has a green spot, known as Gerald."
        wounds: 1d3
    - text: Take the usual snapshot
      result:
        text: The crew took the usual snapshot, and it looks like all the others.

The Figure of Eight:
  former_situation: Between two of the stars is a point where their pulls cancel, and the flotsam of ages has collected there. Something in the heap has portholes. The point will not keep still.
  opening: The flotsam of ages had collected where two stars’ pulls cancelled, and something in the heap had portholes.
  options:
    - text: Balance the ship there
      success:
        text: "{who} balanced the ship on nothing for an hour, while the others went through the attic of the universe."
        money: 1200
      failure:
        text: "{who} slid off the point, and went round both stars in a figure of eight with junk rattling on the hull."
        turns: 3
        damage: {vishnu: 1}
    - text: Inspect it by telescope
      result:
        text: The crew looked it over by telescope. One of the portholes had curtains.
        money: 200

Musical Chairs:
  opening: The {suns} stars were about to throw one of their number out, and nobody could say which.
  options:
    - text: Pick a spot for the camera
      success:
        text: "{who} picked the spot, and a sun went by the window like an express train, in perfect focus."
        money: 1600
      failure:
        text: "{who} picked the spot, and the stars agreed to throw out the ship instead."
        turns: 4
    - text: Watch from well outside
      result:
        text: The crew watched from a long way off, and saw one dot leave the others.
        money: 300

A Spoonful:
  opening: A pinhead of the white dwarf was in orbit by itself, weighing as much as a piano.
  options:
    - text: Wrestle it aboard
      success:
        text: "{who} got it aboard with the big tongs, and the ship came home with a slight list."
        money: 1500
      failure:
        text: "{who} dropped it on a foot, and then it went through the foot, the deck and the hull."
        wounds: 1d6
        money: -200
    - text: Measure it where it is
      result:
        text: The crew measured it where it was, and nobody tried to pick it up.
        money: 300

The Last Ember:
  opening: There was one warm spot left on the dead star, and it was going out.
  options:
    - text: Make the pass
      success:
        text: "{who} held the camera through a murderous tide, and saw a star end. The crew kept a minute’s silence without being asked."
        money: 1600
      failure:
        text: "{who} blacked out in the tide and missed it, and is now half an inch taller."
        wounds: 1d6
    - text: Note the time from a distance
      result:
        text: The crew stood off and noted the time. It was ten past four.
        money: 300

Encore:
  opening: The nova was gathering itself for another burst, with the only film of it on a buoy close in.
  options:
    - text: Go in for the buoy
      success:
        text: "{who} gave it eleven minutes, and the ship was out again with the buoy in ten."
        money: 1500
      failure:
        text: "{who} gave it eleven minutes, and it took eight. The crew’s shadows can still be seen on the bulkhead."
        damage: {vishnu: 1}
        wounds: 1d3
        everyone: true
    - text: Have it radio a copy
      result:
        text: The buoy radioed a blurred copy, and then a very bright one.
        money: 300

The Long Goodbye:
  opening: An alien ship hung for ever at the lip of the black hole, and its last message was just within reach.
  options:
    - text: Dip in for the drum
      success:
        text: "{who} dipped in and hooked the drum. It is a list of names, and somebody has read it at last."
        money: 2000
      failure:
        text: "{who} was down there for only ten minutes, and came up to find that the milk had turned."
        turns: 2d6
    - text: Photograph the wreck
      result:
        text: The crew took a photograph. Somebody at one of its ports is still beginning to wave.
        money: 400

Saint Elmo:
  opening: The glowing gas charged the ship until every spike wore a plume of fire.
  options:
    - text: Lead the charge into the Shiva
      success:
        text: "{who} led the lightning to the gun by hand, and the gun has had an edge to it ever since."
        gains: {shiva: 1}
      failure:
        text: "{who} made the connection, and was the connection. The eyebrows did not grow back the same."
        wounds: 1d6
    - text: Trail a wire
      result:
        text: The ship trailed a wire, and went through the nebula like a lit fuse.
        turns: 2

A Star Is Born:
  opening: A knot in the cloud was falling together, and nobody had ever taken the temperature of an unborn star.
  options:
    - text: Fly to the centre
      success:
        text: "{who} flew to the middle and out again, and had the naming of a sun that will rise in a million years."
        money: 1400
      failure:
        text: "{who} found the middle easily enough, since every direction led to it."
        turns: 1d6
    - text: Take its temperature from outside
      result:
        text: The crew took its temperature from outside, and reported that it was doing as well as could be expected.
        money: 300

Sandblasted:
  opening: The dust frosted every port and lens, and left the ship blind.
  options:
    - text: Fit the spare lens
      success:
        text: "{who} fitted the spare by touch, and the first thing seen through it was the hull, polished like a teapot."
        money: 400
      failure:
        text: "{who} came back in with a matt finish, holding a frosted lens."
        wounds: 1d6
    - text: Creep out by guesswork
      result:
        text: The ship crept out by guesswork, with everybody listening hard.
        turns: 3

The Smoke Ring:
  opening: The star’s whole last illness lay written in shells of gas, like the rings of a tree.
  options:
    - text: Run through them
      success:
        text: "{who} changed the filters all the way through, and the case history is now a standard text."
        money: 1100
      failure:
        text: "{who} changed the filters, and caught a touch of what the star had died of."
        wounds: 1d6
    - text: Sample the outermost
      result:
        text: The crew sampled the outermost, from the days when it was only a cough.
        money: 200
