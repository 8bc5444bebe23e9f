shape: chain
tie: anyone
needs: {a: [nobody], b: [ground, nobody], c: [people], end: [moon, nobody]}
story:
  name: An Act of God
  cast:
    assayer:
      sex: female
      at: end
      occupation: Assayer, officially dead
      notes: Graded Star Crystals for Providence Mining. Was buried last spring, in a rather light coffin.
    director:
      sex: male
      at: home
      occupation: Director of Providence Mining
      notes: The luckiest man in the trade. His ships are always nearest when a star blows up.
      wants: her notebook, and her, in that order.
      says: People call it luck. I like to think that somebody up there is on the payroll.
    tail:
      kind: robot
      at: b
      occupation: Private inquiry agent
      notes: Wears a raincoat, in space.
      wants: to close the file. It has been paid by both sides, and it itches.
      secret: It found her months ago, and has been reporting no progress at forty credits a day.
      says: It was a dark night. They all are, out here. I don’t know why I mention it.
    child:
      kind: alien
      local: true
      at: c
      occupation: Junior astronomer
      notes: The youngest of the {people} to own a telescope.
      wants: to show somebody the drawings.
      secret: Has drawn the same ship beside three stars, each the night before it burst.
      says: This is the star. This is the little boat. This is the star afterwards. I ran out of yellow.
  handouts:
    lead-a:
      style: notice
      name: Mislaid, a notebook
      shows: assayer
      text: |-
        It has a stiff cover, and is full of mistakes. It belonged to our late colleague **{assayer}**, whom we all miss, and who has since been seen at **{clue}**.

        Finders should not read it. It is about how supernovas happen for no reason, as everybody knows.
      details: {issuer: Providence Mining, reward: "22,000 mc.", small_print: A further sum for the late colleague., stamp: With sympathy}
    letter:
      style: letter
      name: A letter from the dead
      to: tie
      text: |-
        {tie},

        You carried one corner of my coffin and you never said a word about the weight. That’s twice I owe you.

        Remember the night at the training school when we plotted every supernova against the shipping lists, for a joke, and it came out a straight line, and we laughed and went to bed? I got up again.

        Don’t come. If you do come, don’t jump near anything blue or white. I mean that more than I have ever meant anything.
      details:
        place: No address
        closing: Yours, late,
        signed: "{assayer.first}"
        postscript: Thanks for the lilies. I was behind the yew.
        address: "{tie}; Scoutship {ship}; {home}"
        mark: Burn this
        stamp: "{home}"
    lead-b:
      style: telegram
      name: Telegram, in the dead drop
      text: Lady. You leave a trail like a wedding. I am parked at **{clue}**. Am not finding you. Cannot keep it up for ever. Even I have a professional pride.
      details: {from: A friend (40 a day), stamp: Read and eat, small_print: The Company does not accept messages from the dead unless prepaid.}
    lead-c:
      style: picture
      name: Exhibit C
      text: From the detective’s file. “Subject spent three days at **{clue}**, talking to a kid. Came out and was sick behind the ship. I have seen a lot of things. I’d like to not see that one again.”
      details: {subject: dome, credit: Taken through a hole in a newspaper}
    clue-a:
      style: log
      name: The notebook
      details: {keeper: "{assayer} · Assay Office · Private", folio: "40"}
    clue-b:
      style: plot
      name: Wiretap
      details: {taken: "Taken at {b}, collar up", band: Private line}
    clue-c:
      style: inscription
      name: The back of a child’s drawing
      shows: people
      details: {script: "{people}, in crayon"}
  sites:
    a:
      text: Her hired boat is adrift, with a neat hole through the pilot’s seat and a dummy in it. Somebody has searched the cabin, and set fire to what they could not find. One page was in the dummy’s hat.
      task: They left a present under the seat. Save on Mentality to cut the right wire, or everyone loses 1d3 Health. The hat comes down last.
      save: mentality
      failure: {wounds: 1d3, everyone: true}
      journal: At {a}, the crew found a dummy shot through the heart, a page in its hat, and something ticking.
    b:
      text: It is raining, which on this planet took some arranging. {tail} is standing under the only lamp-post, which it brought. It says that it has never heard of her, and that the file is not in its left pocket.
      task: It cannot hand over a client’s file, but for 1,000 mc. it can be knocked down. Save on Physique, or it has to fall over unaided, which is 3,000 mc.
      save: physique
      success: {money: -1000}
      failure: {money: -3000}
      journal: At {b}, in the only rain on the planet, {tail} asked to be knocked down and robbed of a file.
    c:
      text: The {people} have seen three new stars in ten years, and think that the sky is pleased with them. {child} has drawings. The wall of the nursery is a complete case for the prosecution, with a border of flowers.
      task: The child asks whether their own sun will get a turn. There is no roll. Somebody has to answer, aloud, and is given a drawing whatever they say.
      journal: At {c}, {child} showed the crew some drawings, and asked whether every sun gets a turn.
  clock:
    1:
      text: Providence sells crystals that it has not yet got, for delivery after trip {deadline}.
      headline: Lucky firm feels lucky
      news: Providence Mining has sold forty tons of Star Crystal for delivery **after trip {deadline}**. Crystals are found only where a star has exploded, and none has. {director} says that he has a feeling in his knee. The firm’s reward for a lost notebook now stands at **22,000 mc.**, which stationers call high.
      advert: "**Smoked glass.** Buy now. Can’t say why. A Friend at Providence."
    2:
      text: Two large men call on {tie}, who lets them copy a clue, or else saves on Physique or loses 1d6 Health.
      headline: Grave found to contain sand
      news: The late {assayer} was dug up on Monday at her employer’s request, and proved to be four bags of ballast and a note saying “Warmer.” The pallbearers are asked to call at Providence House, by the back door, one at a time.
      advert: "**Raincoat** wanted, with fewer holes. It’s that kind of town."
    3:
      text: Providence finds her at {end}. Soon afterwards a star explodes near the {people}, and the crystals are delivered on time.
      headline: Knee right again
      news: A star beyond the Gate blew up on Friday, for no reason, beside a waiting fleet of Providence barges. Nobody that we know of lived there. The firm has paid a record dividend, and has put a second, heavier coffin in the same grave.
      advert: "**Crayons,** yellow. Export order cancelled."
  ending:
    place: a hut on the dark side of a moon
    spoils: "{assayer.first} had regraded all three of the ship’s crystals, from habit. The Brahma gained 4, and the Shiva and Vishnu 2 each."
    outcome: {gains: {brahma: 4, shiva: 2, vishnu: 2}}
  rumours:
    b:
      name: Local showers
      text: There is a shower, about nine yards square, at **{clue}**. Somebody is standing in it.
      secret: "True: it is the detective."
    c:
      name: Early promise
      text: Somebody at **{clue}** held a drawing up to our probe. It was confiscated on arrival by a mining company, and not for the fridge.
      secret: "True: the witness lives there."
    decoy:
      name: Meet me
      text: The dead assayer wants her old friends to come to **{clue}**, unarmed, and tell nobody. She asked me herself. She is a big man, with a Providence tiepin.
      secret: "False: it is the company’s bait."
truths:
  - truth: Nobody knows that a ship’s jump can set off a hot star. Providence Mining knows. It sends a drone to hop in and out until the star bursts, and gathers the crystals. It has done so three times, and did not check the third for tenants. **{assayer}** found a fossil spoon in a crystal, and ran to **{end}** with the proof. But to publish it is to tell every fool alive how to blow up a sun.
    cast:
      assayer:
        wants: somebody else to decide.
        secret: She graded that batch first class, and spent the bonus, before she mentioned the spoon.
        says: It’s a small spoon. That’s what I can’t get round. It’s for feeding somebody.
      director:
        secret: He has never asked how it is done, and has a paper to prove that he has never asked.
    handouts:
      clue-a:
        text: |-
          1. Three novas. Our drone at all three, the day before. Jumped 400 times on the spot.

          2. Lot 88, flaw in crystal. Put it under the glass.

          3. It’s a spoon.

          4. Going to ground at

          {figures}

          Anyone could do it. All you need is to ||jump until it goes||
      clue-b:
        text: |-
          - Caller: female, not sleeping
          - Dials: the newspapers
          - Then: hangs up

          Traced to **{clue}**.
        details: {trace: Sixty calls and not one word, remark: I’ve heard guilt before. It has a dial tone.}
      clue-c:
        text: The sad lady took my best one. She lives at {clue}. She has a spoon.
    ending:
      text: She has the door open before you knock, and a gun, which she hands you so as to get at the kettle. On the table is a Star Crystal as big as a loaf. Deep inside, perfectly clear, is a little spoon with a bent handle. “Two billion, I make it,” she says. “And if we tell, any tramp with a warpengine can do it to {home}. Milk?”
      choices:
        1:
          name: Publish everything
          text: Providence hangs. Ships learn to jump wide of hot stars, and every navy starts a new department.
          pays: 15,000 mc. from the papers. Your jumps no longer set off supernovas†.
          costs: Within ten years somebody does it on purpose, to a sun with a name.
          outcome: {money: 15000}
          journal: The crew published everything, spoon and all. Providence hanged, and every navy started a new department.
          headline: "Supernovas: it was us"
          news: The directors of Providence were taken up yesterday on evidence landed by {ship}. The method is explained on page four, with a diagram. This edition has sold out, a great many copies going to embassies.
        2:
          name: Sell the notebook
          text: She says that it is probably for the best, and walks out on the surface to look at the stars.
          pays: 22,000 mc. The secret stays with one firm, which promises to check in future.
          costs: She did not take her helmet. The spoon comes to {tie}, by post.
          outcome: {money: 22000, dies: [assayer]}
          journal: The crew sold the notebook. {assayer} said that it was probably for the best, and went out to look at the stars without her helmet.
          headline: Notebook found
          news: Providence Mining thanks {ship} for the return of some stationery. It has endowed a small museum of cutlery, and a department to knock on planets first.
        3:
          name: Give the Director a lift
          text: She resets the drone to start a day early, while he is inspecting it. The secret goes up with all who knew.
          pays: You are nearest when the star blows, and scoop 18,000 mc.
          costs: It is murder, of thirty people. Everyone loses 1d6 Health to the flash.
          outcome: {money: 18000, wounds: 1d6, everyone: true, dies: [director]}
          journal: "{assayer} set the drone to start a day early, while the Director was inspecting it. The ship happened to be nearest."
          headline: Luck runs out
          news: The whole board of Providence Mining was lost on Thursday, when a star exploded for no reason. The scout {ship} happened to be passing. The insurers have put it down as an act of God, and a veiled lady at the inquest was heard to say that somebody had to.
  - truth: A ship’s jump can set off a hot star, and **{assayer}** found it out by doing it. She was testing her theory, alone, and the star had people. Providence only follows her about and picks up the crystals. She has done it twice more, to empty stars, to be sure that it was really her fault. Now she sits at **{end}**, planning a fourth, at a star that she does not mean to leave.
    cast:
      assayer:
        wants: one trial in which it does not happen.
        secret: She heard them on the radio, just before. She thought that it was interference, and turned it down.
        says: Three out of three isn’t proof. Any statistician would tell you. It could still be nobody’s fault.
      director:
        secret: He has no idea how she does it. He has paid her fuel bills for years, through a charity for the bereaved.
    handouts:
      clue-a:
        text: |-
          1. Trial one. Jumped 400 times beside a hot star, to rule it out. Some noise on the radio.

          2. Not ruled out.

          3. Played the noise back slowly. It has verses.

          4. Must repeat the trial. Working at

          {figures}

          If it fails just once then it wasn’t m||e||
      clue-b:
        text: |-
          - Caller: female, not sleeping
          - Plays: one song, not human
          - Orders: fuel, one way

          Traced to **{clue}**.
        details: {trace: The same four minutes all night, remark: I know a last drink when I hear one ordered.}
      clue-c:
        text: I drew the lady her own boat and she cried. She lives at {clue}.
    ending:
      text: The hut is papered with sums, all with the same answer. A tape is playing, of a great many voices, not human, singing something with a chorus. Her boat is outside, fuelled. She does not turn round. “You were there when we drew the line, {tie},” she says. “You check it. If you tell me there’s a mistake, I’ll believe you.”
      choices:
        1:
          name: Find a mistake
          text: "{tie} points to a seven, and lies. She looks at it for a long time, and sleeps for two days."
          pays: She lives, and Providence gives 22,000 mc. for a notebook that you have carefully spoilt.
          costs: Nobody is ever warned. Ships go on setting off stars, and you know why.
          outcome: {money: 22000}
          journal: "{tie} pointed to a seven, and lied. {assayer} looked at it for a long time, and slept for two days."
          headline: Dead woman better
          news: "{assayer}, buried last spring, has been brought home by {ship} and has taken a post teaching arithmetic. She is said to be very gentle with children who get things wrong. Supernovas continue to happen for no reason."
        2:
          name: Tell her that it is right
          text: She thanks you. Then she comes home, and says it in court, and plays the tape.
          pays: 14,000 mc. from the insurers. Your jumps no longer set off supernovas†.
          costs: She gets life, and is the most hated person in it. She does not ask to see {tie} again.
          outcome: {money: 14000}
          journal: "{tie} told {assayer} that her sums were right. She came home, and said so in court, and played the tape."
          headline: "Assayer: I did it"
          news: Ships are to keep well clear of hot stars, following a confession brought in by {ship}. The court heard four minutes of singing, by a people whose name is not known. It is now being whistled everywhere, and is all that there is of them.
        3:
          name: Let her run the fourth trial
          text: She leaves you the tape and the sums, and asks you to stand well back and take readings.
          pays: Four out of four, and 18,000 mc. in crystals. The warning is published in her name.
          costs: Her life. You could have taken the keys, which were on the table.
          outcome: {money: 18000, dies: [assayer]}
          journal: The crew stood well back and took readings while {assayer} ran her fourth trial. The keys had been on the table.
          headline: Scientist proves her point
          news: A paper delivered by {ship} shows that jumping can burst a star. Its author is to have a statue. The paper thanks “the first subjects”, and the editors have been unable to find out who they were.
