# How the scenes of words/v1/scenes/wildlife.yaml are played. scenes/models.py explains the keys.

The Migration:
  former_situation: All the {creatures} on {home} are on the move, in a column that reaches the horizon. It has come between the survey party and the ship.
  opening: All the {creatures} of {home} were on the move, between the survey party and the ship.
  options:
    - text: Cross through the thick of it
      success:
        text: "{who} led the party straight across, filming, and came out only two miles downstream."
        money: 700
      failure:
        text: "{who} migrated for some distance. The camera is believed to have gone all the way."
        wounds: 1d6
        money: -200
    - text: Wait for the end to go by
      result:
        text: The party waited for the end to go by. The last one was very small, and hurrying.
        turns: 3

The Courtship:
  former_situation: The ship’s landing light blinks at just the rate that the {creatures} find irresistible. Suitors are arriving from all sides, and have started leaving presents.
  opening: The {creatures} found the ship’s landing light irresistible, and started leaving presents.
  options:
    - text: Go out for the presents
      success:
        text: "{who} gathered up the presents, and the ship left without giving anybody an answer."
        money: 1000
      failure:
        text: "{who} was seen coming out of the beloved, and was dealt with by a jealous party."
        wounds: 1d6
    - text: Switch off and slip away
      result:
        text: The crew switched off the light and slipped away, leaving a great many broken hearts on film.
        money: 200

One in, Two Out:
  opening: The crew put one of the {creatures} in the specimen locker, and by mid-morning had sixteen.
  options:
    - text: Find out what sets them off
      success:
        text: "{who} sat up all night, and proved that they did it whenever somebody opened the door to count them."
        money: 1200
      failure:
        text: "{who} dozed off at two hundred and fifty-six, and was dug out in the morning."
        turns: 2
        money: -400
    - text: Empty the locker
      result:
        text: The crew emptied the locker and kept one dead one, which they still count now and then.
        money: 200

The Mimics:
  opening: "{other} got lost among the {creatures}, and forty voices on the radio called for help in the same words."
  options:
    - text: Pick out the real one
      success:
        text: "{who} asked who owed the mess fund money. Thirty-nine voices repeated the question, and one went quiet."
        money: 800
      failure:
        text: "{who} rescued five of the {creatures} before getting to {other}, who has brought it up since."
        turns: 3
        wounds: 1d3
        victim: others
    - text: Search every spot
      result:
        text: The party tried every voice in turn, and it was the fortieth.
        turns: 3

A Taste for Gaskets:
  opening: The {creatures} had eaten half way round the seal of the airlock, with the party still outside.
  options:
    - text: Rush the door
      success:
        text: "{who} dived through last, and the door shut on an inch of seal and several specimens."
        money: 600
      failure:
        text: "{who} got in just as the last of the seal went, and the air came out to say hello."
        wounds: 1d6
        money: -300
    - text: Draw them off with spare seals
      result:
        text: The crew laid a trail of spare gaskets, and went in while the second course was being served.
        money: -300

Almost Clever:
  opening: The {creatures} had arranged themselves in groups of two, three, five, seven and, unfortunately, nine.
  options:
    - text: Make proper tests
      success:
        text: "{who} proved them stupid in a way entirely new to science, which now bears the name of {who}."
        turns: 2
        money: 1300
      failure:
        text: "{who} became convinced that the nine was a joke, and spent a long time trying to tell them one back."
        turns: 4
    - text: Write it up as a curiosity
      result:
        text: The crew wrote it up as a curiosity. As the ship left, the next group had eleven.
        money: 200

The Last of Them:
  opening: The rare {alt} strain of the {creatures} was down to one colony, with the common sort closing in.
  options:
    - text: Take them for the collector
      result:
        text: The last of them went to a collector, who keeps them in a drawer.
        money: 800
    - text: Carry them to safety
      success:
        text: "{who} carried the whole {alt} race through the press in a hat. They are doing well, and the naturalists gave a prize."
        money: 1200
      failure:
        text: "{who} tripped, and is the only member of the crew to have caused an extinction."
        wounds: 1d3

Perfect Contentment:
  former_situation: The {creatures} defend themselves by broadcasting bliss. The first person out has sat down among them, with two hours of air, and sees no reason to do anything ever again.
  opening: The {creatures} broadcast pure bliss, and {other} settled down among them with two hours of air.
  options:
    - text: Go in after them
      success:
        text: "{who} walked into paradise reciting the terms of the loan, and walked out with {other} and a specimen."
        money: 1000
      failure:
        text: "{who} went in after {other}, and saw the point. Both had to be landed with a hook."
        wounds: 1d6
        victim: party
    - text: Fish for them
      result:
        text: "{other} was hooked at the third cast and reeled in, and has never been so happy since."
        wounds: 1d3
        victim: others

Playing Dead:
  opening: The {creatures} dropped dead whenever anybody looked at them, and were always nearer afterwards.
  options:
    - text: Lie still among them
      success:
        text: "{who} played dead better than they did, and got the only pictures ever taken of them looking worried."
        money: 900
      failure:
        text: "{who} looked round, and found out what they had been creeping up for."
        wounds: 1d6
    - text: Rig mirrors
      result:
        text: The crew photographed them in mirrors, walking backwards, and did not stay for the night.
        turns: 2
        money: 300

The Hoard:
  former_situation: The {creatures} collect anything that shines, and have been at it for ages. Their heap now includes the key to your engine room. Lower down is something with an alien dial on it.
  opening: The key of the engine room ended up in the hoard of the {creatures}, just above something with an alien dial on it.
  options:
    - text: Dig for both
      success:
        text: "{who} burrowed in, and came out with the key and an instrument that measures something steadily increasing."
        money: 1400
      failure:
        text: "{who}, whose helmet was nicely polished, was added to the collection. The ransom was every spoon aboard."
        wounds: 1d6
        turns: 1
    - text: Trade the spoons for the key
      result:
        text: The key was bought back with the galley’s spoons, and soup has been difficult ever since.

The Sovereign Remedy:
  opening: A graze that touched one of the {creatures} healed in a minute, which was either a miracle or the first stage of something.
  options:
    - text: Try a full dose
      success:
        text: "{who} took a full dose and got up without a mark, not even the vaccination. It was a miracle."
        cures: true
        money: 1500
      failure:
        text: "{who} took a full dose. It was the first stage of something, and it has to be shaved twice a week."
        wounds: 1d6
    - text: Seal up a smear
      result:
        text: The crew sealed up a smear, and let somebody on a salary find out.
        money: 300

Imprinted:
  former_situation: A batch of new {creatures} came into the world just as one of the crew bent over it. They now follow that person everywhere, and the real parent is on its way.
  opening: A batch of new {creatures} took one of the crew for their mother, and the real one wanted them back.
  options:
    - text: Hand them over
      success:
        text: "{who} was cold and distant until they went back to their own kind, and was then found crying in the airlock."
        money: 900
      failure:
        text: "{who} took them back, was counted in with the rest, and was not allowed out until grown."
        turns: 3
    - text: Run for the ship
      result:
        text: The crew ran for it with the whole brood, and the parent left a dent in the door to remember it by.
        money: 300

The Alarm:
  opening: One of the {creatures} took fright and told the rest, and the panic jammed the beacon that led back to the ship.
  options:
    - text: Find the way from memory
      success:
        text: "{who} led the party back from memory, with a recording of an entire species saying “What was that?”"
        money: 500
      failure:
        text: "{who} knew a short cut. {other} can describe it in detail."
        turns: 4
        wounds: 1d3
        victim: party
    - text: Keep perfectly still
      result:
        text: The party kept perfectly still until the {creatures} had forgotten what it was about.
        turns: 3

The Ship’s Pet:
  former_situation: Somebody has smuggled one of the {creatures} aboard and named it [Gerald|Admiral|Mrs Simms]. It has settled against the Brahma crystal, and is twice the size it was.
  opening: Somebody smuggled one of the {creatures} aboard and named it {alt}. It settled against the Brahma crystal and began to grow.
  options:
    - text: Take it off by hand
      success:
        text: "{who} peeled {alt} off the crystal, with a firm word. The zoo reports that it still answers to the name."
        money: 800
      failure:
        text: "{alt} bit {who}, and took some of the crystal along as a comforter."
        wounds: 1d3
        damage: {brahma: 1}
    - text: Shut down the crystal
      result:
        text: The crew sat in the dark until {alt} lost interest. Nobody has owned up.
        turns: 2

Early Warning:
  former_situation: All at once, every one of the {creatures} in sight has taken cover. The instruments show nothing wrong on {home}. The survey needs one more hour.
  opening: All at once the {creatures} of {home} shut themselves up tight, though the instruments showed nothing wrong.
  options:
    - text: Stay and work out what they know
      success:
        text: "{who} noticed everybody’s hair rising, and had the party under cover in time to film the lightning."
        money: 700
      failure:
        text: "{who} was explaining to {other} that it was only instinct when the lightning arrived."
        wounds: 1d3
        victim: party
    - text: Leave now
      result:
        text: The crew took the hint and started again elsewhere. The first site is now made of glass.
        turns: 2

The Flowering:
  former_situation: Once in [seventy|three hundred] years the {creatures} of {home} all change colour, burst and start afresh. It will be tonight. The best view is from the middle.
  opening: The {creatures} of {home} renew themselves once in {alt} years, and the ship was in time for it.
  options:
    - text: Film it from the middle
      success:
        text: "{who} stood in the middle while a whole world changed colour, and has never managed to describe it. Luckily there is the film."
        money: 1500
      failure:
        text: "{who} filmed four seconds of glory and two hours of the inside of a drift, and had to be scrubbed."
        wounds: 1d6
        turns: 1
    - text: Film it from orbit
      result:
        text: The crew watched from orbit as a blush went round the world.
        money: 300

The Tagged Specimen:
  former_situation: One of the {creatures} carries a tiny numbered tag, in no human script. It is still transmitting. Somebody else is studying this place, or was.
  opening: One of the {creatures} wore a numbered tag in no human script, and it was still transmitting.
  options:
    - text: Catch it and take the tag
      success:
        text: "{who} got the tag off. Somewhere a researcher is plotting a most surprising migration."
        money: 1500
      failure:
        text: "{who} touched the tag, and learned how its owners feel about poachers."
        wounds: 1d6
    - text: Follow it and copy the signal
      result:
        text: The crew followed it about and copied the signal, and afterwards checked behind their own ears.
        turns: 2
        money: 400

The Hill That Wasn’t:
  opening: The firm, level mound on {home} turned out to be made of sleeping {creatures}, and the landing woke them.
  options:
    - text: Lift now
      result:
        text: The ship lifted off, and the hill went away with the survey gear on its back.
        money: -400
    - text: Run out for the gear
      success:
        text: "{who} ran across the landscape as it got up, and came back with the gear and a piece of the hill."
        money: 500
      failure:
        text: The hill rolled over, with {who} and the gear on what had been the top.
        money: -400
        wounds: 1d6

Nightfall:
  former_situation: By day the {creatures} of {home} are sluggish and rather sweet. You do notice that the smaller ones are all climbing to high places as the sun goes down.
  opening: By day the {creatures} of {home} were sluggish and rather sweet, but nothing else lived anywhere near them.
  options:
    - text: Stay out in a hide
      success:
        text: "{who} spent the night in a hide and found out why. The film is for adults only."
        money: 1200
      failure:
        text: "{who} was found at dawn, a long way from what was left of the hide, and now sleeps with the light on."
        wounds: 2d6
    - text: Lift off with half a report
      result:
        text: The crew lifted off at sunset, and reported that the {creatures} were rather sweet.
        money: 200

The Only Spring:
  former_situation: All the {creatures} for miles come to one seep on {home}, and take turns by strict rank. You need a sample of it. So far you rank last.
  opening: The {creatures} took their turns at the only spring on {home} in strict order of rank, and the crew ranked last.
  options:
    - text: Push in near the front
      success:
        text: "{who} pushed in at third place as if born to it, got the sample, and was followed back to the ship by admirers."
        money: 600
      failure:
        text: "{who} pushed in, and was passed all the way down the queue, rank by rank."
        wounds: 1d6
    - text: Queue
      result:
        text: The crew queued. It was the most like home that they had felt all trip.
        turns: 3

Something in the Air:
  former_situation: The air of {habitable} is perfect, except that it is full of some dust shed by the local life. The colonial office pays extra if somebody has really breathed it.
  opening: The air of {habitable} was full of a strange dust, and the colonial office paid extra if somebody had really breathed it.
  options:
    - text: Take off a helmet
      success:
        text: "{who} took off the helmet, and was the first to know that this world smells of toast."
        money: 1000
      failure:
        text: "{who} sneezed for nineteen hours. It is only seasonal, and the brochure does not mention it."
        wounds: 1d6
    - text: File the analyser’s word for it
      result:
        text: The crew took the analyser’s word for it, and left the first breath to somebody else.

The Sky Herd:
  opening: A mile-wide drift of the {creatures} of {home} was being drawn down into a storm.
  options:
    - text: Lower someone with a net
      success:
        text: "{who} went down two miles of wire with a net, and saved one out of all that multitude."
        money: 1300
      failure:
        text: "{who} went round the storm three times on the end of the wire, like a conker."
        wounds: 1d6
        money: -200
    - text: Photograph them from above
      result:
        text: The crew photographed them from above, going down in a slow and shining spiral.
        money: 300

From the Deeps:
  opening: A specimen hauled up from the depths of {home} began to swell, and its tank began to look round.
  options:
    - text: Rig a pressure jacket
      success:
        text: "{who} got the jacket on with one rivet to spare. It is on show at home, behind very thick glass."
        money: 1400
      failure:
        text: "{who} turned the valve the wrong way, and the specimen was distributed evenly over the hold."
        wounds: 1d6
        turns: 1
    - text: Drop it back
      result:
        text: The crew dropped it back, and watched it dwindle with what looked like relief.
        money: 200

Air Thieves:
  opening: The {creatures} of {home} hoarded gas like treasure, and had just realised what a spacesuit was.
  options:
    - text: Finish the survey at a run
      success:
        text: "{who} did the fastest survey on record, and picked up somebody’s life savings on the way."
        money: 800
      failure:
        text: "{who} was robbed of about a lungful, through the seat of the suit."
        wounds: 1d6
    - text: Open a tank some way off
      result:
        text: The crew opened a tank behind a rock, and wrecked the local economy.
        money: -300

Rock Hoppers:
  opening: The {creatures} of {home} leapt from rock to rock and never missed, and plainly knew a way through.
  options:
    - text: Fly close behind them
      success:
        text: "{who} followed them leap for leap through the thickest part, and the chart is still in use."
        money: 900
      failure:
        text: "{who} followed them faithfully, right up to a gap the size of a letter box."
        damage: {vishnu: 1}
    - text: Go round by the edge
      result:
        text: The ship went round by the edge, and found them waiting at the other side.
        turns: 2

Spare Parts:
  opening: One of the {creatures} made off with a piece of the astrogation gear, and began building it into its young.
  options:
    - text: Raid the nest
      success:
        text: "{who} raided the nest and got the part back, so much improved that the makers bought it."
        money: 1000
      failure:
        text: "{who} was caught at the nest, and partly dismantled. It took the tools as well."
        wounds: 1d6
        money: -300
    - text: Offer tools in exchange
      result:
        text: The crew swapped it for a set of tools. The young one has its mother’s spanners.
        money: -300

Fixed:
  opening: The {creatures} mended things by instinct, and having cured the airlock they made for the engine room.
  options:
    - text: Let them in
      success:
        text: "{who} let them work, and rang the dinner gong at just the right moment. The engine has never run so well."
        gains: {brahma: 1}
      failure:
        text: "{who} let them go on a little too long. The ship now has less power, and a second, smaller airlock."
        damage: {brahma: 1}
    - text: Bar the door
      result:
        text: The crew swept them out with a broom, which they mended on the way.
        turns: 1

Things That Go Bump:
  opening: The {creatures} drifted in through the hull to roost, and one of them roosted in {captain}.
  options:
    - text: Coax it into a bottle
      success:
        text: "{who} held out a bottle and thought of snug, dark places until it moved house."
        money: 1200
      failure:
        text: "{who} thought the wrong thoughts, and it dug in. {captain} walked on the ceiling all night, and nobody slept."
        wounds: 1d6
        victim: captain
    - text: Stand off until they get homesick
      result:
        text: The ship stood off until they got homesick. {captain} says that it was company, in a way.
        turns: 2

Familiar Faces:
  opening: The {creatures} took their shapes from the minds of their prey, and somebody’s late grandmother came to the airlock with a pie.
  options:
    - text: Go out with the meter
      success:
        text: "{who} went out, declined the pie, and took readings of Grandmother from all sides."
        money: 1300
      failure:
        text: "{who} only meant to have a small slice. There was no pie."
        wounds: 1d6
    - text: Draw the blinds
      result:
        text: The crew drew the blinds. She tapped until morning, and knew all their names.
        money: 200

Grazing the Shield:
  opening: The {creatures} settled on the ship’s shield like cattle on a lawn.
  options:
    - text: Overfeed them
      success:
        text: "{who} gave them everything at once. They reeled away, except for one that slept it off in a battery."
        money: 1100
      failure:
        text: "{who} gave them everything at once, and they told their friends."
        damage: {vishnu: 1}
    - text: Drop the shield
      result:
        text: The crew dropped the shield and sat very quietly in the bare hull until the herd moved on.
        turns: 2
        ruling: The ship has no shield against any hazard met in these turns.

Live Wire:
  opening: One of the {creatures} got into the wiring, and had worked its way from the lights to within two junctions of the gun.
  options:
    - text: Pull a cable
      success:
        text: "{who} pulled the right cable, and it ran into a torch, which has not needed a battery since."
        money: 900
      failure:
        text: "{who} pulled the cable, and it took the short cut to the gun, by way of {who}."
        wounds: 1d6
        damage: {shiva: 1}
    - text: Kill all power
      result:
        text: The crew switched everything off, and at last it got bored and left by the doorbell.
        turns: 2

The Rock Collection:
  former_situation: The mineral samples that you took have turned out to be the eggs of the {creatures}. They are hatching, and their first meal is the glass of the ports.
  opening: The mineral samples turned out to be young {creatures}, and woke up with an appetite for portholes.
  options:
    - text: Round them up
      success:
        text: "{who} rounded them up in oven gloves, and reared them on empty bottles."
        money: 1000
      failure:
        text: "{who} caught all but one, and the ship came home with a bad case of frosted glass."
        wounds: 1d3
        money: -500
    - text: Open the hold to space
      result:
        text: The crew opened the hold, and lost the geology along with everything else that was not tied down.
        money: -300

Running a Temperature:
  former_situation: To the {creatures}, a human being is a walking volcano. They crowd towards the novelty and boil. A patch of them has frozen on to someone’s boots, and the cold is coming through.
  opening: To the {creatures} a human being was a walking volcano, and a patch of them froze on to a pair of boots.
  options:
    - text: Turn off the suit heater
      success:
        text: "{who} turned off the heater and walked home on two blocks of ice, with the colony alive and well."
        money: 1000
      failure:
        text: "{who} turned off the heater for their sake, and can now forecast snow with the left foot."
        wounds: 1d6
    - text: Turn it up and walk away
      result:
        text: The heater was turned up. The {creatures} will have legends about it, if they ever have legends.

Whiter than White:
  opening: The {creatures} took a great liking to the survey party, and showed it with bleach.
  options:
    - text: Stay for the last samples
      success:
        text: "{who} stayed to be adored for nine and a half minutes, and came back spotless with the samples."
        money: 1000
      failure:
        text: "{who} was loved right through the knees of the suit, and has been a blond ever since."
        wounds: 1d6
        money: -200
    - text: Retreat
      result:
        text: The party retreated with a thin report, most of which had faded by morning.
        money: 200

Fresh Food:
  opening: After weeks of converter paste, somebody noticed that the {creatures} were edible, and a pan appeared.
  options:
    - text: Try a plateful
      success:
        text: "{who} tried a plateful, and then defended the pan with a fork. The best restaurants now serve it à la {who}."
        money: 1200
      failure:
        text: "{who} tried a plateful and was ill for days, and maintains that it was almost worth it."
        wounds: 1d6
    - text: Send the recipe home untested
      result:
        text: The crew sent the recipe home untested, and had paste.
        money: 200

The Culture:
  opening: The {creatures} got into the food converter, and everything came out {alt} and delicious.
  options:
    - text: Live on it
      success:
        text: "{who} lived on it and throve, and the brewers bought the strain."
        money: 1400
      failure:
        text: "{who} lived on it, and became {alt} too. The pipes were boiled after all."
        wounds: 1d6
        turns: 2
        money: -200
    - text: Boil the pipes
      result:
        text: The crew boiled the pipes, and the food went back to tasting of pipes.
        turns: 2
        money: -200

Engulfed:
  opening: The largest of the {creatures} flowed over the survey recorder, which went on running.
  options:
    - text: Wade in after it
      success:
        text: "{who} waded in to the neck, and came out with the only inside account of being lunch."
        money: 1000
      failure:
        text: "{who} waded in, and came out without the recorder or the outer layer of the suit."
        wounds: 1d6
    - text: Wait at the other side
      result:
        text: The crew waited at the other side. The recorder came out very clean, and blank.
        turns: 3

The Puffball:
  former_situation: The {creatures} ripen into globes as tight as drums. The party has walked into the middle of a fine crop, and somebody wants to sneeze.
  opening: The party strayed into a ripe crop of {creatures}, each as tight as a drum, and somebody wanted to sneeze.
  options:
    - text: Pick one and tiptoe out
      success:
        text: "{who} picked the finest and carried it out on tiptoe, and the sneeze was held until the airlock."
        money: 900
      failure:
        text: It was {who} who sneezed. Everything aboard has had a slight nap to it ever since.
        wounds: 1d6
    - text: Burst a path
      result:
        text: The crew burst a path from a distance, and took turns with the hose.
        turns: 2

Taking Root:
  opening: The {creatures} grew towards the warmth and trussed up the ship, and one tendril came into bud at the cabin port.
  options:
    - text: Cut free by hand
      success:
        text: "{who} cut the ship free and spared the bud, which opened on the way home and turned to face the stove."
        money: 1100
      failure:
        text: "{who} laid about with an axe, and learned that pruning encourages it."
        wounds: 1d3
        turns: 2
    - text: Tear loose under power
      result:
        text: The ship tore loose, and went on her way garlanded like a prize ox.
        money: -300

The Tripwire:
  opening: "{other} walked into the threads of the {creatures}, and something began testing the line."
  options:
    - text: Climb out and unpick them
      success:
        text: "{who} unpicked {other} with the owner a yard away, and wound up the thread while leaving."
        money: 1500
      failure:
        text: "{who} climbed out to help, and hung next to {other} for some time. They were only tasted."
        wounds: 1d6
        victim: party
    - text: Burn the web
      result:
        text: The crew burned the web, and {other} came down done on one side.
        wounds: 1d3
        victim: others

The Big One:
  opening: The biggest and most scarred of the {creatures} swallowed the only good probe, and went off bleeping.
  options:
    - text: Stalk it with an emetic
      success:
        text: "{who} gave the dose and stood well to one side. The probe had taken some remarkable readings."
        money: 900
      failure:
        text: "{who} got near enough to give the dose, and very nearly went to join the probe."
        wounds: 2d6
    - text: Write off the probe
      result:
        text: The crew wrote it off. The monster bleeps to this day, and has not caught a meal by surprise since.
        money: -400

The Pecking Order:
  former_situation: The leader of the {creatures} has taken your captain for a rival, and is swelling, stamping and changing colour. The rest have formed a ring.
  opening: The leader of the {creatures} took one of the crew for a rival, and the rest formed a ring.
  options:
    - text: Answer the display in kind
      success:
        text: "{who} inflated the suit, flashed every lamp and sang, and is still technically head of the herd."
        money: 1000
      failure:
        text: "{who} answered with a display that turned out to be a remark about the leader’s mother."
        wounds: 1d6
    - text: Grovel
      result:
        text: The crew grovelled, and made their survey from the very bottom of society.
        turns: 2
