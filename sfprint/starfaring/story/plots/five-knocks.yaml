shape: fork
tie: human
needs: {a: [giant, nobody], b: [ground, nobody], end: [giant, nobody]}
story:
  name: Five Knocks
  cast:
    brother:
      sex: male
      kin: true
      at: end
      occupation: Missing brother to {tie}
      notes: Cook’s mate. Taken by the Slish nine years ago, with the potatoes half done.
      says: Shh. Sorry. Hello. You’ve got old. Shh.
    admiral:
      looks: [2250, 2235, 2305, 2207, 2206, 2208]
      sex: female
      name: Admiral {name}
      at: home
      occupation: Of the Home Fleet
      notes: Has fought the Slish for sixty years, and has never seen one.
      wants: one set of coordinates, and then to retire.
      secret: She signs every letter to the bereaved herself, and has reached 4,112.
      says: I do not hate them. I should simply like to stop buying stamps.
    clerk:
      kind: android
      sex: female
      at: home
      occupation: Signals clerk
      notes: Files recordings of battles. Was told not to listen to them.
      wants: somebody to knock back.
      secret: She has three months of her ten years’ service left, and will lose them for this.
      says: Five shots, then a gap. Why would you leave a gap, unless it was our turn?
    slish:
      kind: alien
      shape: tentacled
      name: Old Mittens
      at: end
      occupation: Slish
      notes: A Slish the size of a bus. Two of its tentacles are in oven gloves.
      says: (Five taps on your helmet, very gently. It waits.)
  handouts:
    lead-a:
      style: notice
      name: Where do they live?
      shows: admiral
      text: |-
        **The Admiralty** will pay for the position of the Slish’s home, which has not been found in five hundred years of asking.

        A probe has seen one of their bases standing empty, in the clouds of a giant planet of **{clue}**. It may be a trap. Scouts are invited to find out.

        Do not bring back a Slish.
      details: {issuer: "The Admiralty of {home}", reward: "20,000 mc.", small_print: "Payable to the finder or, more usually, the estate.", stamp: No questions}
    letter:
      style: letter
      name: A letter from a signals clerk
      to: tie
      text: |-
        Dear {tie},

        You do not know me. I file battles. The Slish fire five shots at a time, and it is thought that they cannot aim. Last month I played the tapes fast, to get home early, and the shots have a rhythm. It used to be plain. For nine years it has gone *long, short-short, long, long,* and stopped, as if for two more.

        I looked up who was taken nine years ago. Your mother says that it is how your brother knocked on your door.
      details:
        place: Admiralty, second basement
        closing: Yours, against orders,
        signed: "{clerk}"
        postscript: She says that you never once knocked back.
        address: "{tie}; Scoutship {ship}; {home}"
        mark: Not official
        stamp: "{home}"
    lead-b:
      style: picture
      name: Painted in gravy
      text: One of forty views on the wall of the cell, all by the same thumb. Under it is written “Where they left our ship” and, more carefully, **{clue}**.
      details: {subject: wreck, credit: "Found at {a}"}
    lead-c:
      style: plot
      name: Wake trace
      text: |-
        - Ships: 200, all leaving
        - Speed: dead slow
        - Engines: wrapped in something

        Bound for **{clue}**.
      details: {taken: "Taken at {a}", band: Gravity band, trace: "Five beats and a gap, five beats and a gap", remark: Computer did not know that a fleet could tiptoe.}
    clue-a:
      style: inscription
      name: A rubbing from the cell door
      shows: slish
      text: Gone with them to {clue}. Am not dinner. Come quietly.
      details: {script: "Slish, with a spoon", remark: The spelling is human.}
    clue-b:
      style: log
      name: Galley book
      details: {keeper: "Freighter Patient Margin · {brother}, cook’s mate", folio: "61"}
    clue-c:
      style: plot
      name: Sensor plot
      details: {taken: "Taken at {c}, drifting", band: Gravity band}
  sites:
    a:
      text: A Slish base hangs in the clouds like a dropped chandelier, empty. One room has been filled with air, by somebody who had only had it described. There is a bed, eleven feet long, and a chair with no seat.
      task: Copy the walls before the base sinks. Save on Mentality to be quick about it, or everyone breathes that air for long enough to lose 1d3 Health.
      save: mentality
      failure: {wounds: 1d3, everyone: true}
      journal: At {a}, the crew searched a sinking Slish base, in which somebody had tried to make a guest room.
    b:
      text: The freighter *Patient Margin* has been set down without a scratch, except that her warpengine has been pulled out, beaten flat, and buried under nine hundred mattresses. In the galley, the potatoes are half done.
      task: Finish the potatoes. Nobody can say why, but nobody can leave until it is done. They have kept well, and heal everyone by 1d3. The galley book is under the peel.
      success: {heals: 1d3, everyone: true}
      journal: At {b}, the crew found the *Patient Margin* without a scratch, and finished the potatoes.
    c:
      text: Two hundred Slish ships lie in rows with their lights out. One drifts over, raises a gun the size of a street, and taps your hull with it. Long, short-short, long, long.
      task: Knock twice, on the table. Then save on Mentality to keep the gunner’s hand still, and be handed a captured Slish detector, or lose 2 points off the Vishnu crystal.
      save: mentality
      success: {gear: [slish-detector]}
      failure: {damage: {vishnu: 2}}
      journal: At {c}, a Slish ship tapped five times on the hull, and the crew knocked back.
  clock:
    1:
      text: The Admiral gets her budget. She will sail after trip {deadline}, with or without directions.
      headline: "Admiral asks for: the big one"
      news: Parliament has lent {admiral} the planet’s only nuclear device, on condition that she brings back the case. She sails **after trip {deadline}**, and will try every gas giant in turn unless somebody saves her the trouble. The reward stands at **20,000 mc.** Asked whether the Slish might be reasoned with, she showed our reporter her writing hand, which no longer opens.
      advert: "**Room to let,** nine years unslept in. Not really to let. Mother just likes to show people round."
    2:
      text: "{clerk} is arrested. Unless the crew stand her bail, 1,000 mc., the Admiral reads her notes, and has them followed."
      headline: Clerk held for tapping
      news: An Admiralty android, {clerk}, was found on the roof at midnight, knocking twice on the big aerial with a shoe. She is charged with communicating with the enemy. The defence is that this is known to be impossible. The prosecution has asked for time to think.
      advert: "**Slish detectors,** 50 mc. No customer has ever come back to complain."
    3:
      text: The Admiral finds {end} and uses the device. {brother} is there. From now on every Slish met brings twice the ships, and none leaves a gap.
      headline: Victory, it is thought
      news: "{admiral} has destroyed a gas giant, and reports that the Slish did not return fire. They put themselves in the way. Just before the end a signal was received in plain language, asking whether anyone could keep it down. She has ordered one more stamp."
      advert: "**Room to let.** Really, now."
  ending:
    place: the clouds of its giant planet
    spoils: "{brother.first} had been using a Slish gun crystal as a hot-water bottle, and handed it over. It added 5 to the Shiva and 3 to the Brahma."
    outcome: {gains: {brahma: 3, shiva: 5}}
  rumours:
    b:
      name: Mattresses
      text: A probe at **{clue}** has photographed a hill made of mattresses, with a freighter beside it. The probe is being looked at.
      secret: "True: the freighter is there."
    c:
      name: Lights out
      text: Two hundred small stars near **{clue}** went out last week, one after another, like a dormitory.
      secret: "True: it is the Slish fleet."
    decoy:
      name: Slish at home
      text: The Slish all live at **{clue}**, in a palace. So says the only man ever to escape them, who will describe it for a fee. Last year he was the only man ever to escape a black hole.
      secret: "False: nobody has escaped, and he charges."
truths:
  - truth: The Slish’s home is wherever their eggs are, and this age it is a gas giant at **{end}**. Every jump into Subspace rings through such a planet like a hammer, and cracks a few thousand. For five centuries they have been saying *hush* in the only way that gets our attention. **{brother}**, taken nine years ago, worked it out, taught them a knock, and stayed to help. The hatching is near.
    cast:
      brother:
        wants: one quiet year, and to be asked home afterwards.
        secret: He could have left at any time. He has never been so useful.
      slish:
        wants: this clutch to live. It has lost the last six.
        secret: It commanded the attack on his ship, and has killed 900 people.
    handouts:
      clue-b:
        text: |-
          3. Boarded. They went straight past the gold and hit the engine till it stopped.

          4. Big one showed me a sort of pearl, cracked. Then pointed at the engine. Then the pearl. Did this for six hours.

          5. Oh.

          6. Going with them. Leaving the address.

          {figures}

          Whatever you do, don’t jump in cl||ose||
        secret: It also warns them to come in slowly.
      clue-c:
        text: |-
          - Source: heartbeats, very small
          - Number: about nine million
          - When we jumped in: fewer

          Origin: **{clue}**.
        details: {trace: "They all skip together", remark: Computer would prefer not to have counted.}
    ending:
      text: The clouds are hung with lamps, millions of them, and in each lamp something turns over. A man in a home-made suit is going along the rows with a cloth. He sees your ship, and your engine, and puts a finger to his helmet. Behind him a gun the size of a street is trying not to shake.
      choices:
        1:
          name: Tell the Admiral
          text: It is over in an afternoon. {brother.first} is taken off by force, and does not speak again.
          pays: 20,000 mc., and no more letters to the bereaved of this cluster.
          costs: Nine million eggs, and {tie} has a brother in the next room who never knocks.
          outcome: {money: 20000, dies: [slish]}
          journal: The crew told the Admiral, and it was over in an afternoon. {brother.first} was taken off by force, and did not speak again.
          headline: Slish nest destroyed
          news: Bells rang all over {home} for the crew of {ship}, who found the enemy’s home. A prisoner was rescued, and is said to be overcome. The Admiral has seen the photographs, and asked what the lamps were.
        2:
          name: Leave without jumping
          text: You wrap the engine in mattresses and are towed out by hand. Behind you, the lamps begin to open.
          pays: A gift of empty shells, worth 10,000 mc. Slish who hear two knocks now let you pass†.
          costs: The tow takes 3 points off the Brahma crystal. {brother.first} stays, and the war goes on elsewhere.
          outcome: {money: 10000, damage: {brahma: 3}}
          journal: The ship was towed out by hand, with her engine wrapped in mattresses. Behind her, the lamps began to open.
          headline: Scouts found nothing, quietly
          news: The scout {ship} has come home with a cargo of large, broken pearls and no idea where she got them. Her crew have taken to shutting doors very softly.
        3:
          name: Bring Old Mittens to court
          text: It comes in a tank, with one cracked egg, and points at things for six hours. The Admiral gets it in five.
          pays: A quiet zone, and 14,000 mc. for first contact.
          costs: It is then tried for 900 deaths, and does not dispute them. It never sees the hatching.
          outcome: {money: 14000, dies: [slish]}
          journal: The crew brought Old Mittens to court, with one cracked egg. It pointed at things for six hours, and the Admiral got it in five.
          headline: "The Slish say: hush"
          news: Five centuries of war were explained yesterday by a prisoner in oven gloves, brought in by {ship}. Ships are asked to jump well away from gas giants. The Admiral attended the sentence, and has written to the next of kin, all nine million.
  - truth: "The Slish are lost. Their home star died while the fleet was out, and they have been trying every gas giant in the galaxy since. The five shots are a question: *have you seen it?* Ships that answer badly are taken apart for maps. **{brother}** has found their home in an old almanac, a cinder, and dares not say. Instead he has led them to **{end}**, and told them that this is it."
    cast:
      brother:
        wants: somebody official-looking to back him up.
        secret: The real one is page 77 of the almanac, which he has eaten.
      slish:
        wants: the others to stop looking, and rest.
        secret: It was born there. It has known from the first day that this is not the place.
    handouts:
      clue-b:
        text: |-
          3. Boarded. They went past the gold and took all the charts. And the tea towel with the map on.

          4. Big one drew a planet with three rings, then held out all its arms. Think they’re asking the way.

          5. Looked it up. Oh, the poor devils.

          6. Have found one a bit like it.

          {figures}

          If you come, say it hasn’t changed a b||it||
        secret: It also asks them to lie.
      clue-c:
        text: |-
          - Source: Slish, all of them
          - Message: new. Not a question
          - Best guess: “Found it”

          Origin: **{clue}**.
        details: {trace: "Five beats, and for once no gap", remark: Computer has checked the almanac and will say nothing.}
    ending:
      text: The planet has three rings, two of them recent and made of pots and pans. Slish ships are coming in from all over the sky, scarred and ancient, and sinking into the clouds like people getting into a bath. A man in a home-made suit grips your arm. “They want it confirmed,” he says, “by a proper surveyor.”
      choices:
        1:
          name: Certify it
          text: You stamp the form. All over the galaxy, Slish begin to turn for home.
          pays: They have no more use for their maps, which fetch 13,000 mc.
          costs: "{brother.first} must stay for life to keep up the rings, and every Slish alive is moving in next door to your Gate."
          outcome: {money: 13000}
          journal: The crew certified the planet as the home of the Slish. {brother.first} stayed, to keep up the rings.
          headline: Slish stop shooting
          news: No ship has been fired on for a month. The crew of {ship}, who have sold the Observatory a great many damp maps, put it down to the weather. There is a shortage of saucepans.
        2:
          name: Tell them the truth
          text: Nothing moves for a day. Then they open the cells, all of them, and go off to look at the cinder.
          pays: Three hundred prisoners, {brother.first} among them. Their families raise 16,000 mc.
          costs: The noise that they make takes 1d6 Mentality from everyone. No Slish comes back from the cinder.
          outcome: {money: 16000, mentality: 1d6, everyone: true, dies: [slish]}
          journal: The crew told the Slish the truth. Nothing moved for a day. Then they opened the cells, and went off to look at the cinder.
          headline: Three hundred come home
          news: The first people ever to return from the Slish were landed yesterday by {ship}. They were expected to be happier. One, a cook’s mate, asked whether it would have hurt to say yes.
        3:
          name: Certify it, and tell the Admiral
          text: She waits until they have all come in and put out their lights.
          pays: 20,000 mc., and the end of the war.
          costs: "{brother.first} will not leave them. He is heard knocking, right to the end, and waiting for two more."
          outcome: {money: 20000, dies: [brother, slish]}
          journal: The crew certified the planet, and told the Admiral, who waited until the Slish had put out their lights. {brother.first} would not leave them.
          headline: "The war: over"
          news: The whole Slish fleet was caught asleep, on information from {ship}. There was one human casualty. The Admiral has delivered that letter by hand, and stood a long while at the door before she could knock.
