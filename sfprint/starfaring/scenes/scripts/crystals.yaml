# How the scenes of words/v1/scenes/crystals.yaml are played. scenes/models.py explains the keys.

Sympathetic Vibration:
  opening: The crystals sang one note, the ship’s Brahma joined in, and the cups began walking off the shelves.
  options:
    - text: Go in, detuning by hand
      success:
        text: "{who} kept the Brahma a quarter-tone flat all the way in, and the duet sold well as a record."
        money: 500
      failure:
        text: "{who} let it reach the top note, which did for every glass aboard and a corner of the crystal."
        damage: {brahma: 1}
    - text: Shut down and coast past
      result:
        text: The ship coasted past with her engine off, and the crew hummed that note for a week.
        turns: 2

The Prior Claim:
  opening: A marker buoy, dead for a million years, woke up over the crystals and started stiffly to turn its gun.
  options:
    - text: Board and disarm it
      success:
        text: "{who} cut the wire that was the least like a colour, and the claim lapsed. The buoy is in a museum, still glaring."
        money: 1500
      failure:
        text: It had been saving one shot for a million years, and {who} got it.
        wounds: 1d6
    - text: Shoot it to scrap
      result:
        text: The crew shot it while it was still creaking round, and felt rather mean.

The Narrow Geode:
  opening: The best crystals lined a hollow boulder, behind a crack a little wider than a spacesuit.
  options:
    - text: Squeeze in
      success:
        text: "{who} breathed out, slid into a room made of knives and rainbows, and came back with the centrepiece."
        money: 2000
      failure:
        text: "{who} breathed in at the wrong moment, and left in a hurry with one hand over the slit."
        wounds: 1d6
    - text: Blast it open
      result:
        text: The crew blasted it open, and swept up what had been the loveliest thing in the cluster.
        money: 200

Wild Shiva:
  opening: A wild Shiva crystal fired across the deposit every ninety seconds, and the sample was eighty seconds away.
  options:
    - text: Make the dash
      success:
        text: "{who} did it in eighty-eight, and the gunsmiths paid for the timings."
        money: 600
      failure:
        text: "{who} did it in ninety-one."
        wounds: 2d6
    - text: Wait for it to swing round
      result:
        text: The crew waited until it was facing the other way, and strolled over.
        turns: 3

Under Glass:
  opening: A natural shield lay over the whole lode, and let nothing through faster than an inch a minute.
  options:
    - text: Send someone through slowly
      success:
        text: "{who} sank through it for six hours beside a dropped spanner, and brought back a sliver for the ship’s own shield."
        gains: {vishnu: 1}
      failure:
        text: In the fifth hour {who} hiccuped, and the shield set like toffee.
        wounds: 1d6
        turns: 1
    - text: Wear it down with gunfire
      result:
        text: The crew shot at it until it got tired.
        turns: 2

Hall of Mirrors:
  opening: Every facet of the drifting crystals threw back the ship, and the screens showed {alt} hundred of her about to collide.
  options:
    - text: Fly in by dead reckoning
      success:
        text: "{who} switched off the screens and flew to the centre with a stopwatch, while the rest looked at the floor."
        money: 1200
      failure:
        text: "{who} flew boldly through eleven reflections and one that was not."
        damage: {vishnu: 1}
    - text: Sample the fringe
      result:
        text: The crew took a sample from the fringe, and so did all the others.

Crystal Fever:
  opening: "{other} worked out everybody’s share, then worked it out again with fewer people, and took the samples into the airlock."
  options:
    - text: Talk the door open
      success:
        text: "{who} talked about old times through the door, until {other} came out in tears and offered to work for nothing."
        ruling: The culprit has offered to waive this trip’s wages.
      failure:
        text: "{who} said “Be reasonable”, and {other} lit the cutting torch."
        money: -400
        wounds: 1d3
    - text: Thin the air
      result:
        text: The crew thinned the air until {other} fell asleep on the heap, like a dragon. It has not been mentioned since.
        turns: 2

Free Tuning:
  opening: The crystals had been tuning one another for ages, and it seemed that the ship’s Brahma might pick something up.
  options:
    - text: Carry the crystal in
      success:
        text: "{who} left it among them for an hour and snatched it back on the beat. It came home with an accent, and a good deal more power."
        gains: {brahma: 2, tuned: true}
      failure:
        text: "{who} left it too long, and it picked up some very bad habits."
        damage: {brahma: 2}
    - text: Sell the idea at home
      result:
        text: The crew left the crystal where it was, and sold the idea to somebody braver.
        money: 300

The Last Prospector:
  opening: A spacesuit with five sleeves drifted by the lode, still gripping the find of its life.
  options:
    - text: Prise the crystal loose
      success:
        text: "{who} unbent the fingers, all nineteen, and left a biscuit in their place so that the hand should not be empty."
        money: 2000
      failure:
        text: The prospector had not let go for a thousand years, and did not now. The stone went off in {who}’s face.
        wounds: 1d6
    - text: Tow the suit home
      result:
        text: The crew towed it home, crystal and all, so that it did strike it rich in the end.
        money: 500

Loud Money:
  opening: One tap of the hammer set the whole lode ringing, loudly enough for any Slish within parsecs.
  options:
    - text: Hug the key crystal
      success:
        text: "{who} hugged the key crystal until it quietened, and a chip came away in the embrace."
        money: 500
      failure:
        text: "{who} was rung like a clapper, and could be picked up on most bands for an hour."
        wounds: 1d3
        hazard_rolls: 1
    - text: Finish quickly, and trust to luck
      result:
        text: The crew finished very quickly, with the dinner gong of the Slish going all round them.
        hazard_rolls: 1

The House of Cards:
  opening: The crystals had grown into a lattice a mile high and as thin as frost, and the assay office wanted a piece from the middle.
  options:
    - text: Choose a strut
      success:
        text: "{who} stared for an hour and drew out one strut. The whole mile sighed, and stayed up."
        money: 1500
      failure:
        text: "{who} said “This one isn’t doing anything.” It took some time to finish falling."
        wounds: 1d6
        turns: 1
    - text: Take a crumb from the outside
      result:
        text: The crew took a crumb from the outside, and shut the airlock very softly.

A Glow in the Bones:
  opening: Raw Brahma crystals were pouring out so much power that anybody near them could see their own skeleton.
  options:
    - text: Carry the meter in
      success:
        text: "{who} carried the meter in, and came out without an ache in the world, having counted the ribs."
        cures: true
      failure:
        text: "{who} felt wonderful, stayed for a second reading, and left every hair behind in the helmet."
        wounds: 1d6
    - text: Build a shielded probe
      result:
        text: The crew built a probe out of the oven, and it lasted just long enough.
        turns: 2
        money: -200

The Seam in the Ceiling:
  opening: On {airless} the crystals hung from a cavern roof like chandeliers, and the landing had loosened them.
  options:
    - text: Climb for a whole one
      success:
        text: "{who} crossed the ceiling like a fly, and let down a perfect stone on a string."
        money: 1800
      failure:
        text: "{who} got a good grip on the finest of them, and they came down together."
        wounds: 2d6
    - text: Sweep up fragments
      result:
        text: The crew swept up what they could reach from the doorway.
        money: 300

Ring of Great Price:
  opening: The crystals circled {giant} in a bright ring, and the finest were going down one by one as shooting stars.
  options:
    - text: Dive with a net
      success:
        text: "{who} leaned out of the airlock with a net, and caught a falling star."
        money: 2000
      failure:
        text: "{who} caught one that had already started burning, and the ship came up out of the air like a kipper."
        wounds: 1d6
        damage: {vishnu: 1}
    - text: Pick over the outer edge
      result:
        text: The crew picked over the outer edge, and watched fortunes burn up below them.
        turns: 2
        money: 400
