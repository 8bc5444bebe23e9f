shape: fan
tie: human
needs: {a: [ground, nobody], b: [nobody], c: [ground], end: [people]}
story:
  name: The Lodger
  cast:
    body:
      looks: [4386, 4358, 4573, 4467]
      sex: male
      kin: true
      at: home
      occupation: Uncle to {tie}, on the outside
      notes: An astral scout. Woke from a long trance last year, much improved. Holds a cup with both hands.
      says: I am your uncle. I have the usual number of knees. How is your, our, family?
    wife:
      looks: [4640, 4789, 4779, 4656]
      sex: female
      kin: true
      at: home
      occupation: His wife
      notes: Thirty years married, and has lately begun to sing about the house.
      wants: to do the right thing, as late as possible.
      secret: She knew on the first morning. He said thank you.
      says: I’m not a fool. I just haven’t been asked how my day was before.
    ghost:
      kind: alien
      local: true
      at: end
      name: The One Who Complains
      occupation: The uncle, on the inside
      notes: One of the {people}, to look at. Stands as if it had pockets.
    inspector:
      kind: shell
      sex: female
      name: Inspector {name}
      at: home
      occupation: Of the Astral Police
      notes: Has had no body for a century, and disapproves of people who are careless with theirs.
      wants: everybody back in the right one.
      secret: An eviction kills the tenant, unless its own body is within reach. The form does not mention this.
      says: Is this your vehicle, sir? Then you will be able to tell me where it itches.
  handouts:
    lead-a:
      style: notice
      name: Is your loved one himself?
      shows: inspector
      text: |-
        An astral scout went through the Gate last year, leaving his body at home, and **something has come back in it**. We do not yet know which scout. Signs include blinking by hand, and helping with the dishes.

        A silver cord has been found, cut, at **{clue}**. We wish to trace the other end.
      details: {issuer: The Astral Police, reward: "17,000 mc.", small_print: Always lock your body when leaving it., stamp: Mind how you go}
    lead-b:
      style: telegram
      name: Telegram, by table-rapping
      text: Is anybody there. Typical. Have been haunting **{clue}** for weeks and not one of you has looked in. Somebody is wearing my good trousers. I can feel it.
      details:
        from: The Beyond
        took: "{deors}"
        stamp: Medium rate
        stamp_note: One knock for yes
        small_print: "Knocks travel at warp one: ten deors to the parsec."
    lead-c:
      style: letter
      name: A letter from an aunt
      to: tie
      text: |-
        Dear,

        Your uncle is very well. He has taken up listening. Last night he looked at the rain for two hours and asked if we had to give it back.

        He talks in his sleep, in a sort of whistle, and he has drawn the same place on all the napkins. I looked it up and it is **{clue}**. I suppose that somebody ought to go and see if ~~your real~~ anyone is there who needs anything.

        There is no hurry. I want to be clear about that.
      details:
        place: The kitchen, early
        closing: With love from us both,
        signed: Auntie {wife.first}
        postscript: It is our anniversary on the 9th. He has been practising.
        address: "{tie}; Scoutship {ship}; {home}"
        mark: Not urgent
        stamp: "{home}"
    clue-a:
      style: plot
      name: Cord trace
      details: {taken: "Taken at {a}, holding hands", band: Astral band}
    clue-b:
      style: log
      name: Automatic writing
      details: {keeper: "Your own log · Not your own hand", folio: "13"}
    clue-c:
      style: inscription
      name: A rubbing from a small cairn
      shows: people
      details: {script: "{people}, private"}
  sites:
    a:
      text: A silver cord is tied to a rock, in the knot that {tie} was once shouted at for getting wrong. The loose end stirs, though there is no wind. Things with long fingers have gathered on the astral plane to watch it, like cats.
      task: Take hold, and feel where it pulls. Save on Mentality to let go before they pounce, or be nibbled for 1d3 Mentality.
      save: mentality
      failure: {mentality: 1d3}
      journal: At {a}, the crew found a silver cord tied to a rock, and things with long fingers watching it.
    b:
      text: The cabin turns cold. The thermostat turns itself down further, and a voice says that it is not made of money. He is long gone, but he sulked here so hard that it has left a stain. Somebody’s hand picks up a pen.
      task: Let it write. It first makes out a cheque, yours, for 1,500 mc. in back rates. Then the page catches fire, and the hand loses 1 Health.
      success: {money: -1500, wounds: 1}
      journal: At {b}, something cold borrowed a hand, paid its rates with it, and wrote in the log.
    c:
      text: It is the place on the napkins, a ledge with a view of nothing much. Somebody used to come here in spirit, to be alone, and over many years has moved forty pebbles into a heap by thinking at them.
      task: The words are under the top pebble, and it would be rude to touch. Save on Mentality to shift it, or stare for 3 turns until somebody uses a finger.
      save: mentality
      failure: {turns: 3}
      journal: At {c}, the crew tried to move a pebble by thinking at it.
  clock:
    1:
      text: The Inspector starts testing every astral scout, alphabetically. She will reach the uncle after trip {deadline}.
      headline: Police to check all husbands
      news: "{inspector} is calling on every astral scout on {home}, with a list of questions that only the owner could answer. She expects to finish **after trip {deadline}**, and will evict on the spot. Eleven wives have come forward to say that theirs is the impostor, and have been disappointed. The reward of **17,000 mc.** stands."
      advert: "**Dancing lessons** wanted by gentleman, for the 9th. Has recently come into some legs."
    2:
      text: The lodger offers to give himself up. {wife} hides his shoes, and offers the crew her savings, 2,000 mc., for one clue to burn.
      headline: Man wins marrow prize, weeps
      news: The cup at the flower show went to {body}, who was formerly banned from it for language. He thanked the marrow. Neighbours say that he is a different man, and then say that they did not mean anything by that, and shut the door.
      advert: "**To whoever is in number 14.** We have all seen nothing. Thank you for doing our hedge. The Street."
    3:
      text: The Inspector evicts him. With nobody at hand to move back in, the body dies, and the uncle stays at {end} for good.
      headline: Impostor put out
      news: The thing in {body} was removed on Tuesday. It came quietly, and asked only to finish the drying-up. The rightful owner could not be reached in time. The widow was asked which of them she wished named on the stone, and has ordered it blank.
      advert: "**Dancing shoes,** gent’s, worn once."
  ending:
    place: a village of the {people}
    spoils: The {people} gave every visitor a pebble, and a psi nullifier against draughts. The crew’s pebble added 6 to the Brahma.
    outcome: {gains: {brahma: 6}, gear: [psi-nullifier]}
  rumours:
    b:
      name: Cold spot
      text: Probes passing **{clue}** come back with their heaters turned off, and a feeling that they have been a disappointment.
      secret: "True: the uncle haunted it."
    c:
      name: Pebbles
      text: A heap of pebbles at **{clue}** has grown by one a year, with nobody near it. Last year it stopped.
      secret: "True: it was the lodger’s retreat."
    decoy:
      name: Passed over
      text: The lost scout is at **{clue}**, is very happy, and forgives everybody. This comes from Madame Zuleika, at five credits a knock. Those who knew him say that it cannot be the same man.
      secret: "False: the medium is paid by the knock."
truths:
  - truth: "**{body}**, a sour man, stayed out of his body too long, and a dying poet of the {people} crept in from the cold. The uncle had to take what was left, which is the poet’s old body at **{end}**, with months to live. The lodger has made his wife happy for the first time in thirty years. There is one good body between the two of them, and no doubt at all whose it is."
    cast:
      body:
        wants: to stay until the 9th.
        secret: He knew that it was not abandoned. It was still warm, and there was a note.
      ghost:
        wants: his body, his chair and an apology.
        secret: He has looked in at the window, astrally, and heard her singing. He had not known that she could.
        says: Took your time. Is he using my razor? Is she, does she seem, never mind. Is he using my razor?
    handouts:
      clue-a:
        text: |-
          - Cord: untied, not cut
          - By: somebody shivering
          - Owner: went off shouting

          The shouting stops at **{clue}**.
        details: {trace: Mostly about the rates, remark: Computer sees both sides and prefers the other.}
      clue-b:
        text: |-
          1. Back in ten minutes, I put. Clear as day. Come back and there’s somebody in it.

          2. Three days to find another or go out like a match. Only one vacant is his. It has a cough in places I can’t find. It’s at

          {figures}

          3. Went and looked through our window. She had her hair down. She never has her h||air down||
      clue-c:
        text: I am old and I have not seen rain. My body is at {clue}. Forgive me.
    ending:
      text: The {people} lead you to their greatest poet, who has lately changed his style. He is lying in the sun, very frail, telling some disciples what is wrong with their drains. They are writing it down. He looks at {tie} for a while. “You’ve put on weight,” he says. And then, not looking, “Has she asked for me?”
      choices:
        1:
          name: Put them both back
          text: The poet dies in his own body, describing rain. The uncle comes home, and sits in his chair.
          pays: 17,000 mc. It is justice.
          costs: She stops singing. He tries asking how her day was, once, and they are both embarrassed.
          outcome: {money: 17000, dies: [ghost]}
          journal: The crew put them both back. The poet died in his own body, describing rain, and the uncle came home and sat in his chair.
          headline: Man restored to wife
          news: "{body} is himself again, thanks to {ship}, and has written to us about the state of the pavements. His wife says that she is very grateful. He has been seen at night in the garden, looking at a marrow as if it might tell him how it was done."
        2:
          name: Tell him that she has not
          text: He is quiet. Then he dictates the answers to the Inspector’s questions, so that the other fellow will pass.
          pays: His life insurance, 14,000 mc., which he says she will not be needing.
          costs: He dies among strangers, and she must never know that he did one generous thing.
          outcome: {money: 14000, dies: [ghost]}
          journal: "{tie} said that she had not asked for him. He was quiet, and then dictated the answers, so that the other fellow would pass."
          headline: No impostor after all
          news: The police have closed their case, every scout having passed. {body} got full marks, even on where he hides the sherry. There was one extra answer on his crib, brought by {ship}, for which there was no question. It was “I did, you know.”
        3:
          name: Make them share
          text: Alternate weeks. Whoever is off duty rides in the back of {tie}’s head.
          pays: Both live. The poems, with the uncle’s corrections, earn 12,000 mc.
          costs: "{tie} loses 2d6 Mentality to the commentary, and the aunt has a calendar that she tries not to look at."
          outcome: {money: 12000, mentality: 2d6}
          journal: The crew made them share the body, in alternate weeks. Whichever was off duty rode in the back of {tie}’s head.
          headline: Two men in one waistcoat
          news: The court has approved an arrangement proposed by {ship}. Mrs {wife.last} says that one of her husbands is a joy, and that the other, now that he has competition, has bought her a plant.
  - truth: "**{body}** was not robbed. He ran away. He talked a young innocent of the {people} into swapping for a weekend, cut the cord, and is living at **{end}** in a splendid body, as a prince. He left the youngster his debts, his liver and a marriage. The lodger is too honourable to tell the wife that she was deserted, and is dreadfully homesick, and is about to be executed for the theft."
    cast:
      body:
        wants: to go home, without her ever learning that she was left.
        secret: By the reckoning of the {people} he is nineteen. He thinks of her as a dear grandmother.
      ghost:
        wants: to be left alone with his six meals a day.
        secret: The prince is to be married, and has not been told what the bride does afterwards.
        says: Never seen you before. I am a native. Whistle whistle. How’s your mother?
    handouts:
      clue-a:
        text: |-
          - Cord: cut, with nail scissors
          - From: the inside
          - Owner: went off whistling

          The whistling stops at **{clue}**.
        details: {trace: A man skipping, remark: Computer thinks that the telegram was an alibi.}
      clue-b:
        text: |-
          1. Haunt here a bit, so it looks as if I tried.

          2. Lad has agreed. Told him it’s a weekend, and that the knees are meant to do that.

          3. Thirty years of her being patient at me. Well, now she can have somebody who deserves it. Off to

          {figures}

          Must remember not to write this d||own||
      clue-c:
        text: A kind man will lend me his legs. Tell my mother at {clue}. Back soon.
    ending:
      text: The heir of the {people} lies on a heap of cushions, young, glossy and magnificent, being fed. He is wearing a knotted handkerchief on his head. An old queen stands a little way off, watching him, as she has all year. “That is not my son,” she says to you quietly. “Is my son somewhere? Is anybody being kind to him?”
      choices:
        1:
          name: Drag him home
          text: The boy gets his body and his mother. The uncle gets two years, and the whole story is in the papers.
          pays: 17,000 mc., and a queen’s thanks.
          costs: The aunt learns that she was left, and that the best year of her life was a child being polite.
          outcome: {money: 17000}
          journal: The crew dragged the uncle home. The boy got his body and his mother, and the whole story was in the papers.
          headline: Husband was on holiday
          news: "{body}, fetched home by {ship}, has been convicted of leaving a body in a dangerous condition. His wife did not attend. She has had a long letter in whistles, which she is told begins “Dear Grandmother”, and has put it away somewhere."
        2:
          name: Swap them, and say that he was robbed
          text: The price of your silence is that he must go on behaving exactly as the boy did, for life.
          pays: The queen gives 13,000 mc. The uncle does the dishes, with hatred, and in time without.
          costs: The boy takes the blame, and can never visit. She is not deceived for a moment.
          outcome: {money: 13000}
          journal: The crew swapped them back, and said that the uncle had been robbed. Their price was that he go on doing the dishes.
          headline: Victim forgives all
          news: "{body} has been rescued by {ship}, and says that his ordeal has made him a nicer person. He says it through his teeth. His wife tells us that he is not as good at it as the other one, but that it is more of a compliment."
        3:
          name: Let the wedding go ahead
          text: You mention nothing. Afterwards the queen sends for the boy, old knees and all, and the aunt goes with him.
          pays: 15,000 mc. in wedding presents, for which the groom has no further use.
          costs: The bride eats the uncle. The boy is nineteen, and has a body of sixty for good.
          outcome: {money: 15000, dies: [ghost]}
          journal: The crew mentioned nothing, and the bride ate the uncle. The queen sent for her boy, and the aunt went with him.
          headline: Local man in royal banquet
          news: The crew of {ship} were guests at a wedding among the {people}, where a relative of one of them was very well received. Mrs {wife.last} has gone out to live there, as a sort of dowager, and is said to be asked about her day by the entire court.
