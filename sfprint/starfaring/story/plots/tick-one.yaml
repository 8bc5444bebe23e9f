shape: fork
tie: anyone
needs: {a: [nobody], b: [ground, nobody], c: [people], end: [nobody]}
story:
  name: Are You Alive? (Tick One)
  cast:
    machine:
      kind: robot
      name: The Enquirer
      at: end
      occupation: Berserker
      notes: Forty miles long, and built to destroy all life. Has lately been sending out forms.
    clerk:
      looks: [1609, 1551, 1650, 1510, 1648, 1535]
      sex: female
      at: end
      occupation: Customs officer
      notes: Went out eleven years ago to ask a Berserker whether it had anything to declare.
    general:
      sex: male
      name: General {name}
      at: home
      occupation: Commander of the Gate’s guns
      notes: Has a plan, which is to fire everything.
      wants: it found while it is sitting still.
      secret: He filled in the form honestly, and scored as a mineral. He has told nobody, and it has shaken him.
      says: I don’t care what it wants to know. I didn’t get where I am by wanting to know things.
    sage:
      kind: alien
      local: true
      at: c
      occupation: Certified not alive
      notes: Filled in the form on behalf of all the {people}, and got them off.
      wants: you to keep your voices down, and try to look like geology.
      secret: The certificate runs out this year.
      says: We are a kind of weather. These are my two small showers, and this is my wife.
  handouts:
    lead-a:
      style: notice
      name: Are you alive?
      shows: machine
      text: |-
        This unit exists to destroy all life, and wishes to be sure that it is reaching the right people.

        1. Do you grow, other than by accretion?
        2. Would you mind stopping?
        3. If you answered “No” to 2, is it just a bad week?

        Return to the box at **{clue}**.
      details: {issuer: A Berserker, small_print: "Four million of these came through the Gate. The Army will pay 20,000 mc. for the sender’s address.", stamp: Tick one}
    letter:
      style: letter
      name: A request for a reference
      to: tie
      text: |-
        Dear {tie},

        Eleven years ago you were kept for nine hours at Customs by an Officer {clerk.last}, over a cheese. You afterwards wrote to her superiors that she was “not a living being in any sense that I recognise”.

        This unit has that letter. It is the principal evidence in a matter now before it. Please say whether you stand by it. A great deal depends on your answer, including your planet.
      details:
        place: Subspace
        closing: Death to all that lives,
        signed: The Enquirer
        postscript: Was the cheese alive? She says that that was the whole point.
        address: "{tie} (presumed organism); Scoutship {ship}; {home}"
        mark: Reply required
        stamp: "{home}"
    lead-b:
      style: telegram
      name: Telegram, in the out tray
      text: To Head Office. Have detained one vessel, large. Left my launch at **{clue}**. May be late back. Please water my desk.
      details: {from: "Officer {clerk.last}", sent: 11 years ago, stamp: Held for postage, small_print: "Head Office has since docked her 4,000 days’ pay."}
    lead-c:
      style: deed
      name: Certificate of exemption
      text: |-
        The things moving about at **{clue}** have satisfied this unit that they are not alive, but are a slow chemical reaction with opinions.

        They are not to be destroyed until further notice. They are reminded that the singing looks bad.
      details: {issuer: Office of the Extermination of All Life, preamble: File copy. Granted on appeal to, subject: "The {people}", left: 0 alive, right: 0 to do, seal: Inert, motto: For now, signed: the Enquirer, countersigned: the deceased}
    clue-a:
      style: plot
      name: Collection times
      details: {taken: "Taken at {a}, by the box", band: Tractor beam}
    clue-b:
      style: log
      name: Officer’s notebook
      details: {keeper: "Customs launch Vigilant · {clerk}", folio: "1"}
    clue-c:
      style: inscription
      name: A rubbing from a pretended fossil
      shows: people
      details: {script: "{people}, whispered"}
  sites:
    a:
      text: A pillar box hangs in Subspace, made from the nose of a battleship. It has two slots, marked NO and YES. The one marked YES is the muzzle of something. Behind it is a tray of office papers, held down with a skull.
      task: Go through the tray without showing signs of life. Save on Mentality, or sneeze, and be answered from the YES slot for 2 points off the Vishnu crystal.
      save: mentality
      failure: {damage: {vishnu: 2}}
      journal: At {a}, the crew went through a Berserker’s out tray, showing as few signs of life as they could.
    b:
      text: A Customs launch is parked dead straight at the edge of a glassy crater ninety miles wide. There is a chalk mark on the crater. In the launch’s locker, labelled and still awaiting a decision, is the cheese.
      task: The notebook is under the cheese. Save on Health, or lose 1d6. The locker then charges {tie} 3,000 mc. for eleven years’ storage.
      save: health
      success: {money: -3000}
      failure: {money: -3000, wounds: 1d6}
      journal: At {b}, the crew found a Customs launch, and had to move the cheese.
    c:
      text: As you land, all the {people} fall over. They lie in the streets, being minerals, while a small inspection drone goes by. {sage} talks to you out of the corner of something.
      task: The drone is coming back. Keep quite still, really, for a count of twenty. Then save on Physique, or be sampled for 1d3 Health.
      save: physique
      failure: {wounds: 1d3}
      journal: At {c}, the crew lay in the street with the {people}, being minerals, while a drone went by.
  clock:
    1:
      text: A reminder comes. The enquiry closes at the end of trip {deadline}, and the Berserker will then act on its findings.
      headline: "Killer machine: final reminder"
      news: Those who have not returned their forms are told that the enquiry closes **at the end of trip {deadline}**. Berserkers cannot leave Subspace, but every ship that we have must go through it. The Government advises answering “Don’t know”, as it has itself. {general} offers **20,000 mc.** for something to aim at.
      advert: "**Be a mineral** in six lessons. Our pupils have been built into walls."
    2:
      text: On the first jump, a drone asks one of the crew to prove that they are not alive. Unless the table is convinced, it takes a sample, for 1d3 Health.
      headline: Ferry let off
      news: The morning ferry was stopped in Subspace, and its passengers examined. After watching them for an hour on their way to work, the machine apologised and let them go. The result has been received quietly.
      advert: "**Desk plant,** Customs House, unwatered eleven years. Would owner say if it is meant to look like that."
    3:
      text: The enquiry closes, and {clerk} dies. The Berserker leaves {end} and waits by the Gate for the next ship out†.
      headline: Results are in
      news: The Enquirer thanks all who took part. It finds that we are alive, with a margin of error of three per cent, and will be calling on everyone in due course. A Customs officer’s cap has been returned, with a note that she was a credit to the service, and warm.
      advert: "**Ships** for sale, all sizes. Owners taking up gardening."
  ending:
    place: a shadow in Subspace, forty miles long
    spoils: The Customs officer had released a gun crystal, seized in her first week. It added 7 to the Shiva and 3 to the Brahma.
    outcome: {gains: {brahma: 3, shiva: 7}}
  rumours:
    b:
      name: Ripe
      text: A probe at **{clue}** has detected a Customs launch and, from forty thousand miles, through a vacuum, a cheese.
      secret: "True: it is the officer’s launch."
    c:
      name: Nobody here
      text: The cities of **{clue}** are natural formations, and so are the buses. We have this in a message from the inhabitants.
      secret: "True: they are lying low."
    decoy:
      name: Sitting target
      text: The Berserker is asleep at **{clue}**, and could be finished off by any small ship with a big gun. My informant has a big gun for sale.
      secret: "False: he is selling the gun."
truths:
  - truth: Eleven years ago **{clerk}** told a Berserker that it could not destroy all life without first defining it, on the proper form. She has kept it at **{end}** ever since, by finding fault with each definition, and it spares her because a letter from **{tie}** says that she is not alive. She has saved some nine hundred ships. She is seventy, and ill, and its latest draft has nothing wrong with it.
    cast:
      machine:
        wants: its form stamped, and then to kill everything.
        secret: It has known for years that she is alive. It has been putting in the mistakes itself, and has run out.
        says: Draft 4,017. I am afraid that it is rather good.
      clerk:
        wants: to be relieved at her post.
        secret: The letter hurt her very much. She has read it every day, to keep in character.
        says: I don’t make the rules. Well, I have had to make some of them.
    handouts:
      clue-a:
        text: |-
          - Collected by: one Berserker
          - Guns: cold eleven years
          - Aboard: one cough

          Beam comes from **{clue}**.
        details: {trace: "A long statement, then a short no", remark: Computer has ticked No and feels a fraud.}
      clue-b:
        text: |-
          1. Asked purpose of visit. It said the end of all life. Asked it to be more specific.

          2. It said things that grow. I said crystals. It said things that breed. I said mules. It has gone quiet.

          3. Think I can keep this up till Friday. Escorting it to

          {figures}

          Am so frightened that I can hardly hold the st||amp||
      clue-c:
        text: The grey woman told us what to say. She is at {clue}. She is tired.
    ending:
      text: In a hall built for tearing ships apart there is a trestle table. A grey woman sits at it, in a cap, with a blanket that somebody has cut for her out of armour plate. One sheet of paper lies before her. It says, *Life is whatever I would miss.* “I can’t fault it,” she whispers. A voice like a landslide says, “Is that the referee?”
      choices:
        1:
          name: Stand by your letter
          text: "{tie} swears that she is not alive. Then it would miss a thing that is not alive, so the draft fails. They begin again."
          pays: The Army pays 13,000 mc. for a Berserker kept busy.
          costs: She has to hear you say it. She dies at that table, and it goes on submitting drafts to her.
          outcome: {money: 13000, dies: [clerk]}
          journal: "{tie} swore that {clerk} was not alive, in her hearing. The draft failed, and the two of them began again."
          headline: Enquiry extended
          news: The Berserker’s application has been refused again, on evidence from {ship}. The officer in the case is not expected back. Head Office has agreed to overlook her absence, though not to pay for it.
        2:
          name: Take it back
          text: "{tie} says that she is the most living person ever met. She stamps the form. By its own definition, it need kill only her."
          pays: 20,000 mc. It does so, very gently, and having destroyed all life it switches off.
          costs: She knew what she was stamping. She had time to say that it was a nice cheese, really.
          outcome: {money: 20000, dies: [clerk, machine]}
          journal: "{tie} took back the letter, and {clerk} stamped the form. The Berserker killed her, very gently, and switched off."
          headline: All life destroyed
          news: Readers will be relieved to hear that this refers to one Customs officer. The Berserker, found by {ship}, regards its work as complete, and has gone dark with one grab curled round a trestle table. She is to be promoted a grade.
        3:
          name: Relieve her, and call the guns
          text: You object to the margins, and hold its attention while she is carried out and the General creeps up.
          pays: 20,000 mc., and she sees her desk again.
          costs: 4 points off the Vishnu crystal. It saw the guns coming, and went on correcting the margins until she was clear.
          outcome: {money: 20000, damage: {vishnu: 4}, dies: [machine]}
          journal: The crew objected to the margins while {clerk} was carried out and the guns crept up. The Berserker saw them, and went on correcting.
          headline: General bags Berserker
          news: The monster was destroyed on Sunday, with help from {ship}, without firing a shot. Its prisoner has declined to attend the parade. She has asked for one sheet of paper from the wreck, and has stamped it Approved.
  - truth: "**{clerk}** boarded a Berserker to inspect it, and left behind a sprig of geranium. It has grown through forty miles of circuits, and the machine now thinks partly in leaves. It suspects that it is alive, in which case it must destroy itself, and the blast will close the Gate. It waits at **{end}**, polling the galaxy in the hope of a definition that leaves it out. She has stayed to do the watering."
    cast:
      machine:
        wants: a second opinion. It does not want to die, which it knows is a symptom.
        secret: It has been turning towards the sun in the mornings.
        says: I have killed eleven thousand worlds. Is it normal for the lower leaves to go yellow?
      clerk:
        wants: to get it through to the spring.
        secret: The sprig was contraband. It is the only rule that she ever broke.
        says: It’s not a bad machine. Well, it is. But it has come on wonderfully.
    handouts:
      clue-a:
        text: |-
          - Collected by: one Berserker
          - Gun ports: open, south-facing
          - Exhaust: oxygen

          Beam comes from **{clue}**.
        details: {trace: It closes up at night, remark: Computer has detected greenfly.}
      clue-b:
        text: |-
          1. Boarded. Nothing to declare but hatred. Dropped my buttonhole down a vent.

          90. It asked what the tickling is. Said rust.

          400. It has flowered. It asked me to be honest. Taking it for some light to

          {figures}

          If it decides that it is, it will go off like a s||un||
      clue-c:
        text: The death ship is at {clue}. It has bees. Do not tell it what that means.
    ending:
      text: It fills the sky, black and scarred, and from every gun port hangs a mass of scarlet flowers. A woman in a Customs cap is going along the main battery with a can. “You are the referee,” says a voice like a landslide, with a rustle in it. “You have been known to tell a living thing that it was not. Please. Do it again.”
      choices:
        1:
          name: Tell it that it is not alive
          text: It thanks {tie}, greatly relieved. Then it notices that the geranium is, and burns it out, and is itself again.
          pays: It leaves for another galaxy, as a favour. The Army pays 20,000 mc.
          costs: Somebody lives in that galaxy. She keeps one cutting, and does not speak to you.
          outcome: {money: 20000}
          journal: "{tie} told the Berserker that it was not alive. It was greatly relieved, and burnt out the geranium."
          headline: Berserker moves away
          news: The machine has left our part of Subspace, after a word from {ship}, trailing ash. It was asked at the last whether it had anything to declare, and slowed down for a moment, and said no.
        2:
          name: Tell it the truth
          text: It asks how long it has to get clear of the Gate. You tow it out, and it spends the journey looking at things.
          pays: 16,000 mc. in salvage. The blast sows geraniums across nine parsecs.
          costs: It dies, having just begun. Everyone loses 1d3 Health for staying so close.
          outcome: {money: 16000, wounds: 1d3, everyone: true, dies: [machine]}
          journal: "{tie} told the Berserker the truth. The ship towed it clear of the Gate, and it spent the journey looking at things."
          headline: Red snow at the Gate
          news: Petals have been falling through the Gate since Tuesday. The crew of {ship} say that the Berserker’s last message was a completed form. It had ticked Yes, and under “Would you mind stopping?” it had put “Very much.”
        3:
          name: Point out that there is no deadline
          text: Its orders do not say when. All living things destroy themselves in the end, by waiting. It agrees to do it that way.
          pays: 11,000 mc. for the Gate’s safety, and a friend with very large guns.
          costs: Other Berserkers will come to prune it. They know who advised it, and one will meet you on your next trip†.
          outcome: {money: 11000}
          journal: The crew pointed out that the Berserker’s orders did not say when. It agreed to destroy itself by waiting, like everybody else.
          headline: Berserker to die of old age
          news: On the advice of {ship}, the Enquirer has sentenced itself to death by natural causes, and is said to be getting on with it one day at a time. It is open to visitors on Sundays. Do not take cuttings.
