shape: fan
tie: anyone
needs: {a: [nobody], b: [ground, nobody], c: [giant], end: [nobody]}
story:
  name: The Rock That Would Rather Not
  cast:
    rock:
      kind: alien
      shape: amoeboid
      name: Gerald
      at: end
      occupation: Derbis
      notes: A rock with eyes, as big as a church. The name was given by the insurers, and has stuck.
    actuary:
      looks: [5725, 5739, 5790]
      sex: female
      at: home
      occupation: Actuary
      notes: Has predicted every Derbis collision for forty years, to two places of decimals.
      wants: the exception explained, or removed.
      secret: She has begun to hope that it gets away, and has seen a doctor about it.
      says: Every Derbis wants to hit a ship and be turned to gas. It is the one thing that I have ever been sure of.
    hunter:
      looks: [6018, 6154, 6001]
      sex: male
      name: Major {name}
      at: c
      occupation: Sportsman
      notes: Rams Derbis for pleasure, which is mutual. His ship is mostly bumper.
      wants: the only one that ever played hard to get.
      secret: It once pushed him clear of a Berserker, and he cannot forgive it.
      says: They love it, you know. That’s what spoils it. But this fellow!
  handouts:
    lead-a:
      style: deed
      name: Policy of insurance
      text: |-
        The ship is covered against being struck by **Derbis**, the rocks of Subspace, which seek their own destruction and have never been known to miss.

        **Exclusion.** One has missed. It has now swerved round fourteen ships, most lately at **{clue}**, and was seen to shut its eyes. Our tables are in ruins. We will pay **16,000 mc.** to be told why.
      details: {issuer: The Inevitable Assurance Society, preamble: Issued with foreboding upon the ship, subject: "{ship}", left: "100% expected", right: "99.99% observed", seal: Inevitable, motto: We told you so, signed: the Actuary, countersigned: the Insured or a survivor}
    lead-b:
      style: telegram
      name: Subspace telegram
      text: Had the brute cornered. Dodged me and clipped a planet of **{clue}**. Left a chip the size of a bungalow. Chip is looking at me. Tally ho.
      details:
        from: "{hunter}"
        took: "{deors}"
        stamp: Sporting rate
        small_print: "Messages travel at warp one: ten deors to the parsec."
    lead-c:
      style: letter
      name: A letter from an actuary
      to: tie
      text: |-
        Dear {tie},

        According to my tables you died four years ago, aboard the ferry *Dependable*, when a Derbis of the largest size came straight at your porthole. You will recall that it stopped. You were the first. I have always felt that you owed me an explanation.

        Witnesses say that you looked at each other for some time, and that you **did something with your hand**. It has been missing ships ever since. It is now being hunted round **{clue}**. What did you do?
      details:
        place: The Inevitable, Mortality Dept.
        closing: Yours, within the margin of error,
        signed: "{actuary}"
        postscript: Was it a wave? Please say that it was not just a wave.
        address: "The late {tie}; Scoutship {ship}; {home}"
        mark: Overdue
        stamp: "{home}"
    clue-a:
      style: plot
      name: Collision plot
      details: {taken: "Taken at {a}, braced", band: Subspace sonar}
    clue-b:
      style: inscription
      name: A rubbing from the chip
      shows: rock
      details: {script: "Derbis, scratched", remark: It was not known that they could write.}
    clue-c:
      style: log
      name: Game book
      details: {keeper: "Yacht Impact · {hunter}", folio: "903"}
  sites:
    a:
      text: Subspace here is full of skid marks. A dozen small Derbis rush at your shield, squealing with joy. One pulls up short, looks at the others going off like flashbulbs, and has to be nudged by its mother.
      task: Hold still, and let them come. Save on Mentality, or flinch, which takes 1 point off the Vishnu crystal and spoils a little one’s only day.
      save: mentality
      failure: {damage: {vishnu: 1}}
      journal: At {a}, the ship held still for a dozen small Derbis, and traced the skid marks of a large one.
    b:
      text: A chip off the old rock lies in a new crater, with one eye. It is covered in scratches, the same few lines over and over, getting neater. It would very much like you to shoot it.
      task: Take a rubbing while it tries to roll on you. Save on Physique, or lose 1d6 Health. If you pass, oblige it, and it leaves 1,500 mc. of platinum.
      save: physique
      success: {money: 1500}
      failure: {wounds: 1d6}
      journal: At {b}, the crew took a rubbing of a rock, which did its best to roll on them.
    c:
      text: "{hunter} is lying in wait behind a gas giant, disguised as a smaller and more vulnerable ship. He asks you to dinner. The walls are hung with nine hundred plaques, with nothing on them, since the trophies are hydrogen."
      task: He insists on cards. Save on Health to keep up with his port and lose only 2,000 mc.; otherwise it is 4,000 mc. He lights his cigar with the page that you want.
      save: health
      success: {money: -2000}
      failure: {money: -4000}
      journal: At {c}, the crew dined with {hunter}, and tried to keep up with his port.
  clock:
    1:
      text: Premiums double. The Society licenses the Major to settle the matter by the end of trip {deadline}.
      headline: "Rock misses: fifteenth ship"
      news: The Derbis known as Gerald has avoided a fully laden tanker, which had every right to expect it. Shares in the Inevitable fell to the floor, and missed. The Society will pay **16,000 mc.** for an explanation **by the end of trip {deadline}**, after which {hunter} will be asked to restore the average.
      advert: "**Derbis?** Dents beaten out while you shake."
    2:
      text: The Major fits a ram, and races the crew to their next site. Unless they let him win, he barges them for 1 point off the Vishnu crystal.
      headline: Major draws first gravel
      news: "{hunter} reports a glancing blow. He says that the creature could easily have finished the job itself, and had the look of wanting to, but turned its back and took it on the shoulder. Schoolchildren have started a fund. They are not sure what for."
      advert: "**Pet rocks.** Will not hurl themselves at anything. Eyes extra."
    3:
      text: The Major corners Gerald at {end}, and hits it squarely. Whatever it was keeping is lost with it.
      headline: Average restored
      news: Gerald was turned to hydrogen on Wednesday. {hunter} says that it is the only one he ever hit that did not look pleased, and he has sold his yacht. The Actuary has corrected her tables, and gone home early for the first time.
      advert: "**Plaque,** blank. Do not want it."
  ending:
    place: a quiet corner of Subspace
    spoils: "{rock} had told the crew exactly where a shield looks most inviting. They saw to the place, and the Vishnu gained 8."
    outcome: {gains: {vishnu: 8}}
  rumours:
    b:
      name: Being looked at
      text: There is a new crater on a planet of **{clue}**. The astronomer who found it says that it found her first.
      secret: "True: a chip of the Derbis lies there."
    c:
      name: Sitting duck
      text: A small, helpless ship has been limping round **{clue}** for months, crying for help in a fruity voice. It has a very large bumper.
      secret: "True: it is the Major’s hide."
    decoy:
      name: Gone to ground
      text: Gerald is at **{clue}**, and all you young people should go there at once. I had it by wire from a well-wisher, who signed off “Tally ho.”
      secret: "False: the Major wants the field to himself."
truths:
  - truth: Forty years ago **{rock}** hit a liner and, by bad luck, survived, with a lifeboat lodged in a crack. There is a child in it, in cold sleep. It thought nothing of this until **{tie}** waved at it, and it grasped that the small soft things are somebody. It longs to be hydrogen as much as any Derbis. It hides at **{end}**, refusing heaven daily, because she would go too.
    cast:
      rock:
        wants: to be relieved of her, and then to hit something.
        secret: The crack has closed. She can be got out only by breaking it slowly, which is the one death that a Derbis dreads.
        says: (It opens one eye very wide, and looks down at its own side, and back at you.)
    handouts:
      clue-a:
        text: |-
          - Approach: eager
          - Swerve: always left side away
          - In left side: one heartbeat an hour

          Went off to **{clue}**.
        details: {trace: It takes the corners gently, remark: Computer has seen people carry soup like that.}
      clue-b:
        text: Not yet. Not yet. It is asleep. Take it to {clue}. Not yet.
      clue-c:
        text: |-
          1. Offered him my bow at ten yards. He shook all over. Wanted it, the beggar. Turned away.

          2. Has a sort of window in his flank. Frost on it. Thought I saw a mitten.

          3. Did not see a mitten. Port. He lies up at

          {figures}

          It was a red mit||ten||
    ending:
      text: It sees your shield, and a shiver of pure longing goes through a million tons of rock. It backs away. Then it turns, slowly, to show you a porthole in its side, and a girl of six asleep behind the frost. A ledge of stone, which must have taken years to grow, lifts and moves from side to side. It is waving.
      choices:
        1:
          name: Chisel her out
          text: It takes nine days, and it holds still. What is left is gravel, too small for any shield to notice, and all of it awake.
          pays: 16,000 mc., and a girl who wants her mother.
          costs: It will never be hydrogen. Everyone loses 1d3 Health at the work.
          outcome: {money: 16000, wounds: 1d3, everyone: true}
          journal: The crew chiselled the girl out. It took nine days, and {rock} held still.
          headline: Girl, 46, is six
          news: A child lost with the liner *Arcadia* has been brought home by {ship}, and met by her little brother, who is a judge. She has a jar of gravel that she will not be parted from. She says that it is being very brave.
        2:
          name: Ram it, exactly right
          text: You tune the shield to take the stone and leave the boat. It comes at you like a dog let off a lead.
          pays: 16,000 mc. She is safe, and it goes up in the happiest flash ever recorded.
          costs: 6 points off the Vishnu crystal. The only Derbis that ever cared for anyone is gone.
          outcome: {money: 16000, damage: {vishnu: 6}, dies: [rock]}
          journal: The crew tuned the shield to take the stone and leave the lifeboat. {rock} came at them like a dog let off a lead.
          headline: Gerald hits ship at last
          news: The famous Derbis struck {ship} on Monday, by appointment, leaving a lifeboat and a little girl. The flash was seen from the Gate. The Actuary has entered it under Collisions, and then, in pencil, under Other.
        3:
          name: Leave her where she is safest
          text: Her cold sleep is too old to break without risk, and doctors may do better in a century. You ask it to carry on.
          pays: 10,000 mc. for the explanation, and it keeps other Derbis off you†.
          costs: A hundred more years of not yet. Her brother is eighty, and will not see her.
          outcome: {money: 10000}
          journal: The crew left the girl where she was safest, and asked {rock} to carry on for another hundred years.
          headline: Rock made legal guardian
          news: On the evidence of {ship}, the court has placed a minor in the care of a Derbis. Ships are asked to dip their shields as they pass, so as not to tempt it, and to wave.
  - truth: When **{tie}** waved at it, **{rock}** had the first second thought in the history of its kind, and it has been preaching ever since. Nine million Derbis have gathered at **{end}** to hear that existence may be worth a try. They have tried it for four years, and do not think much of it. Unless the Waver comes and tells them what it is for, they will all go and hit the Gate together.
    cast:
      rock:
        wants: the Waver to explain the Wave.
        secret: It lost its own faith a year ago, and goes on for the sake of the little ones.
        says: (Scratched on its front, for you to read.) I TOLD THEM YOU WOULD KNOW.
    handouts:
      clue-a:
        text: |-
          - Derbis passing: nine million
          - Hitting anything: none
          - Formation: pews

          All bound for **{clue}**.
        details: {trace: "One speaks, the rest rumble", remark: Computer was handed a leaflet.}
      clue-b:
        text: Why not stay a rock? Hear the good news at {clue}. The hand will come.
      clue-c:
        text: |-
          1. No sport for weeks. They just sit there, being.

          2. One asked me, by scratching, what I get out of it. Life, he meant. Said, well, ramming you chaps. Long silence.

          3. They’re getting restive. If that lot bolts it’s the Gate they’ll go for. Meeting is at

          {figures}

          What do I get out of i||t||
    ending:
      text: They are ranged in tiers, farther than the lamps can reach, and every eye is open. In the middle is a great worn boulder, with a hand carved on it. It rolls aside to leave {tie} the floor. Eighteen million eyes come round. In the front row a pebble has scratched on itself, in wobbly letters, WELL?
      choices:
        1:
          name: Tell them what it is for
          text: The player must really answer. Whatever is said, they think it over, and about half decide to stay.
          pays: 16,000 mc., and a religion.
          costs: The other half leave by way of your shield, politely, in single file, for 5 points off the Vishnu crystal.
          outcome: {money: 16000, damage: {vishnu: 5}}
          journal: "{tie} told nine million Derbis what life is for. They thought it over, and about half decided to stay."
          headline: Meaning of life given
          news: "{tie} of {ship} has told nine million rocks why they should go on, and convinced four and a half million, which philosophers call the best result to date. Our reporter was told the reason, and is thinking of trying it."
        2:
          name: Admit that it was only a wave
          text: There is a sigh like a beach. You lead them to a sun, and they go in, cheering. One stays behind.
          pays: 20,000 mc. from the insurers, for a cluster with no Derbis†.
          costs: Gerald is the last of its kind here, and still cannot bring itself to.
          outcome: {money: 20000}
          journal: "{tie} admitted that it had only been a wave. The ship led the Derbis to a sun, and all but one went in, cheering."
          headline: Subspace swept clean
          news: Premiums are down, since {ship} disposed of nine million Derbis in an afternoon. Pilots report that one is left. It keeps its distance, and lifts a sort of ledge at them, and seems to wait.
        3:
          name: Say that you will tell them next year
          text: They find that they want to know. It is the first thing that they have ever looked forward to.
          pays: 12,000 mc., and the lender dares not seize the ship for a further trip.
          costs: "{tie} must come back every year for life and put them off again. The Gate depends on it."
          outcome: {money: 12000, grace: 1}
          journal: "{tie} promised to tell the Derbis next year. It was the first thing that they had ever looked forward to."
          headline: Answer postponed
          news: The Derbis have agreed to exist for twelve more months, pending a statement from {tie} of {ship}. The Actuary, asked whether anybody could really go on living on such a basis, said that in her experience it was the usual one.
