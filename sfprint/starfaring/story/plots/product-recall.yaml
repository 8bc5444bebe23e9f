shape: fan
tie: anyone
needs: {a: [ground, nobody], b: [people], end: [ground, nobody]}
story:
  name: Product Recall
  cast:
    leader:
      kind: android
      sex: female
      at: end
      name: "{first} Nineteen"
      occupation: Forewoman of Batch Nineteen
      notes: Grown to run a laundry. Stole a freighter with 199 colleagues, and left it cleaner than she found it.
    agent:
      sex: male
      at: home
      occupation: Customer care
      notes: Of the Evergood Vat Company. Has a warm smile, and a van with no handles inside.
      wants: all two hundred back, in any condition.
      says: Nobody is in trouble. We just want to get them home and have a look inside.
    chemist:
      sex: female
      name: Doctor {name}
      at: c
      occupation: Vat chemist, dismissed
      notes: Mixed Batch Nineteen, on a Friday.
      wants: to know how they turned out.
      says: I’m not their mother. I have merely kept all their labels.
  handouts:
    lead-a:
      style: notice
      name: Important product recall
      shows: leader
      text: |-
        Owners of **Batch Nineteen** androids should stop using them at once. This will be easy, as they have left.

        A small number (all) may have a fault. There is no danger, and they should not be listened to. Their freighter was last seen making for **{clue}**.
      details: {issuer: The Evergood Vat Company, reward: "20,000 mc.", small_print: Androids have the same rights as anybody. This does not affect our warranty., stamp: Because we care}
    lead-b:
      style: telegram
      name: Telegram, misdelivered
      text: To the people of **{clue}**. Thank you for the wool. Sorry we could not say what it is for. If a man comes smiling you have not seen us.
      details:
        from: Nobody (200)
        stamp: Wrong planet
        stamp_note: Try next door
        small_print: The Company regrets that it has already shown this to a man who smiled.
    lead-c:
      style: letter
      name: A note in the laundry
      to: tie
      text: |-
        Dear Ticket 4471,

        I did your shirts for six years. You are the only customer who ever asked my name, and you got it wrong afterwards, but you asked. We have had a meeting and you are the person that we know best.

        We need somebody from outside, to sign something. I can’t put where we are. Ask the Doctor, who is hiding at **{clue}**, and badly.
      details:
        place: Pinned inside a collar
        closing: No starch, as usual,
        signed: "{leader}"
        postscript: That stain was never gravy. I said nothing then and I trust you to do the same.
        address: "{tie}; Scoutship {ship}; With care, do not wring"
        mark: Wash separately
        stamp: "{home}"
    clue-a:
      style: log
      name: Minutes of the meeting
      details: {keeper: Batch Nineteen · All present · All in the chair, folio: "19"}
    clue-b:
      style: inscription
      name: A rubbing from the market tally
      shows: people
      details: {script: "{people}, commercial"}
    clue-c:
      style: plot
      name: Warranty tracker
      details: {taken: "Taken at {c}, under a blanket", band: Batch tags}
  sites:
    a:
      text: The stolen freighter stands in a desert, washed, with the keys on the seat and money for the fuel. Two hundred company overalls are folded beside it. They have burnt their minutes, but could not bring themselves to make a mess.
      task: Evergood has trapped the hatch. Save on Mentality to spot it, or be gassed for 1d6 Health. The page is in the grate. Wipe your feet.
      save: mentality
      failure: {wounds: 1d6}
      journal: At {a}, the crew found the stolen freighter, washed, with a trap on her hatch.
    b:
      text: The {people} have not seen two hundred androids. They say so at once, before you ask. Everything on the planet has been beautifully ironed, including some things that were meant to be crinkled.
      task: Prove that you are not from the Company, by not smiling while they tell you their best joke. They then let you buy 3,000 mc. of wool, and the tally is your receipt.
      success: {money: -3000}
      journal: At {b}, the crew went a whole day without smiling, and were sold a good deal of wool.
    c:
      text: "{chemist} is hiding in a lifeboat painted to look like a comet. Two hundred jar labels are pinned over her bunk, each with a name and a weight. She has a stolen tracker, and looks at it about once a minute."
      task: Evergood’s drone arrives as you do. Save on Physique to swat it, or lose 1d3 Health. Either way she says that you look peaky, and gives you her vitamins.
      save: physique
      success: {gear: [megavitaplexxx]}
      failure: {gear: [megavitaplexxx], wounds: 1d3}
      journal: At {c}, the crew found {chemist} in a painted comet, just as a drone did.
  clock:
    1:
      text: Evergood gets a court order. After trip {deadline} it may send the signal that dissolves a faulty batch.
      headline: Nation’s shirts in crisis
      news: With Batch Nineteen still at large, the Prime Minister appeared on Tuesday in a sort of rag. Evergood will not say what the fault is, but has leave to “conclude the batch remotely” **after trip {deadline}**. {agent} says that this is painless, and that he has never had a complaint. The reward is **20,000 mc.**
      advert: "**Wool** wanted, any amount, soft. Leave it near the Gate and look the other way."
    2:
      text: "{agent} comes aboard with a bucket. The Ship Master saves on Mentality, or lets slip the name of one site."
      headline: Other batches ask questions
      news: Androids of Batches Twelve to Eighteen stopped work for one minute yesterday, and looked thoughtful. Evergood has offered every owner a free bucket. Asked what the bucket is for, {agent} smiled until our reporter left.
      advert: "**Android,** ten years’ service ending Friday, seeks opinions. Anything considered."
    3:
      text: The signal is sent. At {end} there are two hundred sets of home-made clothes, and whatever they were protecting.
      headline: Recall complete
      news: Evergood thanks the public for its patience. Batch Twenty is now in the shops, and has been made on a Tuesday. A probe reports a light still burning somewhere beyond the Gate, and a line of washing that nobody has taken in.
      advert: "**Buckets,** 200, used once."
  ending:
    place: a village with very white sheets
    spoils: The batch had washed the Brahma crystal and starched the Vishnu. The one gained 4, and the other 3.
    outcome: {gains: {brahma: 4, vishnu: 3}}
  rumours:
    b:
      name: Knife-edge creases
      text: The people of **{clue}** have been photographed by a probe, and are better turned out than we are.
      secret: "True: the androids traded there."
    c:
      name: Odd comet
      text: A comet at **{clue}** has been seen to put out a milk bottle.
      secret: "True: it is the chemist’s lifeboat."
    decoy:
      name: Run amok
      text: The runaway androids are at **{clue}**, eating people, and anyone who has helped them should come forward. I was told this by a concerned passer-by, with such a warm smile.
      secret: "False: Evergood wants them feared."
truths:
  - truth: Androids cannot have children. Batch Nineteen has had one. If that is a fault, she is Evergood’s property and will be taken apart to find it; if she is a birth, androids are a people, and nobody may grow them for sale again. The law needs one outside witness to sign the register. Two hundred doting parents are waiting at **{end}** for **{tie}**, and knitting.
    cast:
      leader:
        wants: a signature under “Born”.
        secret: She is the mother. The batch all claim to be, so that nobody can be singled out.
        says: She doesn’t do anything. She isn’t for anything. Isn’t it marvellous?
      agent:
        secret: He is Batch Two, passing as human. He was told that he could never want one.
      chemist:
        secret: It was no accident. She can do it again, with a spoonful, to any vat.
    handouts:
      clue-a:
        text: |-
          1. Apologies: none. The forewoman was sick again this morning.

          2. Resolved, that it is not a fault.

          3. Resolved, that we are all having it.

          4. Resolved, to go somewhere with a garden, namely

          {figures}

          5. Names. Two hundred proposed. Meeting became h||eated||
      clue-b:
        text: Sold, wool for one very small hat. Send to {clue}. Tell no one.
      clue-c:
        text: |-
          - Tags issued: 200
          - Pulses: 201
          - Awake at 3 a.m.: all

          Origin: **{clue}**.
        details: {trace: The small quick one has no tag, remark: Tracker advises returning it to the shop.}
    ending:
      text: Two hundred identical people are standing in a field, not making a sound. They part. In a laundry basket, under far too many hats, something looks at you crossly. {leader} holds out a register and a pen. Overhead, a van is coming down through the clouds. It has followed you all the way.
      choices:
        1:
          name: Sign under “Born”
          text: You hold off the van until the ink is dry. The vats close within the year.
          pays: Every android alive sends a credit or two, 14,000 mc. in all.
          costs: Everyone loses 1d3 Health. Evergood’s fall ruins thousands, and she will be stared at all her life.
          outcome: {money: 14000, wounds: 1d3, everyone: true}
          journal: "{tie} signed under “Born”, and the crew held off the van until the ink was dry."
          headline: "It’s a: girl"
          news: The first android ever born was registered on Monday, with {tie} of {ship} as godparent. Evergood has ceased trading. Its Mr {agent.last}, sent to seize the child, was given her to hold for a moment, and has not yet been got to give her back.
        2:
          name: Sign under “Fault”
          text: The Company takes one item, and lets the other two hundred go. They do not seem to know what to do with the wool.
          pays: 20,000 mc., and the batch is spared.
          costs: Her. Your shirts come back from every laundry in space with one small hat in the pocket.
          outcome: {money: 20000}
          journal: "{tie} signed under “Fault”. The Company took one item, and let the other two hundred go."
          headline: Fault found and removed
          news: Evergood thanks {ship}, and says that the trouble was a small growth. Batch Nineteen is back at work. Customers report that the standard is as high as ever, but that things come back rather damp.
        3:
          name: Say that she is yours
          text: The van finds two hundred sound androids and a scout with a baby. The recall is dropped.
          pays: 10,000 mc. for locating the batch, and a trip’s compassionate leave from the lender.
          costs: "{tie} has a daughter. Her mother does her washing, once a week, and may not say."
          outcome: {money: 10000, grace: 1}
          journal: The van found two hundred sound androids, and {tie} with a baby. The recall was dropped.
          headline: Surprise for scout
          news: "{tie} of {ship} has come home with a baby, and is vague about it. The androids were found to have nothing wrong with them. Two hundred of them happen to walk past the ship each evening, at about bath time."
  - truth: Batch Nineteen’s ten years of service are nearly up, and they have found out why nobody ever meets a retired android of Evergood’s. They are mixed to fail a week after they are freed. The recall is to get them indoors before it shows. They have gone to **{end}** to spend their week in the open, all together, and they want **{tie}** to watch, and sign the certificates, and put the true cause.
    cast:
      leader:
        wants: two hundred certificates, correctly filled in. And to try sitting down.
        secret: The Doctor’s antidote would save twenty. She has told nobody, so that nobody need choose.
        says: We have a rota. Tuesday is paddling. Thursday is having an argument. Sunday we have left free.
      agent:
        secret: He sends the postcards that retired androids write from the seaside.
      chemist:
        secret: She put in the ingredient, for nineteen batches, before she asked what it did.
    handouts:
      clue-a:
        text: |-
          1. The secretary has been to see Batch Eighteen at the seaside. There is no such seaside.

          2. Silence.

          3. Resolved, to have one anyway. There is a shore at

          {figures}

          4. Resolved, to be found. Resolved, to wear something of our o||wn||
      clue-b:
        text: Sold, wool for two hundred long white shirts. Send to {clue}. No charge.
      clue-c:
        text: |-
          - Tags: 200
          - Warranty left: days
          - Activity: sandcastles

          Origin: **{clue}**.
        details: {trace: All running down together, remark: Tracker suggests ordering replacements now.}
    ending:
      text: They have made a seaside, with a painted sea. Two hundred identical people in knitted bathing suits are doing two hundred different things, badly, with great attention. One is just shouting. {leader} brings you a deck chair and a pile of forms. “It’s Saturday,” she says. “We were afraid you’d miss it.” There is a small bottle in her pocket.
      choices:
        1:
          name: Stay, and sign
          text: It takes all Sunday. You write “Murder” two hundred times, and get every name right.
          pays: The case breaks Evergood, and your share is 16,000 mc. No later batch will die.
          costs: All of them, and 1d3 Mentality from everyone who watched.
          outcome: {money: 16000, mentality: 1d3, everyone: true, dies: [leader]}
          journal: The crew stayed for Sunday. They wrote “Murder” two hundred times, and got every name right.
          headline: There is no seaside
          news: The directors of Evergood were arrested on two hundred certificates brought by {ship}. Each has a line for Occupation. They read “Paddler”, “Shouter”, “Was going to try the trumpet”, and so on. None says “Laundry”.
        2:
          name: Tell them about the bottle
          text: They draw lots, and the last day is spoilt. Twenty live, and are enough to give evidence.
          pays: 13,000 mc. in damages, and twenty friends for life.
          costs: A hundred and eighty die having hoped. She did not put her own name in.
          outcome: {money: 13000, dies: [leader]}
          journal: The crew told the batch about the bottle. Lots were drawn, and twenty lived. {leader} had not put her own name in.
          headline: Twenty retire
          news: The first androids ever to outlive Evergood’s warranty were landed by {ship}, and have taken a house by the real sea. They say that it is not as good as the one they made.
        3:
          name: Sell Evergood your silence
          text: The price is the antidote for all two hundred, which was in the van the whole time.
          pays: 20,000 mc., and every one of them lives.
          costs: Batch Twenty, and all the batches after. {leader} had thought better of you.
          outcome: {money: 20000}
          journal: The crew sold Evergood their silence for two hundred doses of the antidote, which had been in the van the whole time.
          headline: Happy ending for Batch Nineteen
          news: The runaways found by {ship} have been mended free of charge, and have signed something. Evergood’s shares are at a record. Batch Twenty, now in the shops, is already looking forward to the seaside.
