# How the scenes of words/v1/scenes/adrift.yaml are played. scenes/models.py explains the keys.

Mistaken for a Planet:
  former_situation: The {creatures} have never met anything as roomy, warm and solid as your ship. The first settlers are already on the hull, and more are on the way with their young.
  opening: The {creatures} took the ship for a new world, and began to settle the hull.
  options:
    - text: Evict them gently
      success:
        text: "{who} cleared the hull with a soft brush, all but one pioneer who wanted to see the universe."
        money: 800
      failure:
        text: "{who} went out to clear the hull, kept still for too long, and was settled."
        turns: 2
        wounds: 1d3
    - text: Let them stay
      result:
        text: The crew let them stay, and flew on slowly, as somebody’s promised land.
        ruling: The ship makes one warp less for the rest of this trip.

The Leak:
  opening: The home of the {creatures} was coming apart, just where the ship’s probe had gone in.
  options:
    - text: Go out and mend it
      success:
        text: "{who} made a neat patch under the gaze of the whole population, and let them think that it was pure kindness."
        contact: 2
        money: 500
      failure:
        text: "{who} leaned on the edge of the hole, and then had a much larger one to mend."
        turns: 2
        wounds: 1d3
    - text: Withdraw
      result:
        text: The ship backed away, with the air of one that had only just arrived.

How Did They Get Here?:
  opening: Something small and regular lay at the very centre of the {creatures}.
  options:
    - text: Worm in to see it
      success:
        text: "{who} wormed in and took a rubbing of a maker’s plate. The last line is thought to mean “Water weekly”."
        money: 1500
      failure:
        text: "{who} got within a yard of the secret of their creation, and had to be pulled out by the boots."
        turns: 2
        wounds: 1d3
    - text: Take soundings from outside
      result:
        text: The crew took soundings, and the mystery became a footnote.
        money: 200

Warming Their Toes:
  opening: The {creatures} gathered blissfully behind the ship, just where the engine would cook them.
  options:
    - text: Lure them off
      success:
        text: "{who} led them away with a heater on a pole, in a procession that still plays to full houses."
        money: 600
      failure:
        text: They noticed that {who} was warmer than the heater.
        wounds: 1d6
    - text: Wait for the ship to cool
      result:
        text: The crew put on extra socks and waited for the ship to go cold. Nobody had the heart to do anything else.
        turns: 3

Collision Course:
  opening: A lump of old ice was a day away from the only home that the {creatures} had.
  options:
    - text: Shove it aside
      success:
        text: "{who} found the balance point and steered an iceberg with the ship’s nose. It missed by yards, and there was a medal."
        money: 1000
        contact: 2
      failure:
        text: "{who} stopped the ice by the simple method of being hit by it first."
        damage: {vishnu: 1}
    - text: Stand off and film it
      result:
        text: The crew stood off and filmed it. The film won a prize, and none of them has watched it.
        money: 700

The Long Sleep:
  former_situation: The {creatures} are dormant, and by the frost on them have been so for [six|nine] thousand years. The ones nearest your lamps are beginning to stir. There is very little here to eat.
  opening: Some of the {creatures} had been asleep for {alt} thousand years, and the ship’s lamps were waking them.
  options:
    - text: Wake a few and feed them
      success:
        text: "{who} thawed just three, gave them breakfast, took notes and tucked them in again."
        money: 1000
      failure:
        text: "{who} woke the lot, and they had not eaten for {alt} thousand years."
        money: -500
    - text: Douse the lamps
      result:
        text: The crew put out the lamps and did the survey by touch, in whispers.
        turns: 2

Nothing Wasted:
  opening: The {creatures} found the ship’s rubbish chute, went wild with joy, and began on the aerials.
  options:
    - text: Buy them off
      result:
        text: The crew threw a box of spares as far as they could, and left during the golden age that followed.
        money: -300
    - text: Defend the fittings
      success:
        text: "{who} held the hull with a boathook, and picked up the only thing that they had ever been known to drop."
        money: 600
      failure:
        text: "{who} came back in without the aerials, the handrails or the boathook."
        money: -700

The Straggler:
  opening: One of the young {creatures} attached itself to the airlock, and the rest formed up to see about it.
  options:
    - text: Carry it back
      success:
        text: "{who} carried it back into the thick of them, and was shown the nursery, with the camera running."
        money: 1200
      failure:
        text: "{who} was still holding it when the family arrived, and had no way to explain."
        wounds: 1d6
    - text: Leave with the specimen
      result:
        text: The ship left in a hurry with the baby still on the door, and without looking where it was going.
        money: 600
        hazard_rolls: 1

Spawning Run:
  opening: The {creatures} fling their seed at the stars once a century, and the ship had picked the day.
  options:
    - text: Hold station with a net
      success:
        text: "{who} stood on the hull with a net, and fielded the hopes of a generation."
        money: 1000
      failure:
        text: "{who} stopped most of the second volley in person, and the hull had to be weeded."
        wounds: 1d3
        money: -300
    - text: Run clear
      result:
        text: The ship ran clear, and watched it all go by like rice at a wedding.
        turns: 1

The False Beacon:
  former_situation: A distress call leads you to a colony of {creatures}. They learned it from some ship long ago, and have found that it brings food. Its flight recorder is still in the middle of them.
  opening: A distress call led to a colony of {creatures}, who had learned it from a wreck and found that it brought food.
  options:
    - text: Go in after the recorder
      success:
        text: "{who} went in through a chorus of maydays and brought out the flight recorder. The insurers closed a very old file."
        money: 1400
      failure:
        text: "{who} called for help, and they all joined in. One boot was never recovered."
        wounds: 1d6
    - text: Tape the call and post a warning
      result:
        text: The crew taped the call, and left a buoy to say that nobody here needs saving.
        money: 300

Follow the Leader:
  opening: The {creatures} decided that the ship was the head of the herd, and followed it until they were lost.
  options:
    - text: Lead them back
      result:
        text: The ship led them home at a walking pace, and slipped off while they were settling.
        turns: 2
    - text: Try one tight loop
      success:
        text: "{who} flew one perfect loop, and the whole herd came off the end of it, pointing home."
        money: 700
      failure:
        text: "{who} flew a loop and a half, and tied the herd in a knot with the ship inside."
        turns: 3

Vacuum Rash:
  opening: A sample of the {creatures} got out of its jar and into the space between the hulls.
  options:
    - text: Crawl in and coax it out
      success:
        text: "{who} crawled in and tempted it out with a jar of even less."
        money: 900
      failure:
        text: "{who} found it by kneeling on it, and will show you the mark."
        wounds: 1d6
    - text: Flush it out with solvent
      result:
        text: The crew flushed the hull with solvent, and have almost stopped listening for it at night.
        money: -300

Lean Season:
  opening: The {creatures} were starving, and had drawn themselves into a ball with the weakest outside.
  options:
    - text: Run out the cable
      success:
        text: "{who} held the live cable while they fed, and saw the ball open like a flower a mile wide."
        money: 1300
      failure:
        text: They were hungrier than anybody had thought, and drew a good deal of it through {who}.
        wounds: 1d3
        damage: {brahma: 1}
    - text: Collect the fallen
      result:
        text: The crew gathered up the fallen for the museums, and wrote “natural causes” in the log.
        money: 400

The Theory of Ground:
  former_situation: A scholar of the {creatures} is on trial for teaching that there are huge balls of rock on which one could simply sit. The defence calls you.
  opening: A scholar of the {creatures} was on trial for believing in ground, and the defence called the crew.
  options:
    - text: Testify
      success:
        text: "{who} described a field so movingly that the judge asked to hear it again. The scholar went free, and sent its collected works."
        contact: 2
        money: 800
      failure:
        text: Asked why the people underneath did not fall off, {who} found on reflection that it did seem odd.
        contact: -2
    - text: Deny all knowledge of planets
      result:
        text: The crew swore that they had never heard of such a thing, with the mud still on their boots.
        contact: 1

Weight Allowance:
  opening: The {creatures} required every guest to leave exactly as heavy as on arrival.
  options:
    - text: Send an envoy to fast
      success:
        text: "{who} sat sealed through a day of banquets and came out right to the grain, to murmurs of admiration."
        contact: 2
      failure:
        text: "{who} was found to be two ounces over, and they took it in equipment and skin."
        wounds: 1d3
        money: -300
    - text: Talk from outside
      result:
        text: The crew talked from the doorstep, and were asked not to breathe on anything.
        contact: -1

Are We There Yet?:
  opening: The {creatures} had not moved in ten thousand years, but they took the ship for the harbour pilot and started packing.
  options:
    - text: Break the news
      success:
        text: "{who} told them that they had arrived long ago, and that this was it. They looked round with new eyes, and closed the log."
        contact: 2
        money: 1000
      failure:
        text: "{who} showed them the figures. One by one they began to unpack."
        contact: -2
    - text: Play the pilot
      result:
        text: The crew put on caps and said “Not far now.”
        contact: 1

A Piece of Land:
  opening: The {creatures} caught sight of a flowerpot, which held the only land in the system.
  options:
    - text: Divide it between them
      success:
        text: "{who} drew the frontier with a fork, and made the geranium neutral. The peace has held."
        contact: 2
        money: 400
      failure:
        text: "{who} gave one side the drainage hole, and so began the first land war in their history."
        contact: -2
    - text: Sell it whole
      result:
        text: The crew sold it whole, and created a landed gentry of one.
        money: 800
        contact: -1

The Exile:
  opening: There was room for only so many {creatures}, one had just been born, and the eldest was being put out with speeches.
  options:
    - text: Give it a berth
      result:
        text: The crew gave the old one a berth, to the scandal of its family. It had opinions on the driving all the way.
        contact: -1
    - text: Show them how to fit one more in
      success:
        text: "{who} pointed out that there would be room if everybody turned sideways. The speeches were put away for another time."
        contact: 2
      failure:
        text: By {who}’s new floor plan there was room for one fewer. The elder came along after all, and wrote its memoirs.
        turns: 2
        money: 500
