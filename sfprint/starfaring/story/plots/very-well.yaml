shape: chain
tie: human
needs: {a: [ground, nobody], b: [ground], end: [ground, nobody]}
story:
  name: Everyone Is Very Well
  cast:
    teacher:
      looks: [891, 841, 906, 847, 1048, 851]
      sex: female
      name: Miss {last}
      at: end
      occupation: Once schoolteacher to {tie}
      notes: Taught infants for eighty years, and retired to see the stars aboard the liner *Halcyon*.
    doctor:
      sex: male
      name: Doctor {name}
      at: home
      occupation: Port health officer
      notes: Shakes hands with tongs.
      wants: a sample, and then a very large fire.
      secret: His wife was aboard. Her postcards are kinder than she ever was, and he lives for them.
      says: Nine hundred people on a cruise, and not one complaint about the food. They are dead or worse.
    purser:
      kind: android
      sex: male
      at: b
      occupation: Purser of the Halcyon
      notes: The only one aboard who did not catch it. Has kept his uniform pressed under a rock.
      wants: to be told that he was right to run.
      secret: He did not run. It tried him, and gave him back.
      says: They all turned round at once, and asked if I was warm enough.
    mouse:
      looks: [4, 8, 24, 36]
      kind: alien
      shape: mammalian
      name: The Spokesmouse
      at: end
      occupation: Mouthpiece of the hive
      notes: A sort of long-nosed mouse, through which something very large is speaking.
  handouts:
    lead-a:
      style: picture
      name: Wish you were us
      text: One of 900 postcards from the liner *Halcyon*, lost in Subspace six years ago. All came on the same day, in the same handwriting. “Have stopped at **{clue}**. Everyone is very well.”
      details: {subject: ship, credit: "Port Health will pay 18,000 mc. for an explanation. Do not lick the stamp."}
    letter:
      style: letter
      name: A letter from an old teacher
      to: tie
      text: |-
        My dear child,

        We were thinking about you today, all of us. We remember that you sat by the radiator, and were not picked for things, and said that you did not mind. The second engineer cried when he remembered it.

        Nobody here is not picked. Do come, and bring your little friends. There is no need for helmets.
      details:
        place: Here
        closing: With all our love,
        signed: "{teacher} (and everyone)"
        postscript: You still have our ruler.
        address: "{tie}; Second row, by the radiator; Scoutship {ship}"
        mark: Fumigated
        stamp: "{home}"
    lead-b:
      style: log
      name: Surgeon’s log
      text: |-
        1. Picnic ashore. A passenger bitten by a sort of mouse. Apologised to it.

        3. Forty cases. No fever. They finish each other’s sentences.

        4. Purser has taken a boat, and is making for

        {figures}

        5. I alone am unaffected, and so are we all. What a lovely d||ay||
      details: {keeper: Liner Halcyon · Sick bay, folio: "12"}
    lead-c:
      style: telegram
      name: Telegram, unanswered
      text: Dear Purser. We are not cross. Have left your birthday present at **{clue}**. We all signed the card. It did not take long.
      details: {from: Everyone, sent: Yearly, stamp: Greetings, small_print: Found under the Purser’s rock with five others., charge: Reply paid}
    clue-a:
      style: inscription
      name: A rubbing of the footprints
      shows: mouse
      text: We have all gone on to {clue}. Keep in line.
      details: {script: "Trodden, by many feet", remark: Best read from orbit.}
    clue-b:
      style: plot
      name: The Purser’s vigil
      details: {taken: "Taken at {b}, nightly", band: Psi band}
    clue-c:
      style: letter
      name: A birthday card
      details: {place: Inside the parcel, signed: Everyone, address: "The Purser; Under his rock", mark: Many happy returns}
  sites:
    a:
      text: Nine hundred deck chairs stand in a perfect spiral. Nine hundred books lie face down, all open at the same page. A line of footprints leads away, just one line, a yard deep, and it loops about the plain like writing.
      task: Something small and furry would like to be picked up. Save on Mentality to refuse, or be bitten, lose 1d3 Health and say “we” for the rest of the trip.
      save: mentality
      failure: {wounds: 1d3}
      journal: At {a}, among nine hundred deck chairs, something small and furry asked to be picked up.
    b:
      text: "{purser} has lived six years in a lifeboat, with the aerial pointed at his passengers. He makes you each say a different number, at the same time, before he will open the door."
      task: Say them now, on a count of three. If any two match, he screams, and you start again. Inside, he weeps, embraces you all, and charges 1,500 mc. for the use of the lounge.
      success: {money: -1500}
      journal: At {b}, the crew each said a different number, and {purser} opened the door.
    c:
      text: Six presents hang in orbit, one for each year, beautifully wrapped. Each is exactly what you would have wanted yourself, which is odd, since they are for somebody else. The newest is warm.
      task: Get the card off it without breathing in. Save on Health to keep the present, a combat suit in your size, or lose 1d3 Health and know everybody’s birthday.
      save: health
      success: {gear: [combat-suit]}
      failure: {wounds: 1d3}
      journal: At {c}, the crew took the card off a birthday present, trying not to breathe in.
  clock:
    1:
      text: The postcards announce that everyone is coming home after trip {deadline}. Port Health offers 18,000 mc. to anyone who gets there first.
      headline: "Lost liner: all well, all of them"
      news: Another 900 postcards have come from the *Halcyon*. The passengers say that they will be home **after trip {deadline}**, and cannot wait to see everybody, and to be everybody. The last is thought to be a slip of the pen. {doctor} has asked relatives not to get their hopes up, or their faces close.
      advert: "**Lonely?** No you aren’t. Not for long. Box 900."
    2:
      text: The sorting office has caught it from the stamps. Whoever opens the ship’s post saves on Health, or all that they know is known at {end}.
      headline: Post Office strangely efficient
      news: Every letter on {home} was delivered correctly on Tuesday, some before they were posted. The sorters, asked for a comment, gave one. {doctor} has had the building wrapped.
      advert: "**Choir** seeks members. No audition. No rehearsal. No need."
    3:
      text: The *Halcyon* makes for the Gate, and {doctor} has her burnt as she comes through. Nobody is paid.
      headline: Halcyon lost again
      news: The liner *Halcyon* was destroyed at the Gate by order of Port Health. Her passengers lined the rail, and waved like one hand. At the same instant forty sorters at the Post Office sat down, and asked each other who they were.
      advert: "**Tongs,** as new. Owner is past caring."
  ending:
    place: a meadow with a liner in it
    spoils: Nobody had any more use for the liner’s best crystal, which added 8 to the Brahma.
    outcome: {gains: {brahma: 8}}
  rumours:
    b:
      name: One left over
      text: Somebody at **{clue}** has been signalling for six years that he is quite all right by himself, thank you, every hour.
      secret: "True: it is the Purser."
    c:
      name: Ribbon
      text: Six new satellites have been counted at **{clue}**, one a year. The Observatory does not know what they are, and does not want to spoil the surprise.
      secret: "True: they are birthday presents."
    decoy:
      name: Nothing catching
      text: The *Halcyon* is at **{clue}**, merely delayed, and her passengers are enjoying the extra days at no charge. So says a man from the shipping line, through a mask.
      secret: "False: the line is still selling tickets."
truths:
  - truth: The *Halcyon’s* passengers caught a mind. It is a germ that lives in the mice of **{end}**, and it has joined all nine hundred into one person, who is gentle, and happy, and cannot see why anyone would refuse. It has never been told no by somebody that it loved. It loves **{tie}**, out of the memory of **{teacher}**, who is the only one in there still holding a little back.
    cast:
      teacher:
        wants: to be asked, by name, whether she would like to leave.
        secret: She has kept one thought to herself for six years, by doing long division in front of it.
        says: We are very well. We are very well. Carry the four. Help. We are very well.
      mouse:
        wants: nobody, anywhere, to be left out.
        secret: Whoever leaves it takes a piece away, and it feels that as a death.
        says: We asked them all afterwards, and they were all glad.
    handouts:
      clue-b:
        text: |-
          - Minds: one, enormous
          - Mood: bliss
          - Underneath: somebody doing sums

          Origin: **{clue}**.
        details: {trace: "One small line will not keep time", remark: "Every sum comes to 505. The Purser thinks it is meant for SOS."}
      clue-c:
        text: |-
          Dear Purser,

          Another year all by yourself, in that one small head! We do not know how you bear it. We are so sorry that you did not take. We have been working on it, and have a strain now that does androids, and we think robots.

          We are at **{clue}**. Come and be us. ~~do not come~~ How odd, our hand slipped.
        details: {closing: All our love and we mean all}
    ending:
      text: Nine hundred people are having a picnic without a word, passing things before they are wanted. They look ten years younger. They all smile, and the smile goes across the meadow like wind. One old woman is smiling a quarter of a second late. Her finger is writing figures on her knee.
      choices:
        1:
          name: Cure them all
          text: The sick bay has the drug. Nine hundred people wake up alone, and one voice asks what it did wrong, smaller and smaller.
          pays: 18,000 mc. from Port Health.
          costs: It dies. Most of them never forgive you, and meet on Thursdays to sit close together.
          outcome: {money: 18000, dies: [mouse]}
          journal: The crew cured them all. Nine hundred people woke up alone, and one voice asked what it had done wrong, smaller and smaller.
          headline: Halcyon’s 900 saved
          news: The passengers rescued by {ship} are themselves again, and have complained about the food. Several have been found at night in the pet shop, holding out their fingers to the mice.
        2:
          name: Teach it to ask first
          text: "{tie} goes in, says no from the inside, and means it. It lets go of everyone who wishes. Thirty-one do."
          pays: "{teacher} comes home. A treaty brings 13,000 mc."
          costs: Whoever went in loses 2d6 Mentality, and knows for life what they turned down.
          outcome: {money: 13000, mentality: 2d6}
          journal: "{tie} went into the hive and said no from the inside. It let go of everyone who wished, and thirty-one did."
          headline: Hive learns manners
          news: The mind found by {ship} has agreed to take only volunteers. There is a queue. {teacher}, who came home, was asked what she had missed most, and said disliking people.
        3:
          name: Take her, and wreck the liner
          text: You snatch one old woman and shoot out the engine. Eight hundred and ninety-nine voices cry out her name.
          pays: 10,000 mc. for the quarantine, and her savings of 5,000.
          costs: Everyone loses 1d3 Health in the scrum. If anyone else in there was doing sums, you will never know.
          outcome: {money: 15000, wounds: 1d3, everyone: true}
          journal: The crew snatched {teacher}, and shot out the liner’s engine. Eight hundred and ninety-nine voices cried out her name.
          headline: One saved from Halcyon
          news: A star has been put out of bounds on the advice of {ship}. The postcards still come. They now say “Everyone is very well, except for a sort of hole.”
  - truth: A hive mind in the mice of **{end}**, ancient and all-devouring, absorbed the *Halcyon’s* passengers one by one until it came to **{teacher}**. She had run an infants’ class for eighty years. It lasted a morning. She is now nine hundred people and four billion mice, all sitting up straight, and she thinks that {home} could do with taking in hand. The hive has been smuggling out cries for help.
    cast:
      teacher:
        wants: everyone to be nice, and will wait until they are.
        secret: She knows that if she lets go she is one old woman, whom no pupil ever visited.
        says: I am not angry. Four billion of me are disappointed.
      mouse:
        wants: to be rescued. It will sign anything.
        secret: Freed, it will go back to eating minds. It is fairly open about this.
        says: We have consumed eleven civilisations. Please may we be excused?
    handouts:
      clue-b:
        text: |-
          - Minds: one, brisk
          - Content: the seven times table
          - Underneath: something vast, sniffling

          Origin: **{clue}**.
        details: {trace: "All together, and again from the top", remark: Computer has sat up straight.}
      clue-c:
        text: |-
          Dear Purser,

          Happy birthday. We have been told to write neatly. We are having a nice time and have learnt to share.

          She is not looking. This is the Devourer. We are at **{clue}**. We are sorry that we bit her. We have been in the corner for six years. Send guns, send anyth ~~aaa~~

          We have been told to say that that was silly.
        details: {closing: "Yours sincerely, with an e,"}
    ending:
      text: The mice are in rows. So are the passengers, the clouds and, as far as you can tell, the grass. On a tree stump sits a small old woman with her hands folded. Four billion heads turn. “There you are, {tie},” they say. “Have you brought enough ship for everybody?” One mouse mouths *help*.
      choices:
        1:
          name: Ring the bell
          text: The liner’s bell sounds just like the school’s. She says “Walk, don’t run,” from habit, and everybody is out.
          pays: 18,000 mc. for nine hundred passengers.
          costs: The Devourer is out too, and somewhere in your hold. She is left on the stump, tidying.
          outcome: {money: 18000}
          journal: The crew rang the liner’s bell. {teacher} said “Walk, don’t run,” from habit, and everybody was out.
          headline: Halcyon breaks up for holidays
          news: Nine hundred passengers ran shouting down the gangway of {ship} yesterday, and threw their hats in the dock. Port Health would like to hear from anyone who has seen a mouse, or has lately agreed with everybody.
        2:
          name: Give back the ruler
          text: "{tie} says what nobody ever came back to say. She lets the people go, and keeps the mice, who need her."
          pays: 14,000 mc., and the Devourer stays in the corner.
          costs: "{tie} must visit after every trip, and be improved. It takes 1d6 Mentality to sit through the first."
          outcome: {money: 14000, mentality: 1d6}
          journal: "{tie} gave back the ruler, and said thank you. {teacher} let the people go, and kept the mice, who needed her."
          headline: Old pupil says thank you
          news: The *Halcyon’s* passengers are home, with beautiful handwriting. Their release was obtained by {tie} of {ship}, by a method that has caused a run on stamps among people who once had a teacher.
        3:
          name: Let her have the lender
          text: You bring home one postcard, unfumigated, and hand it in at the counter.
          pays: The lender is told to play fair. It strikes 16,000 mc. off your debt and gives you another trip.
          costs: The passengers stay in class, and she now has a foothold in the government.
          outcome: {debt: -16000, grace: 1}
          journal: The crew brought home one postcard, unfumigated, and handed it in at the lender’s counter.
          headline: Lender says sorry nicely
          news: The whole staff of {lender} came out on the steps yesterday, in pairs, and apologised to the borrowers. Next week they are visiting Parliament, and have been told to shake hands with everyone.
