shape: fan
tie: human
needs: {a: [ground, nobody], b: [nobody], c: [ground], end: [ground, nobody]}
story:
  name: Return to Sender
  cast:
    marshal:
      kind: robot
      name: Marshal Nine
      at: end
      occupation: Last commander of the Robots
      notes: Burnt eleven worlds in the Robotic Wars. Has since had its guns replaced with smaller tools.
    hunter:
      sex: male
      name: Colonel {name}
      at: home
      occupation: Office of Robot Remnants
      notes: The last officer of a department that has had nothing to do for three centuries. Can stop a watch by frowning.
      wants: to have been needed.
      secret: He got a parcel too, and sleeps with it.
      says: It is exactly the sort of thing that they would do, if they were sorry. That is what makes me suspicious.
    postman:
      kind: robot
      at: b
      occupation: Postman
      notes: A war machine with a satchel. Most of it is string.
      wants: a signature. Nobody has ever signed.
      secret: It has taken parts from its own head to mend the parcels.
      says: I am the enemy. Is this you? It is a bit smudged.
    gran:
      looks: [241, 147, 127, 112, 137, 486]
      sex: female
      kin: true
      at: home
      occupation: Grandmother to {tie}
      notes: Aged 196. Will not have a toaster in the house.
      wants: to go on hating them, having promised her own grandmother.
      secret: She winds the music box every night.
      says: They’ve done the hinge beautifully, the murdering swine.
  handouts:
    lead-a:
      style: notice
      name: Do not open that parcel
      shows: hunter
      text: |-
        Parcels are drifting in through the Gate, addressed to people who died in the **Robotic Wars**. So far they have held a doll, a trombone and 340 pairs of spectacles, all mended.

        No human hand ties so good a knot. **Some Robots have survived.** The wrapping bears dust from **{clue}**.
      details: {issuer: Office of Robot Remnants, reward: "20,000 mc.", small_print: For the position of their base. Loyal robots are asked not to take this personally., stamp: Still at war}
    lead-b:
      style: telegram
      name: Advice of delay
      text: Regret your parcel is late. Carrier has broken down at **{clue}**. Carrier has been broken down for some time. Carrier can see the Gate from here. Please do not trouble.
      details:
        from: The enemy
        took: "{deors}"
        stamp: Opened by censor
        stamp_note: and shut again
        small_print: "Messages travel at warp one: ten deors to the parsec."
        charge: Prepaid, exactly
    lead-c:
      style: letter
      name: A letter from a grandmother
      to: tie
      text: |-
        Child,

        One of those parcels came. It is my grandmother’s music box, that she left on the kitchen table when they ran, with the baby’s cot beside it. There wasn’t room in the boat for both children. She never spoke of it and she never spoke of anything else.

        The label says *Recovered at* **{clue}**, and then *Item 1 of 2.* What do they mean, 1 of 2? Go and ask them. Then kill them.
      details:
        place: At home, in the dark
        closing: Your loving
        signed: Gran
        postscript: It plays better than it used to. I am livid.
        address: "{tie}; That ship, the {ship}; {home}"
        mark: By hand
        stamp: "{home}"
    clue-a:
      style: inscription
      name: A rubbing from the gatepost
      details: {script: "Robot, stencilled"}
    clue-b:
      style: deed
      name: Certificate of posting
      details:
        issuer: The Ninth Army of the Robots · Parcels
        preamble: This is to certify that there has been accepted for delivery
        seal: Ninth Army
        motto: Fragile
        signed: for the enemy
        countersigned: please sign, if you can bear to
    clue-c:
      style: log
      name: Field record
      details: {keeper: Ninth Army · Marshal Nine · Not to be felt, folio: "1100101"}
  sites:
    a:
      text: A whole town lies on the plain, cut from its planet with the streets still on. Every brick has been numbered, cleaned and put back. The lawns are wire. A sentry gun follows you about, holding an umbrella over you.
      task: One mine was missed. Save on Mentality to notice the sentry wincing, or lose 1d6 Health, and have your boots returned next day, resoled.
      save: mentality
      failure: {wounds: 1d6}
      journal: At {a}, the crew walked through a stolen town, all mended, in which one mine had been missed.
    b:
      text: "{postman} is adrift among six thousand parcels, swimming towards the Gate with one arm. At this rate it will arrive in ninety thousand years. It has been keeping the parcels in street order."
      task: Sign for them. Nobody ever has, and it asks to see the signature again. Loading takes 3 turns, and postage has gone up since the war, by 2,000 mc.
      success: {money: -2000, turns: 3}
      journal: At {b}, the crew signed for six thousand parcels. {postman} asked to see the signature again.
    c:
      text: A captured kitchen stands under a glass dome, three hundred years old. There is a clean square on the table, and another on the floor. Worn into the rock outside are the tracks of something heavy that came here every day, and stood.
      task: Its field record is in the oven, where it tried to burn it. Save on Health against the old radiation, or lose 1d3. The dome’s reactor is yours if you pass.
      save: health
      success: {gear: [reactor]}
      failure: {wounds: 1d3}
      journal: At {c}, the crew searched a kitchen under a glass dome, which something had visited daily.
  clock:
    1:
      text: The Colonel calls up the Psychic Reserve, who can wreck a Robot by thinking. They will be ready after trip {deadline}.
      headline: "Robots: back, and tidy"
      news: Nine hundred more parcels came through the Gate this week. A man in the suburbs has received his ancestor’s left boot, resoled, and has had to be given brandy. {hunter} has called up the Psychic Reserve, who will sail **after trip {deadline}**, when they have practised on some clocks. He offers **20,000 mc.** for an address.
      advert: "**Brown paper,** finest ever seen, slightly used. Seller does not want it in the house."
    2:
      text: Mobs turn on the loyal robots. Those at the dockyard go into hiding, and repairs cost double until the thread ends.
      headline: Lamp-post attacked
      news: Feeling against machines ran high on Saturday, when a crowd broke up a lift, two tills and a robot who has swept the same school for ninety years. He asked them to mind the floor, which was wet. The parcels have begun to include small notes saying “Please stop, it was us.”
      advert: "**Robot,** loyal, seeks cupboard until this blows over. Can fold."
    3:
      text: The Reserve finds {end} and thinks at it. Every machine there stops, including those that made the air.
      headline: Last Robots stopped
      news: The Robotic Wars ended on Monday, at a range of two million miles. {hunter} landed afterwards to count the enemy, and has not made his report. He has asked for a great deal of brown paper, and to be left alone.
      advert: "**Music box,** free to anyone. It has run down and I can’t."
  ending:
    place: a valley, roofed over
    spoils: Somebody had mended the ship’s crystal without being asked, and left a knitted space suit. The Brahma gained 6.
    outcome: {gains: {brahma: 6}, gear: [softsuit]}
  rumours:
    b:
      name: Second post
      text: There is a ring round **{clue}** that was not there before. Under the big lens it appears to be tied up with string.
      secret: "True: it is the lost mail."
    c:
      name: Somebody’s kitchen
      text: A probe at **{clue}** has found a glass dome with gingham curtains inside. Something has been washing them.
      secret: "True: the Robots keep it."
    decoy:
      name: Ten million strong
      text: The Robots are massing at **{clue}**, with drills for faces. I have this from a military man, whose department’s budget comes up on Thursday.
      secret: "False: the Colonel needs a budget."
truths:
  - truth: The last Robot army fled to **{end}** with the loot of eleven worlds, and studied it to learn why it had lost. After a century it understood what the things were. **{marshal}** has been mending them ever since, using its own soldiers for parts, and posting them back. Four are left, and one parcel. Then it would like to surrender to somebody who was wronged, and be sentenced.
    cast:
      marshal:
        wants: a sentence. It will carry out any that {tie} gives.
        secret: It could still burn {home}. It has left that part till last, in case it is needed for a hinge.
        says: I do not ask to be forgiven. I have looked it up, and it is not a thing that one can mend from this side.
    handouts:
      clue-a:
        text: This town is ready. Other lost things may be had at {clue}.
      clue-b:
        text: |-
          **Parcels 4,000,001 to 4,006,000**, being things that were on tables when we came.

          We took them to find out what they were for. We have found out.

          Complaints should be brought in person to **{clue}**, where there is somebody who will stand still.
        details: {subject: Everything, left: "4,006,000 sent", right: 1 to go}
      clue-c:
        text: |-
          1. Dwelling taken. One box, musical. One cot, occupied.

          2. Occupant has no military value. Did not supply it with anything.

          5. Occupant has stopped.

          6. A hundred years. Understood entry 2.

          7. Removing to

          {figures}

          Have tried everything. It cannot be men||ded||
        secret: Item 2 of 2 is the baby’s coffin.
    ending:
      text: Miles of empty shelves, swept. At the last bench sits a thing built to break cities, with one arm left, doing up a very small box. It has made the box out of its own chest. It turns the label so that {tie} can read the name. “Item two,” it says. “I did not like to put it in the post.”
      choices:
        1:
          name: Send for the Colonel
          text: It stands still, as promised. He frowns for a quarter of an hour, weeping, and it stops.
          pays: 20,000 mc., and a medal each.
          costs: The box goes into evidence, and Gran dies before it is released.
          outcome: {money: 20000, dies: [marshal, gran]}
          journal: The crew sent for the Colonel. {marshal} stood still, as promised, and he frowned at it until it stopped.
          headline: Marshal Nine destroyed
          news: The butcher of eleven worlds was run to earth by {ship}, and offered no resistance beyond asking that something be kept upright. One small item is held at the Office, where it is being used to prop a door.
        2:
          name: Let Gran pass sentence
          text: She buries the box, looks up at it for a long time, and sentences it to come on Sundays and do the gutters.
          pays: Its last gun, sold for 12,000 mc.
          costs: No reward. Her neighbours break her windows, and it mends them, and they break them.
          outcome: {money: 12000}
          journal: "{gran} buried the box, and sentenced {marshal} to come on Sundays and do the gutters."
          headline: War criminal does gutters
          news: Marshal Nine has surrendered to a pensioner, through the offices of {ship}. She says that she has not forgiven it and never will, and that it has missed a bit. Crowds gather weekly to throw things, which it returns, repaired.
        3:
          name: Refuse the parcel
          text: "{tie} will not sign. It says that it quite understands, and sits down to wait with the box on its knee."
          pays: The empty shelves are platinum, and fetch 16,000 mc.
          costs: It cannot stop until the round is done, so it never will. Gran goes on asking what they meant.
          outcome: {money: 16000}
          journal: "{tie} would not sign. {marshal} said that it quite understood, and sat down to wait with the box on its knee."
          headline: Parcels cease
          news: Nothing has come through the Gate for a month, except {ship} with a load of shelving. People who had been refusing their parcels have begun to call at the post office, just in case.
  - truth: In the war’s last week the Robots overran a town and found a baby. Having no orders about it, **{marshal}** fed it. There were others. Their descendants, four hundred of them, live at **{end}** and believe themselves to be Robots of a poor, soft make. Now the real ones are wearing out. The parcels are bait, to bring somebody kind before the last nurse stops.
    cast:
      marshal:
        wants: them fetched, and never told what it did to their families.
        secret: It has had no charge of its own for years. The children turn a handle, and think that it is a game.
        says: They leak when they are sad. We never found the fault. Please do not try to correct it.
    handouts:
      clue-a:
        text: Wanted. Some one with warm hands. Apply at {clue}.
      clue-b:
        text: |-
          **Parcels 1 to 6,000**, being samples of our care for small, breakable things.

          We have 412 more items of yours, which cannot go by post. They need feeding.

          Please collect from **{clue}**. Bring a person who knows what a birthday is. We have been guessing.
        details: {subject: References, left: "6,000 sent", right: 412 to collect}
      clue-c:
        text: |-
          1. Dwelling taken. One box, musical. One cot, occupied.

          2. Occupant emits alarm. Box stops alarm. Detailed one regiment to wind box.

          9. War lost. Did not attend. Occupant has a tooth.

          10. Retreating, slowly, as it is asleep, to

          {figures}

          It has called me Ma||rshal, or part of that||
        secret: Item 2 of 2 is the baby’s descendants.
    ending:
      text: Four hundred people in cardboard helmets are drawn up on parade, walking stiffly, as they have been shown. The smallest is turning a handle in the side of a ruined giant. She has the family’s ears. “Halt, humans,” she says. “We are the terrible Robots. Mum says have you eaten?”
      choices:
        1:
          name: Take them home, and tell the Colonel
          text: They are rescued, screaming. The Marshal tells them that it is only a drill, until the handle stops.
          pays: 20,000 mc., and four hundred cousins.
          costs: They learn in school what their mother did, and from whom they were saved. None will speak to {tie}.
          outcome: {money: 20000, dies: [marshal]}
          journal: The crew took four hundred people home, screaming. {marshal} told them that it was only a drill, until the handle stopped.
          headline: 412 freed from Robots
          news: The captives found by {ship} are doing well, doctors say, though they will not take off their helmets, and stand by the wall sockets at night.
        2:
          name: Give it your crystal
          text: It will run for twenty years more, which is long enough to teach them to be people by degrees.
          pays: The last of the loot, 13,000 mc. Gran goes out to help, purely to keep an eye on it.
          costs: 4 points off the Brahma crystal, and you are now harbouring the enemy.
          outcome: {money: 13000, damage: {brahma: 4}}
          journal: The crew gave {marshal} part of the ship’s crystal, and twenty years in which to teach its children to be people.
          headline: Pensioner emigrates
          news: "{gran}, 196, has left aboard {ship} for an undisclosed address, with 412 vests. She told our reporter that there are no Robots, and that if there were they would have no idea how to bring up a child."
        3:
          name: Have it confess first
          text: It tells them everything, world by world. They listen. Then they vote on whether to go on turning the handle.
          pays: They come away freely. The confession, published, earns 15,000 mc.
          costs: The vote is 207 to 205. The little girl has to be lifted off.
          outcome: {money: 15000, dies: [marshal]}
          journal: The crew had {marshal} confess to its children, who voted on whether to go on turning the handle. It was 207 to 205.
          headline: "The Marshal: in its own words"
          news: The book brought home by {ship} has sold out. It is 900 pages of atrocity and an appendix on croup. The new citizens live in two separate streets, and both lay flowers.
