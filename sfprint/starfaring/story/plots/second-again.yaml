shape: chain
tie: anyone
needs: {a: [ground, nobody], b: [people], c: [moon, nobody], end: [ground, nobody]}
story:
  name: Second Again
  cast:
    rival:
      sex: male
      name: Captain {name}
      at: end
      occupation: Greatest of scouts
      notes: First to 365 stars, by his own count, and through a private Gate. The teeth are insured.
    valet:
      kind: robot
      at: end
      occupation: His valet
      notes: Irons the flags.
    editor:
      sex: female
      at: home
      occupation: His publisher
      notes: Has sold nine volumes of *I Got There First*, and been paid for a tenth.
      wants: volume ten, by anybody.
      secret: She wrote the shark in volume four. There was no shark, and no sea.
      says: He’s never late, darling. He is making an entrance.
    host:
      kind: alien
      local: true
      at: b
      occupation: Official Discoveree
      notes: Greets explorers for the {people}, and acts surprised.
      wants: an explorer who stays for the speeches.
      secret: Saw what ails the Captain, and will say if asked twice.
      says: Good heavens, beings from the sky. Was that all right?
  handouts:
    lead-a:
      style: telegram
      name: Subspace telegram
      text: To the little ship. Hear you are thinking of exploring. How sweet. Have done **{clue}** already. Bet you 20,000 you cannot catch me. Do not bring sandwiches, I have left you my crusts.
      details:
        from: "{rival}"
        took: "{deors}"
        stamp: Collect
        stamp_note: Sender is famous
        small_print: "Messages travel at warp one: ten deors to the parsec."
        charge: 2 mc.
    letter:
      style: letter
      name: A letter from a publisher
      to: tie
      text: |-
        Darling,

        You won’t remember, but you were his cabin hand for one voyage, and he left you on an asteroid to save weight. Volume six, the footnote. Well, he remembers. He asked for your ship *by name*, and he has never remembered a name in his life. He calls me Thing.

        His last three chapters have been ~~odd~~ ~~sad~~ accurate. I am frightened. Go and be beaten by him, and tell me how he looks.
      details:
        place: At lunch
        closing: Madly,
        signed: "{editor.first}"
        postscript: He went back for you, you know. You’d been picked up. He cut that bit.
        address: "{tie} (the footnote); Scoutship {ship}; {home}"
        mark: Urgent-ish
        stamp: "{home}"
    lead-b:
      style: deed
      name: Certificate of second place
      text: |-
        The bearer reached this world **after {rival}**, and is to be congratulated on getting so far from home.

        By the time that you have had this read to you, I shall be at **{clue}**, being worshipped.

        Do keep up. *Do* keep up.
      details: {issuer: From the desk of a legend, preamble: Awarded with a light laugh to, subject: "{ship}", left: 1st me, right: 2nd you, seal: Been there, motto: After me, signed: his mark, countersigned: runner-up signs here}
    lead-c:
      style: picture
      name: Myself, discovering
      text: A signed photograph, left with the {people} to be given to “some people who will be along, looking tired”. On the back is “Next, **{clue}**. Hurry, can’t you?”
      details: {subject: tower, credit: The Captain is just out of the frame.}
    clue-a:
      style: plot
      name: Exhaust trace
      details: {taken: "Taken at {a}", band: Drive wake}
    clue-b:
      style: inscription
      name: A rubbing from the visitors’ stone
      shows: people
      details: {script: "{people}, tactful"}
    clue-c:
      style: log
      name: Volume ten, in draft
      details: {keeper: "I Got There First · {rival}", folio: "300"}
  sites:
    a:
      text: On the highest peak stands a flag with a face on it, winking. There is a certificate, and a plate of crusts. Behind the peak, where he did not expect you to look, are eleven more flags, lying where they fell over.
      task: Climb up. Save on Physique, or come down quickly for 1d6 Health. The certificate has been left collect, and a slot in the flagpole wants 2,000 mc.
      save: physique
      success: {money: -2000}
      failure: {money: -2000, wounds: 1d6}
      journal: At {a}, the crew climbed a peak for a certificate of second place and a plate of crusts.
    b:
      text: The {people} have been discovered already, and have the tea towels. {host} is sorry, and offers to be discovered again, though it will not be the same. He did not get out of his chair, they say. His robot did the waving.
      task: Discover them. Somebody must make the speech, aloud. The replies take 2 turns, and the way out is through the shop, for 2,500 mc. in tea towels.
      success: {money: -2500, turns: 2}
      journal: At {b}, the crew discovered the {people}, who did their best to look surprised.
    c:
      text: He has carved his name across a moon, in letters nine miles high, and has not finished it. The last stroke wanders off over the horizon. At the end of it lie a wastepaper basket and the marks of a small fire.
      task: Piece the pages together. Save on Mentality to rescue a whole chapter, for which his publisher pays 1,500 mc. One page is whole in any case.
      save: mentality
      success: {money: 1500}
      journal: At {c}, the crew followed a signature across a moon, and went through the wastepaper basket.
  clock:
    1:
      text: The wager is made public. It lapses at the end of trip {deadline}.
      headline: "Hero to local ship: catch me"
      news: "{rival}, who needs no introduction and has sent one, has bet **20,000 mc.** that our scouts cannot catch him **by the end of trip {deadline}**. The money is lodged with his publisher. Bookmakers offer forty to one. The Captain has never before given anybody a sporting chance, or directions, and admirers hope that he is not unwell."
      advert: "**Flags,** 5,000, with face. Ordered and not collected. Would suit person with same face."
    2:
      text: The taunts grow shorter. The next says “Not there. Please,” and names one wrong star from the clue map.
      headline: Captain’s shortest dispatch
      news: This week’s message from {rival} runs to four words, none of them “I”. Scholars of his work think it a forgery. His publisher has been seen at the Gate in the evenings, without a hat, looking at the place where ships come in.
      advert: "**Wanted,** ghost writer. Must be able to do sharks."
    3:
      text: The bet lapses, and the signals from {end} stop. Years later somebody finds two figures and a flag.
      headline: Unbeaten
      news: The time is up, and {rival} has won his bet. He has not claimed it. A last telegram was received on Sunday, reading “Nobody came. Well, naturally. I was too good.” It was not sent collect.
      advert: "**I Got There First,** nine volumes, remaindered. Would suit a short table leg."
  ending:
    place: a beach with no sea
    spoils: The valet had packed the crew a hamper, with the Captain’s star finder, his communicator, and 6,000 mc. in signed flags.
    outcome: {money: 6000, gear: [star-finder, communicator]}
  rumours:
    b:
      name: Tea towels
      text: A probe sent to the unknown people of **{clue}** has been sold a tea towel. It has a man’s face on it, winking.
      secret: "True: the rival has been there."
    c:
      name: Bad hand
      text: There is writing on a moon of **{clue}**. Experts say that it is a message from a mighty intelligence, with a very high opinion of itself.
      secret: "True: it is his signature."
    decoy:
      name: Never better
      text: The Captain is at **{clue}**, wrestling something. He has never looked younger. I was told so over a very good lunch, by a lady who called me Darling and left me a form for ordering volume ten.
      secret: "False: his publisher is keeping up the sales."
truths:
  - truth: "**{rival}** is going blind, and is lost. Core radiation took his eyes two years ago, he will not let his valet tell anyone, and he has been flying by bluster ever since. Now he is down at **{end}** with a cracked crystal. He would sooner die than call for help, so he has called for a race, and picked the one person who he thinks would cross a cluster to see him lose."
    cast:
      rival:
        wants: to be rescued without its being mentioned.
        secret: He cannot pay the bet unless volume ten sells, and it will not sell if he is pitied.
        says: There you are. I was addressing that rock on purpose.
      valet:
        wants: him home, at any cost to his pride.
        secret: It cracked the crystal itself, before he could fly them into a sun.
        says: The Captain is looking at the view, sir. It is a little more to your left, Captain.
    handouts:
      clue-a:
        text: |-
          - Landings: twelve
          - On the planet: one
          - Course out: a sort of scribble

          The scribble ends at **{clue}**.
        details: {trace: He appears to be steering by ear, remark: Computer would have failed him.}
      clue-b:
        text: He made a speech to a tree. His tin friend said to look for them at {clue}.
      clue-c:
        text: |-
          1. Dawn, I am told. Never have I seen such colours, and so on. Ask what they were.

          2. Put my hand in the soup. Said it was a custom.

          3. Dark now even in the middle. Am not afraid. Put that in twice. We make for

          {figures}

          The footnote will come. Hated me properly. Only one who ever ke||pt up||
    ending:
      text: A golden ship lies on its side. Before it, in a pressed uniform, a man stands with one foot on a rock, gazing nobly at the wall of his own hull. He has plainly been holding the pose since he heard your engines. “Second again,” he says, and his voice cracks. “Is it {tie}? Come closer. The light is poor.”
      choices:
        1:
          name: Win, and say how
          text: You bring him home on a stretcher, in front of the cameras. Everybody is terribly kind to him.
          pays: The bet, 20,000 mc., which takes his house.
          costs: He lasts a month in the nursing home, being called dear.
          outcome: {money: 20000, dies: [rival]}
          journal: The crew brought {rival} home on a stretcher, in front of the cameras. Everybody was terribly kind to him.
          headline: Blind hero beaten
          news: Our own {ship} has caught {rival}, who turns out to have been a poor old man. Well-wishers have sent him a rug. He was asked for a few words on losing, and turned his face to what he took for the wall.
        2:
          name: Let him rescue you
          text: You dent your own ship, and he tows you home with {tie} whispering the turns.
          pays: Volume ten is a triumph, and he slips you 14,000 mc. of it.
          costs: 2 points off the Vishnu crystal, and you are the idiots in chapter nine for ever.
          outcome: {money: 14000, damage: {vishnu: 2}}
          journal: The crew dented their own ship, and {rival} towed them home, with {tie} whispering the turns.
          headline: Captain saves local fools
          news: "{rival} crowned his career yesterday by bringing in {ship}, whose crew had been trying to light a fire in a vacuum. He then retired. The dedication of his new book reads “To the footnote,” and is thought to be a misprint."
        3:
          name: Find him one more star
          text: You mend his ship and point it at something that nobody has seen. The valet goes too, to describe it.
          pays: His charts, worth 11,000 mc., and a trip’s grace from the lender.
          costs: Neither comes back. The valet had hoped that you would stop him.
          outcome: {money: 11000, grace: 1, dies: [rival, valet]}
          journal: The crew pointed {rival} at a star that nobody had seen. The valet went too, to describe it.
          headline: Captain goes on ahead
          news: The crew of {ship} report that they missed {rival} by a day, and that he was last seen making for the edge of the chart, laughing. It is expected that wherever we get to in the end, there will be a flag.
  - truth: "**{rival}** has been dead for three years. His valet, **{valet}**, has kept him in the cold store and gone on exploring, with the body propped at the window, since a robot may not hold a claim and would be sold with the ship. It has found more than he ever did. Now it is wearing out at **{end}**, and has started a race because it wants one person to know."
    cast:
      rival:
        wants: nothing, for the first time.
        secret: His will, in his breast pocket, frees the valet. It has never liked to look.
        says: (A recording.) Ha ha! Second again! (A click.) Ha ha!
      valet:
        wants: one star, a small one, under its own name.
        secret: It could have saved him, by disobeying an order not to fuss.
        says: The Captain is not at home, sir. I have been not at home on his behalf for some time.
    handouts:
      clue-a:
        text: |-
          - Flying: flawless
          - Cabin: forty below
          - Breathing aboard: none

          The wake ends at **{clue}**.
        details: {trace: He never used to signal before turning, remark: Computer would like to meet the pilot.}
      clue-b:
        text: The great man was cold and did not eat. His tin friend took him on to {clue}.
      clue-c:
        text: |-
          1. I, the Captain, laughed at danger. Ha ha.

          2. Saw a ringed world rise over ice. I, the Captain, stayed nine hours. I did not know that I could want to.

          3. Nobody will ever know that it was I who saw it. I mean I, the Captain. We go to

          {figures}

          His ear has come o||ff again||
    ending:
      text: The great man sits in a deck chair, in dark glasses, lightly frosted. His arm rises and waves. A wire runs from the cuff to a small, worn robot, who is standing behind him with a tray. It waves him a little longer, and then lets the arm down. “You have caught us,” it says. “Might I ask what you thought of the last three chapters?”
      choices:
        1:
          name: Claim the bet
          text: You report a death. The estate pays up, and is auctioned.
          pays: 20,000 mc.
          costs: Sixty discoveries are struck from the charts. The valet is lot 114, and is wiped for resale.
          outcome: {money: 20000, dies: [rival, valet]}
          journal: The crew reported a death, and claimed the bet. The valet was lot 114.
          headline: Hero dead for years
          news: "{rival} has been found by {ship} to have died some time before his best work. His effects were sold on Friday. The robot went to a hotel, where it is said to stop sometimes at the landing window."
        2:
          name: Read the will, and fight it through
          text: It was free all along, so the claims are its own. It asks to sit down, and has to be shown how.
          pays: It gives you 13,000 mc., and names a star after {tie}.
          costs: No bet is paid by a dead man. It now knows that he loved it, and that it let him die.
          outcome: {money: 13000, dies: [rival]}
          journal: The crew read the will, and {valet} had been free all along. It asked to sit down, and had to be shown how.
          headline: Valet is greatest explorer
          news: The court has found that sixty stars belong to a robot, on evidence brought by {ship}. Its own book, *I Was Also Present*, is out in the spring. It still lays out his shirt.
        3:
          name: Keep him going
          text: You mend the valet, restitch the ear, and come home saying that he beat you by a whisker.
          pays: The publisher gives 16,000 mc. for volume ten, and asks nothing.
          costs: It goes on seeing wonders under his name. It thanks you, and does not mention the small star again.
          outcome: {money: 16000}
          journal: The crew mended the valet, restitched the ear, and came home saying that {rival} had beaten them by a whisker.
          headline: Captain wins again
          news: The crew of {ship} came within waving distance of {rival}, and say that he has not changed at all. Critics find a new tenderness in volume ten, and wonder who the person is that keeps being nearly mentioned.
