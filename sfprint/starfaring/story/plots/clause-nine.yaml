shape: fan
tie: human
needs: {a: [people], b: [ground, nobody], end: [moon, nobody]}
story:
  name: The Tune of Clause Nine
  cast:
    singer:
      kind: shell
      sex: female
      at: end
      occupation: The Remembrancer
      notes: A shell person, aged 240. Steel, about knee high, contralto. Apt to apologise.
      says: You mustn’t rescue me. But do take your coats off.
    aunt:
      looks: [5167, 5007, 5004, 5009, 5036]
      sex: female
      kin: true
      at: home
      occupation: Debtor, and aunt to {tie}
      notes: Captain of the *Second Helping*, which has not flown for years and sleeps eleven.
      wants: to keep the ship, where eleven people live.
      secret: She knows what winning needs, and cannot sleep.
      says: I don’t wish her any harm. I only wish it would hurry up.
    bailiff:
      kind: robot
      name: Bailiff {name}
      at: home
      occupation: Server of writs
      notes: Serves writs for {lender}. Squeaks a little on stairs.
      wants: the Remembrancer, alive and signed for.
      secret: His own body is pledged under Clause Nine.
      says: I am sorry to say that I am very good at this.
    clerk:
      kind: alien
      local: true
      at: a
      occupation: Clerk of Forgetting
      notes: Keeps the list of what the {people} have agreed to forget, and consults it daily.
      wants: her back, officially so as to forget her properly.
      secret: Knows that a Kthulhu can eat one chosen memory†.
      says: Nobody fell from the sky. (Two hours pass.) How is she?
  handouts:
    lead-a:
      style: deed
      name: Deed of loan
      text: |-
        > 1: The Len-der lends, the Cap-tain owes, as all these stamps have thun-dered.
        > 2–8: Pay half by three trips, all by five, how-ev-er you have blun-dered.
        > 9: (hummed) And if you don’t, we take the ship, and all that is with-in her.

        **Endorsement.** The Borrower shall report any sight of our cutter *Due Diligence*, mislaid 27 years ago with one fitting. She filed a course for **{clue}**, and left the rest of the form blank. The fitting may claim to be a person.
      details:
        issuer: "{Lender} · {home}"
        preamble: Sung before witnesses, as the law requires, upon the ship
        subject: "{ship}"
        left: "{borrowed} mc. lent"
        right: "{owed} mc. owed"
        seal: Loans and liens
        motto: We remember
        signed: for the Lender
        countersigned: the Captain signs here, and then sings
    lead-b:
      style: telegram
      name: Subspace telegram
      text: To anybody. Cutter down and burning at **{clue}**. Passenger waiting elsewhere for a pump. Position in log. Am sitting on log. Tell her I was on my way. Tull
      details:
        from: (garbled)
        sent: 27 years ago
        took: "{deors}"
        stamp: Delayed 27 years
        stamp_note: Gate was shut
        small_print: "All messages travel at warp one: ten deors to the parsec. The Company is not liable for delay, grief or spelling."
    lead-c:
      style: letter
      name: A letter from an aunt
      to: tie
      text: |-
        My dear,

        You will see in the paper that I have been rude to a judge. They came for the ship, so I said sing it then, and they couldn’t! But they think somebody out your way can. Your cousin, who mops at the Gate, says a probe heard humming at **{clue}**. If nobody sings we keep our home, all eleven of us. I’m told she is old, and not well. So all you would really have to do is ~~leave her~~

        No. I have tried writing it and it looks bad.
      details:
        place: Aboard the Second Helping, very late
        closing: Your loving aunt,
        signed: "{aunt.first}"
        postscript: Have you resigned yet? Wear a vest.
        address: "{tie}; Scoutship {ship}; The Docks (the cheap end); {home}"
        mark: Private
        stamp: "{home}"
    clue-a:
      style: inscription
      name: A rubbing from a monument
      shows: people
      text: We forget the singer. She went to {clue}. We do not miss her.
      details: {script: "{people}, monumental"}
    clue-b:
      style: log
      name: Pilot’s log
      details: {keeper: Cutter Due Diligence · O. Tull · Write firmly, folio: "114"}
    clue-c:
      style: plot
      name: Sensor plot
      text: |-
        - Source: one voice, humming
        - Words: “Good night, Osip.”
        - Reply: none

        Origin: **{clue}**.
      details:
        taken: Taken at {c}, all engines off
        band: Radio band
        trace: Four notes, then she stops herself
        remark: Computer would like a moment.
  sites:
    a:
      text: She came to ask the {people} how to forget, and found that it is done by vote. They have since voted on her. {clerk} shows you the large stone that reminds them.
      task: Not a pebble may leave, so take a rubbing. Save on Physique to climb up, or fall for 1d3 Health and buy one at the kiosk for 1,000 mc.
      save: physique
      failure: {money: -1000, wounds: 1d3}
      journal: At {a}, the crew took a rubbing of the stone that reminds the {people} whom they have forgotten.
    b:
      text: The cutter *Due Diligence* lies burnt out on a bare plain. Her pilot, Osip Tull, is still in his seat, sitting on the log to keep the fire off it.
      task: Lift him out and bury him, which takes 2 turns. Somebody should say a few words. The page is where he sat, and hardly singed in the middle.
      success: {turns: 2}
      journal: At {b}, the crew buried Osip Tull, who had been sitting on his log for 27 years.
    c:
      text: "With everything switched off, one needle lifts. The radio of her years alone is only now going by: four notes, over and over, and then a good night to somebody who does not answer."
      task: Sit dark and listen. Save on Mentality to write down the four notes, for which the lender pays 1,000 mc., or go about humming them.
      save: mentality
      success: {money: 1000}
      journal: At {c}, the ship sat dark while four notes went by, and a good night.
  clock:
    1:
      text: The court gives the lender until the end of trip {deadline} to produce her. The paper prints the reward, 20,000 mc.
      headline: "Court to lender: sing it"
      news: |-
        Uproar in court, where Captain {aunt} answered a writ of seizure by asking to hear Clause Nine. Under an Act that nobody has troubled to repeal, a clause that cannot be sung is void.

        Counsel for {lender} hummed for eleven minutes before the judge recognised a song about a goat. He then admitted that only the Remembrancer ever knew the tune, and that she has been “away from her desk” for 27 years. He has **until the end of trip {deadline}** to produce her, and offers **20,000 mc.**
      advert: "**Memory trouble?** I met a Kthulhu and have not thought of my first husband since, if any. Ask for Dot."
    2:
      text: "{bailiff} is waiting at the crew’s next site, and offers 1,000 mc. for a look at each clue. If he sees two, he reaches the ending with them."
      headline: Bailiff oiled for travel
      news: "{bailiff} passed the Gate on Tuesday with a writ, a tuning fork and a crate marked This Way Up. Thirty-one ships now hang on the missing tune. Their owners saw him off in silence, which several had been practising."
      advert: "**Pump** for shell person, old pattern. Ordered by wire 27 years ago; wire came Tuesday. Gift-wrapped, as asked. Fitted only at our works."
    3:
      text: The Bailiff reaches {end} and brings her home in a crate. Thirty-one ships are seized, and nobody is paid.
      headline: Clause Nine heard at last
      news: The Remembrancer was unpacked in open court yesterday, and asked for the first verse and no more. It is a pretty tune. Thirty-one ships were seized before lunch, and the ushers have been asked to stop whistling it.
      advert: "**Room wanted** for eleven people and a good table. Apply Second Helping, today."
  ending:
    place: a moon with a view
    spoils: The cutter’s spare crystal had been holding down the tablecloth, and she would not hear of its being left. It added 5 to the Brahma.
    outcome: {gains: {brahma: 5}}
    text: A steel flask stands on a folding table, facing the sunset. Beside it is a chair, dusted daily for 27 years by a small mechanical arm. Something inside the flask ticks, misses, and ticks. “It can only be mended on {home},” she says, “where they will ask me to sing. Did Osip send you?”
  rumours:
    b:
      name: Nobody’s wreck
      text: Something is glinting beside **{clue}**. The lender says that it has lost no ship there, that it never had such a ship, and that it would like the ship back.
      secret: "True: it is the cutter."
    a:
      name: Not remembering
      text: The people of **{clue}** put up monuments to things that they have forgotten. A probe says that the newest is to a contralto.
      secret: "True: she called there."
    c:
      name: Four notes
      text: The Gate’s wireless operator has had a tune on the brain ever since he pointed the aerial at **{clue}**. He only has the beginning.
      secret: "True: her radio is passing there."
    decoy:
      name: A sure thing
      text: The missing singer is at **{clue}**. I have this from a very polite stranger, who stood a round, drank nothing and squeaked a little on the stairs.
      secret: "False: the Bailiff spread it, to get there first."
truths:
  - truth: On {home} a clause that nobody can sing is void, and only **{singer}** knows the tune of the one that seizes ships. Sick of singing people out of their homes, she fled through the Gate at its trial opening, and the lender has been humming ever since. Now she sits at **{end}** with a failing pump, believing that her pilot, who died fetching a spare, deserted her.
    cast:
      singer:
        wants: to hurt nobody else, and to know why Osip left.
        secret: She is terrified of dying, and under oath she will sing.
    handouts:
      clue-b:
        text: |-
          209. Set her down on a moon with a view. She says her pump has years in it and not to fuss. Going for a spare anyway. Didn’t say so. It’s to be a surprise.

          211. Keep singing my half. Sounds thin.

          212. Slish. Down hard. Legs no good. Whoever you are, tell her I didn’t run. She is at

          {figures}

          She will say she doesn’t want fetching. She always says th||at||
        secret: It also proves that he meant to come back.
    ending:
      choices:
        1:
          name: Bring her home
          text: She is mended, sworn in, and sings it beautifully, with her speaker turned to the wall.
          pays: 20,000 mc. She lives for centuries, and writes at New Year.
          costs: Thirty-one ships are seized, the aunt’s first, and {tie} has a letter to answer.
          outcome: {money: 20000}
          journal: The crew brought {singer} home. She was mended, sworn in, and sang it beautifully, with her speaker turned to the wall.
          headline: Scouts find the tune
          news: The Remembrancer is home, thanks to {ship}, and Clause Nine is law. Thirty-one families are looking for lodgings. She was asked for an encore, and pretended to be switched off.
        2:
          name: Leave her
          text: It is what she asks for, not very convincingly. The pump stops before the court sits.
          pays: The clause lapses. Drafting another takes two trips, by which every date on your loan is put off.
          costs: Her life, and somebody must lie to the Bailiff.
          outcome: {grace: 2, dies: [singer]}
          journal: The crew left {singer} on her moon, as she had asked, not very convincingly. The pump stopped before the court sat.
          headline: "Clause Nine: void"
          news: No singer having been produced, thirty-one ships stay with their owners, who danced on the docks until dawn. The crew of {ship} say that they found nothing, and did not dance.
        3:
          name: Feed the tune to a Kthulhu
          text: Osip sang the harmony, so her memory of him goes too. She agrees only while she thinks that he deserted her.
          pays: She is mended, and the clause lapses for a trip. The debtors pass a hat, for 8,000 mc.
          costs: Everyone loses 1d6 Mentality. She never learns that he was on his way, or who the chair was for.
          outcome: {money: 8000, grace: 1, mentality: 1d6, everyone: true}
          journal: The crew took {singer} to a Kthulhu, which ate the tune, and Osip with it. Nobody told her that he had been on his way.
          headline: Remembrancer forgets
          news: Produced in court at last, the Remembrancer said that it had quite gone, and was it important? The clause is void. She has asked for a chair to be put beside her, and cannot say why.
  - truth: On {home} a loan must be sung, and only **{singer}** knows the tune of the clause that seizes ships. She also knows its second verse, which forgives any debt borne in good faith. When she proposed to sing that too, the lender paid her pilot to maroon her at **{end}**. He turned back, and died on the way. Now it needs her for one verse, and has a switch ready for the next.
    cast:
      singer:
        wants: to get to the end of the song, just once.
        secret: Mended, she would live. Unmended, she has one performance left, and no switch can stop it.
      bailiff:
        wants: the Remembrancer, mended and fitted with a switch.
        secret: He carried Tull’s money, and has kept the receipt in his head for 27 years.
    handouts:
      clue-b:
        text: |-
          209. Left her on a moon, as paid. Said I was going for a pump. She thanked me.

          210. She sang me the second verse on the way out. No wonder they want her lost.

          211. Can’t spend it. Turning round. Will get the damn pump.

          212. Slish. Serves me right. She is at

          {figures}

          Do not let them mend her. They will fit a sw||itch||
        secret: It also proves that the lender paid him.
    ending:
      choices:
        1:
          name: Hand her over
          text: She is mended. In court she sings the first verse, draws breath, and clicks.
          pays: 20,000 mc., promptly, with a form promising not to hum.
          costs: Thirty-one ships are seized, the aunt’s first. The singer lives for centuries, one verse long.
          outcome: {money: 20000}
          journal: The crew handed over {singer}, who was mended. In court she sang the first verse, drew breath, and clicked.
          headline: Clause Nine upheld
          news: The Remembrancer, found by {ship}, sang yesterday and stopped rather suddenly. Thirty-one ships are forfeit. Counsel says that the song always did end on the word “However”.
        2:
          name: Smuggle her in unmended
          text: She comes to court in a hatbox and sings both verses, with the pump missing every third beat.
          pays: Old debts are forgiven, and 15,000 mc. of yours.
          costs: She holds the last note as long as she can, and that is the end of her.
          outcome: {debt: -15000, dies: [singer]}
          journal: The crew took {singer} to court in a hatbox. She sang both verses, and held the last note as long as she could.
          headline: "Clause Nine: there is more"
          news: A hatbox left in court by the crew of {ship} turned out to know a second verse. Every old debt on {home} is cancelled. The singer did not take her bow, and the court stood for some time, waiting.
        3:
          name: Learn it yourselves
          text: She teaches it to {tie}, who cannot sing. It is hearsay, but the lender would rather settle than hear it.
          pays: 8,000 mc., a pump with no switch, and the aunt keeps her ship.
          costs: The other thirty ships go, and their owners know who settled.
          outcome: {money: 8000}
          journal: "{singer} taught the second verse to {tie}, who could not sing. The lender settled sooner than hear it."
          headline: One ship spared
          news: The case of the *Second Helping* was dropped yesterday after {tie} was heard clearing a throat in the corridor. Thirty other writs stand. The family has been asked to drink elsewhere.
