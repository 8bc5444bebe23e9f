shape: fork
tie: human
needs: {a: [nobody], b: [ground, nobody], c: [people], end: [nobody]}
story:
  name: Somebody Else’s Kitchen
  cast:
    father:
      looks: [2917, 2906, 3006, 2987, 2940, 2955]
      sex: male
      kin: true
      at: home
      occupation: Father to {tie}
      notes: Once a Gate engineer. Met a Kthulhu twelve years ago, and has been pleasant and empty ever since.
      says: How nice. Are you somebody’s child? They must be very proud.
    nurse:
      kind: android
      sex: female
      name: Sister {name}
      at: home
      occupation: Ward sister
      notes: Runs the ward for those whom Kthulhus have been at. Androids do not dream, so she takes notes.
      wants: one patient, once, to walk out.
      secret: She loves him as he is, and would not care for the man he was.
      says: He has a good appetite, and no idea. I have known worse lives.
    sleeper:
      kind: alien
      local: true
      at: c
      occupation: Professional dreamer
      notes: Sleeps on behalf of the {people}, and reports.
      wants: to know what a colander is. It has become a religious question.
      secret: Has been leaving the dream’s back door open, and something has been getting nearer to it.
      says: We have all been in your kitchen. We are sorry about the mat.
    kthulhu:
      kind: alien
      shape: amoeboid
      name: The Guest
      at: end
      occupation: Kthulhu
      notes: A Kthulhu. It is wearing, as nearly as it can, an apron.
  handouts:
    lead-a:
      style: notice
      name: Have you had the dream?
      shows: nurse
      text: |-
        Yellow curtains. A cake in the oven. A man with his back to you, about to turn round. **One citizen in three** now dreams this nightly, and wakes just too soon.

        Sleepwalkers all face the same way. Their lines cross at **{clue}**.

        The Ministry will pay to have it stopped, or at least to know about the cake.
      details: {issuer: Ministry of Rest, reward: "18,000 mc.", small_print: Do not operate a Star Gate while dreaming., stamp: Wake up}
    letter:
      style: letter
      name: A letter from the ward
      to: tie
      text: |-
        Dear {tie},

        Your father is well, and enjoyed your visit, and asked afterwards who you were. I am writing because he is the only person on the ward who is *not* having the dream.

        I showed him the picture of it from the paper. He said, “That drawer sticks.” It is the first thing that he has known in twelve years. So I looked in your file, at the photograph of your tenth birthday. I expect that you had noticed the curtains, and not liked to say.
      details:
        place: Ward Six, night shift
        closing: Yours sincerely,
        signed: "{nurse}"
        postscript: He was called to the Gate that afternoon, wasn’t he? Before it was out of the oven.
        address: "{tie}; Scoutship {ship}; {home}"
        mark: Next of kin
        stamp: "{home}"
    lead-b:
      style: picture
      name: The view from the window
      text: Photographed over the sink, in a kitchen that was not there. It should be a back garden. It is a wrecked repair boat, under the light of **{clue}**.
      details: {subject: wreck, credit: The film also shows your own thumb as a child’s.}
    lead-c:
      style: letter
      name: A note under a magnet
      text: |-
        To whoever lives here,

        We keep finding ourselves in your room at night. We have touched nothing, except once the bowl. We live at **{clue}**, and would be glad if you could call and explain, as our children have begun asking for cake and we do not know what to tell them.
      details: {place: On the icebox door, closing: "Your neighbours,", signed: "the {people}", address: The Occupier; The Kitchen, postscript: Something is burning.}
    clue-a:
      style: plot
      name: Sensor plot
      details: {taken: "Taken at {a}, in Subspace", band: Psi band}
    clue-b:
      style: log
      name: Engineer’s job book
      details: {keeper: "Gate repair boat 4 · {father}", folio: "88"}
    clue-c:
      style: inscription
      name: A rubbing from the dreamer’s bed
      shows: people
      details: {script: "{people}, written asleep"}
  sites:
    a:
      text: The airlock opens on a kitchen. It is all there, yellow curtains and all, hanging in Subspace with nothing round it. Everything is slightly too big, as it would be if you were ten. The labels on the jars are only scribble.
      task: Do not open the oven. Whoever is nearest saves on Mentality, or opens it, and loses 1d3 Mentality. It was not done yet.
      save: mentality
      failure: {mentality: 1d3}
      journal: At {a}, the airlock opened on a kitchen with yellow curtains, and it was very hard not to open the oven.
    b:
      text: A Gate repair boat lies where Subspace spat it out. Its pilot was picked up years ago, smiling. On the seat are a job book, and a parcel with a ten on it. The hull is dented all over, as by something trying to be gentle.
      task: Nothing here is dangerous. Decide who is to give {tie} the parcel, and watch it being opened. It holds a toy scoutship, very like yours.
      journal: At {b}, the crew found a repair boat, and a parcel for {tie} that was twelve years late.
    c:
      text: The {people} have built the kitchen, full size, as a temple, and have got the taps wrong. {sleeper} lies in state on the table. A crowd has gathered to hear you explain the colander.
      task: Explain it, aloud, without using your hands. Save on Mentality for 1,000 mc. in offerings, or start a schism, and spend 3,000 mc. on a colander for each side.
      save: mentality
      success: {money: 1000}
      failure: {money: -3000}
      journal: At {c}, the crew were called upon to explain a colander to the {people}.
  clock:
    1:
      text: Two in three now have the dream. The Ministry hires telepaths to hate it to death, after trip {deadline}.
      headline: "Nation asks: is it done yet?"
      news: The dream has reached the Cabinet, which met on Monday in its dressing gowns. The man at the stove has now turned far enough to show an ear. Forty telepaths with grievances have been engaged to find the source and loathe it, and will set out **after trip {deadline}**. Until then the Ministry’s **18,000 mc.** may be had by anyone who is awake.
      advert: "**Yellow curtains** bought, burnt, or talked about."
    2:
      text: People begin to stay asleep. Each of the crew saves on Mentality, or cannot be woken until the first star, and smells of chocolate.
      headline: Three hundred will not get up
      news: Doctors say that the sleepers are in no distress, and are only waiting to be offered a slice. The trams are running on Sundays only. In Ward Six a patient who has not asked for anything in twelve years has asked whether somebody could turn the oven down.
      advert: "**Coffee.** Any price. Any condition. Will collect."
    3:
      text: The telepaths reach {end} and kill what is there. The dream stops, and {father} dies the same night.
      headline: A good night’s sleep
      news: Nobody dreamed of anything on Thursday. The telepaths report that the creature did not defend itself, having something in its hands. Many citizens say that they feel much better, and keep going into the kitchen and standing there.
      advert: "**Candles,** ten, never lit."
  ending:
    place: a warm patch of Subspace
    spoils: At the back of the drawer that sticks was a Gate engineer’s spare crystal, and it was real. It added 7 to the Brahma.
    outcome: {gains: {brahma: 7}}
    text: You are ten. The curtains are yellow, the drawer sticks, and there is a man at the stove with his back to you. He has slightly too many arms, and is keeping most of them out of sight. The timer rings. He stands quite still. “I have never got further than this,” he says. “I don’t know what his face does next.”
  rumours:
    b:
      name: Boat four
      text: The Gate’s old repair boat has turned up at **{clue}**. The Gate would like it back, as the pilot never clocked off and is owed twelve years’ overtime.
      secret: "True: the boat is there."
    c:
      name: Foreign taps
      text: The people of **{clue}** have put up a huge building with yellow curtains. So it is not just us.
      secret: "True: they have the dream too."
    decoy:
      name: It is the cheese
      text: The dream is beamed from **{clue}**, and can be kept off with a lined nightcap. My informant was wearing one, and had several more in a suitcase.
      secret: "False: he sells nightcaps."
truths:
  - truth: Twelve years ago a Kthulhu ate the mind of **{father}**, who was thinking, just then, about getting home for a birthday. It has never been able to digest it. It lies at **{end}**, going over the one afternoon again and again, louder each year, with a feeling that it has no organ for. It loves **{tie}**, and it is late, and it does not know what to do about either.
    cast:
      father:
        wants: nothing. He is quite happy.
        secret: All that he was is still in the Kthulhu, and could be put back.
      kthulhu:
        wants: to say “Sorry I’m late,” and see what happens.
        secret: It has eaten nobody since, and is starving. Without the memory it will feed again.
        says: I know that I am not him. But I have been on my way home for twelve years.
    handouts:
      clue-a:
        text: |-
          - Source: one Kthulhu, thin
          - Thinking: “Forty minutes, gas four”
          - Also: “I said I’d be back”

          Origin: **{clue}**.
        details: {trace: "The same afternoon, 4,380 times", remark: Computer can smell chocolate and has no nose.}
      clue-b:
        text: |-
          1. Called out. Ten-minute job. Cake in.

          2. Something at the window. Losing words. Lost the, for hitting nails.

          3. It can have the rest. Holding on to the birthday. Holding it so hard it has stuck in the thing’s throat. It’s making off to

          {figures}

          Tell my, the small one, I have one, tell th||em||
      clue-c:
        text: The cook is at {clue}. He is not a man. He is so sorry to be late.
    ending:
      choices:
        1:
          name: Make it give him back
          text: In Ward Six a man sits up and says that he has a cake in. He is twelve years late, and knows it.
          pays: 18,000 mc., and {tie} has a father.
          costs: The Kthulhu is only a Kthulhu again, and hungry. Everyone loses 1d6 Mentality getting away.
          outcome: {money: 18000, mentality: 1d6, everyone: true}
          journal: The crew made the Kthulhu give back {father}. In Ward Six a man sat up, and said that he had a cake in.
          headline: Patient walks out
          news: The dream is over, thanks to {ship}, and {father} has left Ward Six after twelve years. He did not recognise the ward sister, who carried his bag to the gate and said that it was quite usual.
        2:
          name: Stay for the birthday
          text: "{tie} shows it what the face does next. It says that it is sorry it’s late. There is cake. Then it lets itself go out."
          pays: The dream ends for everyone, happily, and the Ministry pays 18,000 mc.
          costs: All that was {father.first} goes with it. The man in the ward stays pleasant for sixty years.
          outcome: {money: 18000, dies: [kthulhu]}
          journal: "{tie} showed the Kthulhu what the face does next. It said that it was sorry to be late. There was cake, and then it let itself go out."
          headline: He turned round
          news: The whole planet had the end of the dream on Friday, and was late for work. Nobody will say what the face was like, except that it was their own father’s. The crew of {ship} have asked not to be interviewed.
        3:
          name: Let it follow you
          text: It stops broadcasting, since it can see {tie} from here. It swims behind the ship, at a distance, being proud.
          pays: 9,000 mc. for a partial cure, and no other Kthulhu will come near you†.
          costs: It must eat. {tie} gives it 1d6 Mentality now, and 1 after every trip†.
          outcome: {money: 9000, mentality: 1d6}
          journal: The crew let the Kthulhu follow them. It swam behind the ship, at a distance, being proud of {tie}.
          headline: Something follows scout home
          news: The dream has faded to a smell of baking. Gate staff report a large shape that waits outside in Subspace whenever {ship} is in port, and has twice asked whether they are eating properly.
  - truth: "**{father}** was not attacked. Twelve years ago he found a Kthulhu calf caught in the Gate, and it was going to eat its way to {home}. He fed it himself instead, a memory at a time, walking it out to **{end}**, and saved the best for last. It has lived on that one afternoon ever since. Now it is grown, the afternoon is worn through, and it is asking everyone for another."
    cast:
      father:
        wants: nothing. He spent it.
        secret: He was written off as careless, and the family lost his pension.
      kthulhu:
        wants: one more like that. It was brought up not to take without asking.
        secret: It does not know that the man lost what he gave. It thinks that he is coming back.
        says: He said make it last. I did make it last. Was I good?
    handouts:
      clue-a:
        text: |-
          - Source: one Kthulhu, huge
          - Age: twelve
          - Thinking: “Please may I have some more”

          Origin: **{clue}**.
        details: {trace: The afternoon has holes in it, remark: Computer has never known one say please.}
      clue-b:
        text: |-
          1. A baby one, stuck in the works. Can smell the city. Gave it my schooldays to keep it quiet.

          2. It follows if I feed it. Gave it the war, the wedding, algebra.

          3. Far enough, nearly. One left. Was hoping to keep that. Leaving it at

          {figures}

          Told it to make it last. Happy birthday, my d||arling||
        secret: It also proves that he saved the planet.
      clue-c:
        text: The child is at {clue}. It has been good so long. It is so hungry.
    ending:
      text: You are ten. The curtains are yellow, and worn so thin that you can see stars through them. The man at the stove is only an outline, rubbed away with looking. Under the table something the size of a moon is sitting very nicely, with its hands in its lap. “Is he with you?” it says. “I haven’t had anybody. I promised.”
      choices:
        1:
          name: Tell it what it did
          text: It had not known. It gives back the afternoon, what is left, and swims away from every mind until it starves.
          pays: 18,000 mc. In Ward Six, a man knows one thing, and it is {tie}, aged ten.
          costs: It was a child, and it had been good.
          outcome: {money: 18000, dies: [kthulhu]}
          journal: The crew told the Kthulhu what it had done. It gave back what was left of the afternoon, and swam away from every mind.
          headline: Dream ends, engineer cleared
          news: Papers found by {ship} show that {father} saved this planet twelve years ago. Told so, he said how nice. He then caught sight of one of the crew, and said, “There you are. Don’t touch, it’s hot.”
        2:
          name: Each give it one
          text: Every player says which day their character gives up. It thanks you all by name, and promises to make them last.
          pays: 18,000 mc., and sixty quiet years.
          costs: Everyone loses 1d6 Mentality, and the best day that they ever had.
          outcome: {money: 18000, mentality: 1d6, everyone: true}
          journal: Each of the crew gave the Kthulhu their best day. It thanked them all by name, and promised to make them last.
          headline: Scouts buy us a night’s rest
          news: The dream has stopped. The crew of {ship} were asked at the dock for the happiest moment of their lives, as is our custom, and all said that it was probably this one, they supposed.
        3:
          name: Put it on the rates
          text: You lead it to the Gate, where anybody may bring it a memory that they would be better without.
          pays: 12,000 mc. for the concession, and the lender forgets a trip.
          costs: It was raised on love, and is now fed on the worst days of a whole planet. It will not stay sweet.
          outcome: {money: 12000, grace: 1}
          journal: The crew led the Kthulhu to the Gate, to be fed on whatever {home} would sooner forget.
          headline: Forget it, for two credits
          news: Queues formed at the Gate for the new service introduced by {ship}. Customers come away light of heart, and marry the same people again. The attendant says that the creature has stopped saying please.
