# Scenes for a system that holds Star Crystals. Win or lose, the deposit itself can still be reported.

- title: Sympathetic Vibration
  needs: [crystals]
  situation: The deposit sings one note, and the ship’s Brahma crystal has joined in. Cups are walking off the shelves. The claim needs a close reading, and the note rises as you approach.
  choice: Go in with someone detuning the crystal by hand, or shut it down and spend two turns coasting past.
  save: mentality
  roll: whoever detunes the crystal.
  stake: Success gets the reading at once, and a recording worth 500 mc. Failure cracks 1 from the Brahma rating.

- title: The Prior Claim
  needs: [crystals]
  situation: An alien marker buoy, dead for a million years, is moored over the crystals. As you pass, one lamp lights and a stubby barrel starts, very stiffly, to turn.
  choice: Board the buoy and disarm it for the museums, or shoot it to scrap while it is still creaking.
  save: mentality
  roll: whoever boards and picks a wire to cut.
  stake: Success wins a relic worth 1,500 mc. Failure lets off its last shot, for 1d6 Health.

- title: The Narrow Geode
  needs: [crystals]
  situation: The best crystals line a hollow boulder, tumbling in space. The only way in is a crack a little wider than a spacesuit, and every edge inside is a razor.
  choice: Squeeze in for a showpiece, or blast it open and settle for 200 mc. in chips.
  save: physique
  roll: whoever goes in through the crack.
  stake: Success brings out a cluster worth 2,000 mc. Failure slits the suit, for 1d6 Health, and leaves the cluster behind.

- title: Wild Shiva
  needs: [crystals]
  situation: A wild Shiva crystal lets fly across the deposit every ninety seconds. The sampling ground is eighty seconds away, there and back, for somebody fit.
  choice: Make the dash, or wait three turns for the crystal to swing round and face elsewhere.
  save: physique
  roll: whoever makes the dash.
  stake: Success gets the sample now, and timings worth 600 mc. to the gunsmiths. Failure costs 2d6 Health.

- title: Under Glass
  needs: [crystals]
  situation: A natural Vishnu crystal has thrown a shield over the whole lode. It stops anything quick. A dropped spanner is sinking through it at about an inch a minute.
  choice: Send someone through at the spanner’s pace, or spend two turns wearing the shield down with gunfire.
  save: health
  roll: whoever spends six hours in the shield, hardly breathing.
  stake: Success brings back a sliver that adds 1 to the Vishnu rating. Failure costs 1d6 Health and a turn to haul them out.

- title: Hall of Mirrors
  needs: [crystals]
  situation: The crystals drift in a glittering swarm, and each facet throws back the ship. The screens show [four|nine] hundred of you, all about to collide.
  choice: Fly to the rich centre by dead reckoning, or sample the fringe and file a plainer report.
  save: mentality
  roll: the pilot, with the screens switched off.
  stake: "Success earns a 1,200 mc. bonus for the chart. Failure rams a reflection that was not one: lose 1 Vishnu rating."

- title: Crystal Fever
  needs: [crystals]
  situation: One of the crew has worked out everybody’s share, then worked it out again with fewer people, and is now locked in the airlock with the samples and a cutting torch.
  choice: Talk the door open, or thin the air and wait two turns for sleep to do it.
  save: mentality
  roll: whoever does the talking.
  stake: Success ends it in tears and an offer to waive wages. Failure costs 400 mc. in doors and the talker 1d3 Health.

- title: Free Tuning
  needs: [crystals]
  situation: At the heart of the deposit the crystals have been tuning one another for ages. Your engineer thinks that the ship’s Brahma, left among them for an hour, might pick something up.
  choice: Unship the crystal and carry it in, or leave well alone and sell the idea at home for 300 mc.
  save: mentality
  roll: whoever judges when to snatch it back.
  stake: Success adds 2 to the Brahma rating, and it counts as tuned. Failure takes 2 away.

- title: The Last Prospector
  needs: [crystals]
  situation: A spacesuit with five sleeves drifts by the lode, its owner long since dust. It grips a splendid crystal, which has been charging the suit all this time. Sparks crawl on the visor.
  choice: Prise the crystal loose, or tow the whole suit home at a safe distance for a 500 mc. museum fee.
  save: health
  roll: whoever unbends the fingers.
  stake: Success wins a stone worth 2,000 mc. Failure shatters it and costs 1d6 Health in burns.

- title: Loud Money
  needs: [crystals]
  situation: The first tap of the sampling hammer sets the whole lode ringing on every band. Anything with a crystal sensor will hear it for parsecs, and the Slish have crystal sensors.
  choice: Go out and damp the key crystal by hugging it, or finish the work quickly and trust to luck.
  save: physique
  roll: whoever holds on; if nobody tries, roll twice for hazards next turn.
  stake: Success brings silence and a 500 mc. chip. Failure costs 1d3 Health, and hazards are rolled twice next turn.

- title: The House of Cards
  needs: [crystals]
  situation: The crystals have grown into a lattice a mile high and as thin as frost. The assay office pays extra for a piece from the middle. It creaks when you look at it.
  choice: Work out which strut can be spared, or take a crumb from the outside and go.
  save: mentality
  roll: whoever chooses the strut.
  stake: "Success earns 1,500 mc. Failure brings it all down: 1d6 Health, and a turn spent finding the chooser."

- title: A Glow in the Bones
  needs: [crystals]
  situation: Raw Brahma crystals are pouring out power with nothing to spend it on. Probes melt. Anyone who goes near feels twenty years younger, and can see their own skeleton.
  choice: Carry the meter in by hand, or spend two turns and 200 mc. of parts building a shielded probe.
  save: health
  roll: whoever carries the meter.
  stake: Success proves the lode at once and heals all that person’s wounds. Failure costs 1d6 Health and their hair.

- title: The Seam in the Ceiling
  needs: [crystals, airless]
  situation: On {airless} the crystals hang from a cavern roof like chandeliers. The floor is heaped with those that have already come down, and your landing has loosened the rest.
  choice: Climb for a whole one, or sweep up 300 mc. in fragments from the doorway.
  save: physique
  roll: whoever climbs.
  stake: Success lowers a stone worth 1,800 mc. Failure brings it down the quick way, with the climber, for 2d6 Health.

- title: Ring of Great Price
  needs: [crystals, giant]
  situation: The crystals circle {giant} in a thin bright ring. The finest lie on the inner edge, where they skim the air and go down one by one as shooting stars.
  choice: Dive with a net rigged from the airlock, or spend two turns picking over the outer edge for 400 mc.
  save: physique
  roll: whoever holds the net.
  stake: Success lands a catch worth 2,000 mc. Failure costs 1d6 Health and scorches 1 from the Vishnu rating.
