shape: chain
tie: anyone
needs: {a: [ground, nobody], b: [people], c: [moon], end: [ground, nobody]}
story:
  name: Left Running
  cast:
    curator:
      sex: male
      name: Doctor {name}
      at: home
      occupation: Keeper of the Barnard Ship
      notes: Has charge of the million-year-old starship from which all ours are copied. It is here on tour.
      wants: it to stop beeping before the Minister’s visit.
      secret: He sat in the pilot’s seat, and moved it, and cannot get it back how it was.
      says: It has been silent for a million years, and I want to stress that nobody touched it.
    lawyer:
      sex: female
      at: home
      occupation: Counsel to the crystal trade
      notes: Carries a contract for every occasion, and a small gun for the others.
      wants: a signature, or else no builder.
      secret: If the ship has an owner, so has every drive copied from it.
      says: We prefer ‘found’. ‘Took’ is such a short word.
    guide:
      kind: alien
      local: true
      at: b
      occupation: Hereditary Pointer
      notes: The latest of thirty thousand of the {people} to hold the post. One limb is much stronger than the rest.
      wants: to know that the stranger got there, and to put the limb down.
      secret: An ancestor may have said left for right.
      says: You can’t miss it. That is the whole of our scripture.
    builder:
      kind: alien
      shape: avian
      sex: female
      name: The Owner
      at: end
      occupation: Last of the builders
      notes: Nine feet tall, a million years old, and holding a small bag in front of her.
  handouts:
    lead-a:
      style: notice
      name: Do you know this noise?
      shows: curator
      text: |-
        **The Barnard Ship**, found empty and in working order, and the mother of every starship since, has begun to beep.

        It has also turned round on its plinth, and now points through the Gate, the gift shop and the east wall at **{clue}**.

        The Museum will reward anyone who finds its builders, or the switch.
      details: {issuer: "The National Museum of {home}", reward: "18,000 mc.", small_print: The café remains open., stamp: Do not touch}
    letter:
      style: letter
      name: A letter from the Museum
      to: tie
      text: |-
        Dear {tie},

        Our cameras show that on your visit last spring you reached under the rope and took something from the Ship’s glove compartment. I expect that you thought it was a souvenir. It is the small grey thing with one button, and I must ask you to stop pressing it. Every time you do, the Ship’s lights flash.

        I shall not tell the police, since they would watch the rest of the film, and ~~I am in the seat making engine noises~~ it is long.
      details:
        place: The Keeper’s Office
        closing: Yours in confidence,
        signed: "{curator.last}"
        postscript: If you meet the owner, you had better give it back yourself.
        address: "{tie}; Scoutship {ship}; {home}"
        mark: Personal
        stamp: "{home}"
    lead-b:
      style: picture
      name: The only known map by the builders
      text: Cut in a slab forty feet high, on what analysis shows to be a copy of a napkin. An arrow marked “ask here” points to **{clue}**.
      details: {subject: stones, credit: "Photographed at {a}"}
    lead-c:
      style: notice
      name: The Directions
      shows: guide
      text: |-
        1. In the beginning came the Stranger, and she was in a hurry.
        2. And we said, Go straight on, as far as **{clue}**.
        3. And there is a big sign.
        4. And she said, Thanks.
        5. And we called after her, You can’t miss it.
      details: {issuer: "The holy book of the {people}, complete", small_print: Those who hold that verse 4 was sarcastic are not welcome at this shrine.}
    clue-a:
      style: inscription
      name: A rubbing from the doorstep
      details: {script: "Builders’, hasty"}
    clue-b:
      style: picture
      name: The altarpiece
      text: The Stranger is shown asking the way. In one hand is her bag. With the other she describes where she is trying to get to, which is **{clue}**.
      details: {subject: door, credit: "By kind permission of the {people}"}
    clue-c:
      style: plot
      name: Sensor plot
      details: {taken: "Taken at {c}, under the sign", band: Builders’ band}
  sites:
    a:
      text: One house stands on a dead plain, with a door twelve feet high. A million years of dust lie on everything but a space outside, the shape of the Barnard Ship. There is a note on the step, under a stone.
      task: The house has kept something warm, and will not let go of the note until it is drunk. Everyone loses 1 Health, and has to say that it was lovely.
      success: {wounds: 1, everyone: true}
      journal: At {a}, the builders’ house gave the crew a drink that it had been keeping warm, and a note.
    b:
      text: The {people} were once asked for directions, and have never got over it. On a hill, {guide} is still pointing. Pilgrims bring cushions for the limb.
      task: Take a turn at pointing. Save on Physique, or your arm droops, and it takes 3 turns to fetch the pilgrims out of the sea. The plate then comes round, for 1,000 mc.
      save: physique
      success: {money: -1000}
      failure: {money: -1000, turns: 3}
      journal: At {b}, the crew offered to do the pointing while {guide} had lunch.
    c:
      text: There is a big sign. It is a moon, carved into an arrow, and in a million years of orbiting it has pointed at everything. Something inside it is still broadcasting.
      task: Fly in and find the transmitter. Save on Mentality to bring out a spare bulb, which adds 1 to the Shiva crystal, or scrape 2 points off the Vishnu.
      save: mentality
      success: {gains: {shiva: 1}}
      failure: {damage: {vishnu: 2}}
      journal: At {c}, the ship flew into a signpost the size of a moon, to find what was broadcasting.
  clock:
    1:
      text: The beeps come closer together. They will run into one at the end of trip {deadline}.
      headline: Oldest ship beeps faster
      news: The Barnard Ship now beeps every four minutes, and the Museum’s mathematician says that the gaps will run out **at the end of trip {deadline}**. Asked what happens then, {curator} said that it might be a little tune. The streets around the Museum have been cleared, so that everyone can hear. The reward of **18,000 mc.** is unclaimed.
      advert: "**Earplugs,** as worn by the Museum’s staff. What? Earplugs."
    2:
      text: "{lawyer} overtakes the crew at their next star. She offers 3,000 mc. for each clue, and burns it in front of them."
      headline: Trade denies owing anybody
      news: The crystal trade has announced that the builders of the Barnard Ship are certainly extinct, that they would have wanted us to have it, and that {lawyer} has gone through the Gate to make sure of both. She took a pen and a spade.
      advert: "**Lost,** small grey thing with one button. No questions asked. Please, please stop."
    3:
      text: The Ship leaves by itself and flies to {end}. Whatever was to be settled there is settled without the crew.
      headline: Exhibit leaves
      news: The Barnard Ship went out through the east wall at ten past three, signalling correctly, and was last seen entering the Gate. {curator} was in the pilot’s seat. He is understood to have been dusting it.
      advert: "**Plinth** for sale. One careful owner, as it turns out."
  ending:
    place: the only building on a dead world
    spoils: By the door was a bowl of Star Crystals, put out like mints. The crew took three, and the Brahma, Shiva and Vishnu gained 4 each.
    outcome: {gains: {brahma: 4, shiva: 4, vishnu: 4}}
  rumours:
    b:
      name: That way
      text: There are people at **{clue}** whose whole religion is pointing. A probe went where they pointed, to be polite.
      secret: "True: they once gave directions."
    c:
      name: Big sign
      text: There is a moon in the shape of an arrow at **{clue}**. The Observatory says that this can happen naturally, and so can the lettering.
      secret: "True: it is the builders’ signpost."
    decoy:
      name: All dead
      text: The builders’ graveyard is at **{clue}**, and there is no need to look anywhere else. A lady told me so, and then had me initial it in three places.
      secret: "False: the crystal trade’s lawyer spread it."
truths:
  - truth: The Barnard Ship was not abandoned. It was parked. Its owner took the shuttle to **{end}** to renew her licence, at an office where time is slowed so that the queue seems shorter. The staff died out with the rest of her kind. She believes that she has been waiting for forty minutes, she is next, and she has left the engine running. All human history is a joyride.
    cast:
      builder:
        wants: to be seen, and to get back before the children are home.
        secret: She has noticed the stars moving in the window, and is carefully not thinking about it.
        says: I’m not complaining. I only wondered if they’d gone to lunch.
    handouts:
      clue-a:
        text: Gone to {clue}. Back in an hour. Your tea is in the pot.
        secret: It was left for her children.
      clue-c:
        text: |-
          - Message: “Now serving 88”
          - Repeats: 31 million million
          - Also: music, of a kind

          Origin: **{clue}**.
        details: {trace: Your visit is important to them, remark: Computer has been put on hold.}
    ending:
      text: Inside are rows of enormous chairs, and a counter with its blind down. The dust in the air hangs quite still. One chair is taken. She turns her head, which takes until your next meal, and shows you a ticket with 89 on it. “Are you staff?” she says. “Only I’ve left it running.”
      choices:
        1:
          name: Tell her
          text: She asks about the children, and then asks again. Then she asks for her keys.
          pays: The Museum’s 18,000 mc., and she forgives the mileage.
          costs: She takes the Ship and goes to look for them. There is nobody to find, and you let her hope.
          outcome: {money: 18000}
          journal: The crew told the Owner how long it had been. She asked about the children, and then asked again, and then asked for her keys.
          headline: Owner collects Barnard Ship
          news: A tall lady brought in by {ship} identified the Museum’s chief exhibit yesterday, moved the seat back, and left. She was asked for the wisdom of the ancients, and said never to go out on a quarrel.
        2:
          name: Put up the blind and serve her
          text: "{tie} stamps her form, and she signs whatever is put in front of her. She sits down again to wait for the photograph."
          pays: The trade gives 22,000 mc. for her signature on the drive. The beeping stops.
          costs: She is still there. Whoever served her loses 1d6 Mentality in the slow time, and thinks of her in every queue.
          outcome: {money: 22000, mentality: 1d6}
          journal: "{tie} put up the blind and stamped the Owner’s form. She signed away the star drive, and sat down to wait for the photograph."
          headline: Star drive is ours, legally
          news: The crystal trade has obtained clear title to the star drive, from a source that {ship} will not name. The vendor is said to be comfortable, and to have been told that it will not be long now.
        3:
          name: Bring her the note
          text: On the back of it is an answer, in a child’s hand grown old. She reads it, turns off the slow time, and is dust.
          pays: She leaves you her bag. The small change in it is Star Crystal, worth 12,000 mc.
          costs: The last builder, and all that she knew. The Ship never starts again.
          outcome: {money: 12000, dies: [builder]}
          journal: The crew brought the Owner her children’s answer. She read it, turned off the slow time, and was dust.
          headline: Barnard Ship falls silent
          news: The beeping stopped on Thursday, and the lights went out. The crew of {ship} have given the Museum a stone doorstep. On the underside it says, in the builders’ script, “We had our tea. We were all right. We knew you were only held up.”
  - truth: The Barnard Ship was an invitation. The builders, finding themselves alone, left a ship with the keys in beside every promising star, went home to **{end}**, and laid the table. Nobody came. One by one they gave up and died, and the last has stayed awake a million years to keep the dinner warm. We took the ship, and never read the card. The beeping is a last call before she clears away.
    cast:
      builder:
        wants: to hear that it was no trouble to find.
        secret: Only waiting keeps her alive. She will not outlast the meal.
        says: No, no, you’re not late. We did say any time.
    handouts:
      clue-a:
        text: Do come. We are at {clue}. Bring nothing. Any time.
        secret: The same card was in the Ship, and was catalogued as a coaster.
      clue-c:
        text: |-
          - Source: heat, low and even
          - Duration: a million years
          - Spectrum: gravy

          Origin: **{clue}**.
        details: {trace: Somebody opens the door to look, remark: Computer feels that we should have brought something.}
    ending:
      text: The table runs to the horizon, laid for ten thousand kinds of mouth. Each place has a card with a drawing of a star, and a guess at who might come from it. Yours shows a sort of lemur. At the far end somebody very tall gets up, takes off an apron, and cannot speak for a moment. “Is it just you?” she says. “That’s lovely.”
      choices:
        1:
          name: Sit down and eat
          text: It is dreadful, and you have seconds. She asks all about you, and falls asleep over the pudding, smiling.
          pays: She presses the spoons on you, which fetch 14,000 mc.
          costs: She does not wake. Everyone loses 1d3 Health, and nobody thought to ask how anything works.
          outcome: {money: 14000, wounds: 1d3, everyone: true, dies: [builder]}
          journal: The crew sat down to dinner with the last of the builders. It was dreadful, and they had seconds. She fell asleep over the pudding.
          headline: Scouts dine with builders
          news: The crew of {ship} have met the race that gave us the stars. Pressed by scientists for what was said, they recall that she hoped they had not had far to come. The University is beside itself.
        2:
          name: Say that the others are coming
          text: She puts the apron back on. Scholars arrive by the shipload, and are told to be always just about to sit down.
          pays: 20,000 mc., and a thousand years of science.
          costs: She is kept waiting for ever, on purpose, and it was your idea.
          outcome: {money: 20000}
          journal: The crew said that the others were coming, and the last of the builders put her apron back on.
          headline: Living builder found
          news: Thanks to {ship}, the last builder is answering questions at a rate of forty a day, while stirring. Visitors are reminded to keep their coats on, and on no account to touch the bread.
        3:
          name: Take round the other invitations
          text: She gives {tie} the list. Most of the stars on it are dead, but you bring who you can, and forty sit down.
          pays: The guests club together for 9,000 mc., and the lender, who came, puts off your dates by a trip.
          costs: The ferrying takes 2 points off the Brahma crystal. She dies at the head of a noisy table.
          outcome: {money: 9000, grace: 1, damage: {brahma: 2}, dies: [builder]}
          journal: The ship took round the other invitations, and forty sat down. The last of the builders died at the head of a noisy table.
          headline: Forty at table
          news: Six species sat down together last week at a dinner arranged by {ship}, and two were sick. The hostess was heard to say that she did not know why they had not done it before. The guests stayed to wash up.
