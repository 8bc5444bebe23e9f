shape: fork
tie: human
needs: {a: [nobody], b: [ground, nobody], c: [moon], end: [nobody]}
story:
  name: Arriving Tomorrow
  cast:
    steward:
      kind: shell
      sex: male
      at: end
      occupation: Brain of the Second Sitting
      notes: Has had charge of ten thousand frozen colonists for four hundred years. A beautiful speaking voice.
    bride:
      looks: [3650, 3605, 3608, 3633, 3720, 3613]
      sex: female
      kin: true
      at: end
      occupation: Passenger, and ancestor to {tie}
      notes: Aged 24, or 424. Sent her husband and baby ahead on the first ship, and said that she would be right behind.
      says: You have his chin. Why have you got his chin? How late are we?
    chair:
      looks: [3913, 3962, 3990, 3968]
      sex: male
      name: Sir {name}
      at: home
      occupation: Chairman of the Founders’ Club
      notes: Descended from the first ship on both sides, and owns most of the view.
      wants: the wreck found, and a tasteful wreath laid on it.
      says: We think of them constantly. It would be such a shock to have to stop.
  handouts:
    lead-a:
      style: deed
      name: Ticket of passage
      text: |-
        Two ships set out to settle {home}. The second fell into Subspace and never came. The bearer, being one of its **10,000 sleepers**, is entitled on arrival to breakfast and an equal share of the planet.

        **Found last month**, in a bottle, drifting from **{clue}**. The Founders’ Club offers 18,000 mc. for the wreck. The ink on the back is fresh. It says “Is it tomorrow yet?”
      details: {issuer: "The {home} Settlement Company", preamble: "One way, frozen, aboard the colony ship", subject: Second Sitting, left: "7,041 berth", right: 1 breakfast, seal: Settlement Co., motto: Nearly there, signed: for the Company, countersigned: not valid if thawed}
    letter:
      style: letter
      name: A letter, handed down
      to: tie
      text: |-
        To whichever of us is going that way,

        My wife is on the second ship. I have met every arrival for sixty years, and I am told that I must now stop. Please pass this down until somebody can deliver it.

        Tell her that the baby walked at eleven months, and is a grandmother. Tell her that I built the house facing the landing field. Tell her ~~I did not mind~~ ~~I never~~ that her side has been kept aired.
      details:
        place: "{home}, Year 60"
        closing: In haste, at last,
        signed: Her husband
        postscript: (In fourteen other hands.) Passed on. Passed on. Passed on. Yours, I think.
        address: "{bride}; care of {tie}; Scoutship {ship}"
        mark: Please forward
        stamp: "{home}"
    lead-b:
      style: picture
      name: Your new home
      text: A card from a breakfast tray. The printed view of {home} has been pasted over with a real one, of a tomb with parsley on it, under **{clue}**.
      details: {subject: stones, credit: With the Steward’s compliments}
    lead-c:
      style: telegram
      name: Ship’s telegram, returned
      text: Second Sitting to anybody. Have dropped a beacon at **{clue}**. No emergency. Would just be glad of a word. Any word. It need not be a long one.
      details: {from: The Steward, sent: 390 years ago, stamp: Not known, stamp_note: at this address, small_print: Found wrapped round a boiled egg.}
    clue-a:
      style: plot
      name: Drift plot
      details: {taken: "Taken at {a}", band: Radar}
    clue-b:
      style: inscription
      name: A rubbing from a headstone
      details: {script: "Settlers’ shorthand"}
    clue-c:
      style: log
      name: Steward’s year book
      details: {keeper: "Colony ship Second Sitting · {steward}", folio: "400"}
  sites:
    a:
      text: A trail of breakfast trays stretches across the system, thousands upon thousands, evenly spaced. Each has one cup, one egg cup and one folded napkin. They get newer as you go.
      task: Follow it at speed. Save on Mentality to net 1,000 mc. of antique silver, or meet a toast rack at a tenth the speed of light, for 1 point off the Vishnu crystal.
      save: mentality
      success: {money: 1000}
      failure: {damage: {vishnu: 1}}
      journal: At {a}, the ship followed a trail of breakfast trays, which got newer as it went.
    b:
      text: Somebody with no hands has dug forty graves, very straight, and put a sprig of parsley on each. The stones give berth numbers. By the dates, they all died in different centuries.
      task: There are forty to be written down for the families, and no quick way. It takes 2 turns. The last stone has more on it than a number.
      success: {turns: 2}
      journal: At {b}, the crew read out the numbers on forty graves, each with its sprig of parsley.
    c:
      text: A beacon on a small moon has been saying “Hello?” for 390 years, in a beautiful voice. It has a slot for replies. A year book has been posted into it from the inside, scorched by the battery.
      task: Answer it. Any word will do, and it need not be a long one. The beacon says “Thank you”, and opens. It has no more use for its communicator, which is yours.
      success: {gear: [communicator]}
      journal: At {c}, the crew answered a beacon that had been saying “Hello?” for 390 years.
  clock:
    1:
      text: Lawyers notice that the sleepers own half of {home}. A bill to declare them dead will pass after trip {deadline}.
      headline: "Second ship: who owns your house?"
      news: If anyone is alive aboard the *Second Sitting*, say lawyers, then half of {home} is theirs, and it is the half with the shops. {chair} has brought in a Bill to regard them as a sad loss. It becomes law **after trip {deadline}**. Meanwhile the Club’s **18,000 mc.** for the position is, he stresses, for the wreath.
      advert: "**House,** facing landing field, one side of bed aired. Not for sale. Family just likes it known."
    2:
      text: The Club’s tug follows the crew, with a wreath and a demolition charge. Unless they spend 10 turns in Subspace losing it, it finds whatever they find.
      headline: Wreath weighs nine tons
      news: The Founders’ Club’s tribute left by tug on Friday. Dockers who loaded it were asked not to smoke. {chair} says that lilies are heavier than people think, and that the ticking is a kind of beetle.
      advert: "**Eggs.** Standing order for one a day, placed 400 years ago, is still being paid. Would customer get in touch."
    3:
      text: The tug reaches {end}, and lays the wreath. There is no more ship, and no reward.
      headline: A fitting tribute
      news: The *Second Sitting* has been found and commemorated, in a flash visible for two parsecs. The tug’s master says that there was certainly nobody alive, and that the voice offering him breakfast was a recording. He has said so several times, unasked.
      advert: "**House** for sale, facing landing field."
  ending:
    place: a slow orbit, far out
    spoils: The Steward had brought everyone breakfast in bed, which healed every wound. The crystal from the toaster added 5 to the Brahma.
    outcome: {gains: {brahma: 5}, cures: true, everyone: true}
  rumours:
    b:
      name: Parsley
      text: A probe has found parsley on a dead planet of **{clue}**. It is not growing there. It has been used as a garnish.
      secret: "True: it is on the graves."
    c:
      name: Hello?
      text: The wireless men have always had a noise from **{clue}** that sounds like “Hello?” They are trained to ignore it.
      secret: "True: it is the ship’s beacon."
    decoy:
      name: No survivors
      text: The second ship fell into **{clue}** long ago, and nobody felt a thing. I was told so at the Founders’ Club, where I have never been let in before.
      secret: "False: the Club wants nobody to look further."
truths:
  - truth: The *Second Sitting* lies at **{end}** with a dead engine, and her brain, **{steward}**, could not bear the quiet. Every morning he thaws one passenger, says that they arrive tomorrow, gives them a lovely day and freezes them again. Each has had a dozen such days, and thinks that it was one. But thawing wears them out. Forty have died, and he knows, and every morning he does it again.
    cast:
      steward:
        wants: to be stopped, by somebody who will stay and talk.
        secret: He wakes {bride.first} most often. She has one thaw left, and this is it.
        says: Good morning! You have slept well, and we arrive tomorrow. Oh. Oh, you’re from outside.
      bride:
        wants: to see her baby tomorrow.
        secret: She guessed long ago, from the wear on the spoon, and has been keeping him company on purpose.
      chair:
        secret: He is mortgaged to the eyes, and half of nothing would ruin him.
    handouts:
      clue-a:
        text: |-
          - Trays: one a day
          - Days: 146,000
          - Newest egg: still warm

          The trail leads to **{clue}**.
        details: {trace: "Never two cups, never none", remark: Computer knows what it is to be left on all night.}
      clue-b:
        text: She had a nice day. It was my fault. I will stop now. I have gone to {clue}.
      clue-c:
        text: |-
          1. Engine dead. Shall be perfectly all right by myself.

          10. Woke one, only to ask the time. Could not tell him. Said tomorrow.

          246. Lost another. Never again.

          247. Berth 58 likes her egg soft. We drift towards

          {figures}

          Somebody please come and take away the k||ey||
    ending:
      text: Ten thousand frosted lids run off into the dark, and one table is laid, with a flower. A young woman looks up from her egg. “Visitors!” says a beautiful voice. “This is {bride}. We arrive tomorrow.” She looks at your suits, four hundred years out of her fashion, and lays a finger on her lips. “Yes,” she says. “He’s been so good.”
      choices:
        1:
          name: Tow them home, and tell all
          text: Ten thousand arrive, tomorrow. She reads her letter in the house that faces the field.
          pays: The settlers vote you 16,000 mc. out of their half.
          costs: The Steward gets a hundred years for the forty, in solitary. Half your neighbours lose their homes.
          outcome: {money: 16000}
          journal: The ship towed ten thousand sleepers home, and the crew told all. {bride} read her letter in the house that faces the field.
          headline: Second ship arrives
          news: The *Second Sitting* docked yesterday behind {ship}, and asked for breakfast and the High Street. Her Steward was taken to a quiet cell. One passenger goes every morning and sits outside it, with an egg.
        2:
          name: Sell the position to the Club
          text: You take off one passenger, who is family, and do not ask what is in the wreath.
          pays: 18,000 mc., and 4,000 more for not asking.
          costs: 9,959 sleepers and the Steward. She finds out.
          outcome: {money: 22000, dies: [steward]}
          journal: The crew took off one passenger, sold the position to the Club, and did not ask what was in the wreath.
          headline: Wreck found, and lost
          news: The second ship, located by {ship}, unhappily blew up during the two minutes’ silence. Property is firm. A young woman has been removed from the steps of the Founders’ Club, where she was reading out berth numbers.
        3:
          name: Find them another world
          text: You mend the engine, and nobody mentions the forty. She stays awake, to talk to him on the way.
          pays: Their tickets, which the Club buys for 13,000 mc.
          costs: 3 points off your Brahma crystal. The voyage is sixty years, and she will spend her life on it.
          outcome: {money: 13000, damage: {brahma: 3}}
          journal: The crew mended the engine, and the sleepers went on to a world of their own. {bride} stayed awake, to talk to the Steward on the way.
          headline: Sleepers waive claim
          news: Ten thousand tickets have been handed in by {ship}, and the nation may keep its shops. One was not for sale. It has been left on a grave by the landing field, and says on the back, “Got your letter. Held up. Don’t wait.”
  - truth: The first ship’s officers wanted a whole planet, so they bribed **{steward}** to lose the second for a year or two. They never sent the signal to come in. He has waited at **{end}** for four centuries with a sound engine, ashamed to arrive, waking a passenger each day to confess and losing his nerve by the egg. The Founders’ Club has always known. It pays his grocer.
    cast:
      steward:
        wants: an order to come in, from anybody at all.
        secret: He has the bribe and the contract, signed by the ancestors of everyone who matters.
        says: There is something that I have been meaning to tell you. It is that there is more toast.
      bride:
        wants: to know who did this.
        secret: Her husband was the first ship’s signaller. It was he who was to send the word, and he took a house instead.
      chair:
        secret: Each chairman is told on his first night, and is given the signal to not send.
    handouts:
      clue-a:
        text: |-
          - Trays: one a day
          - Course: a circle, under power
          - Engine: nothing wrong with it

          The circle is round **{clue}**.
        details: {trace: "Starts for home, thinks better of it", remark: Computer calls this loitering.}
      clue-b:
        text: I told this one and her heart gave out. I wait for the word at {clue}.
      clue-c:
        text: |-
          1. Stopped, as agreed. Only till they have picked their plots. The signaller will call us in.

          2. He will be busy, with the baby.

          60. He must be dead. They will have told somebody.

          61. Holding at

          {figures}

          His own wife is aboard. I was so sure that he w||ould||
        secret: The signaller wrote the family’s letter.
    ending:
      text: The ship is spotless, and her engine is ticking over. A young woman sits at breakfast with a contract propped against the teapot. She has got as far as the signatures. “I managed it,” says a beautiful voice, wretchedly. “Today of all days.” She looks up at {tie}. “Is that letter for me?” she says. “Does he say why?”
      choices:
        1:
          name: Give the signal, and publish
          text: The ship is home in a week. Every statue on {home} turns out to be of a thief.
          pays: 17,000 mc. from the new owners.
          costs: The family’s house is forfeit, and its sixty faithful years are now known to have been guilt.
          outcome: {money: 17000}
          journal: The crew gave the signal, and published the contract. Every statue on {home} turned out to be of a thief.
          headline: "Founders: they knew"
          news: Papers brought by {ship} show that the second ship was mislaid on purpose. The Club has been turned into a hostel. A house by the landing field was burnt down on Sunday by a young woman, who had a key.
        2:
          name: Show the Club the contract
          text: You give her the letter and put her back to sleep. The Steward is told that it will be any day now.
          pays: 22,000 mc., and membership.
          costs: You are now the people who did not send the signal. It will be handed down.
          outcome: {money: 22000}
          journal: The crew put {bride} back to sleep with her letter, and showed the Club the contract. The Steward was told that it would be any day now.
          headline: Scouts join Founders’ Club
          news: The crew of {ship}, who looked everywhere for the second ship, have been elected to the Club. They were taken into a back room for the usual ceremony, and came out looking like all the other members.
        3:
          name: Bring them in, and blame the engine
          text: She burns the contract herself. She says that he met every ship for sixty years, and that is sentence enough.
          pays: 12,000 mc. salvage, and a frightened Club gets you another trip from the lender.
          costs: The sleepers get the swamps, as latecomers, and never learn that they were robbed.
          outcome: {money: 12000, grace: 1}
          journal: The crew brought the sleepers in, and blamed the engine. {bride} burnt the contract herself.
          headline: Better late
          news: Ten thousand settlers, delayed by a fault, were towed in by {ship} and have been generously given some marsh. One has moved into an old house by the landing field. She has turned the bed to face the wall, but she sleeps on her side of it.
