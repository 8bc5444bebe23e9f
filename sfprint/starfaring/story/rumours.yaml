# A rumour of a find is a tale and then a teller. The same tales serve for true and false, so the teller is the tell:
# whoever spreads a false one stands to gain by it. `odds` is a bag of finds, drawn until the trip has enough.

"true":
  secret: "True: it has {find}."
  odds: [habitable, habitable, people, people, people, metals, metals, metals, life, crystals]
  tellers:
    - I had it from a cleaner, who wished that she had not said.
    - My informant has since been moved to a quieter desk.
    - The man who told me thought that it was dull.
    - It was on the back of a sheet that came round my chips.
    - The Observatory has denied this, before being asked.
    - A child on a school visit noticed, and was told to hush.
    - So says a clerk who has never been known to imagine anything.
    - My source was asleep at the time, and talks.
    - The finder lost a bet by it, and is still cross.
    - Two professors agree on this who agree on nothing else.
    - It is in the minutes, under Any Other Business.
    - The night operator told his mother, who told mine.
    - The woman who saw it retires on Friday, and no longer cares.
    - I overheard this from under a table, where I had business.
    - The report was sent back for being in the wrong ink.
    - A robot told me, and apologised for the rounding.
    - My source would not even take a biscuit.
    - It came out in a divorce.
    - The tea lady knew a week before the Minister.
    - Somebody left it on a tram, marked Secret.
"false":
  secret: "False: it has no {find}. The tell is that the teller stands to gain."
  odds: [crystals, crystals, habitable, habitable, people, metals]
  tellers:
    - My informant can let you have a chart, for cash.
    - I had it from a rival captain, who hopes that you will all go.
    - The gentleman who told me is selling plots there.
    - So says a lady who runs the only tug on that route.
    - My source has a few shares left, as it happens.
    - This item has been paid for.
    - The teller was short of the price of a drink, until then.
    - I have it from a man with a book coming out.
    - My informant sells just the boots for it.

finds:
  crystals:
    title: Star Crystals
    tales:
      All of a hum: Every crystal in the dockyard hums when the Gate is open, and they all lean a little towards **{clue}**.
      Off the dial: The Gate’s crystal detector has been sent for repair three times. Each time it was pointing at **{clue}**.
      Glitter: A probe sent to **{clue}** reported “Crystals, crystals, cry” and then melted.
      Toothache: A retired tuner gets toothache near Star Crystals. Shown a chart, she put a finger on **{clue}** and fainted.
      Early retirement: Three assayers looked at the spectrum of **{clue}**, said “Nothing there,” and ordered yachts.
  habitable:
    title: land fit to live on
    tales:
      Take a hat: An astronomer, since sent to lie down, swears that she saw rain on a planet of **{clue}**. Rain that you can stand in.
      Mud: A probe has come back from **{clue}** with mud on it. The mud has been tasted, and is mud.
      Good drying weather: There is a world at **{clue}** with a light breeze, breathable throughout.
      Deck chairs: The Emigration Office has ordered nine thousand deck chairs, to be labelled for **{clue}**.
      Homesick: A clairvoyant who has never left her street is homesick for **{clue}**. She says it is the beaches.
      Blue dot: The blue speck beside **{clue}** has been wiped off the big telescope twice, and has come back with clouds on.
      No helmet: The colony planners have a model of a town at **{clue}**. The little figures have no helmets.
  people:
    title: intelligent life
    tales:
      Return to sender: The probe that we sent to **{clue}** has stopped sending pictures. The last was of a sort of thumb.
      Wrong number: A telepath at the Gate keeps getting somebody at **{clue}**, who is thinking about lunch.
      Straight lines: Something at **{clue}** has been arranged in rows. Nature is seldom so fussy.
      Being watched: An astral scout who drifted past **{clue}** was asked, quite distinctly, to move along.
      Phrase book: The Foreign Ministry has advertised for somebody good at mime, and willing to travel to **{clue}**.
      Tidied: A probe that crashed at **{clue}** reports that it has been put on a shelf.
      Second opinion: We sent the first ten prime numbers to **{clue}** by telepath. One has come back corrected.
      Lullaby: Babies in the dock quarter have all learnt the same tune. The psi ward traces it to somebody at **{clue}**.
  metals:
    title: heavy metals
    tales:
      Putting on weight: A planet of **{clue}** weighs a good deal more than it looks. No converter can make what it is hiding.
      Stuck fast: A probe with a magnet on it landed at **{clue}**, and will not be leaving.
      Dentists’ outing: The College of Dentists is taking an interest in **{clue}**, and not for the scenery.
      Dull but sound: Nobody will write a song about **{clue}**, but there is enough lead there to roof a province.
      Ticking: Point a counter at **{clue}** and it ticks like a cheap watch. That will be uranium.
      Hazel twig: A dowser walked over the chart in her socks, and at **{clue}** the twig broke her nose. Platinum, she thinks.
      Gone quiet: The scrap merchants have stopped talking about **{clue}**, all on the same day. Heavy metals do that to them.
      Clang: A probe bounced off a planet of **{clue}**. Those who know about such things say that it rang like gold.
  life:
    title: life
    tales:
      Nibbled: A probe is back from **{clue}** with one corner nibbled. Something lives there, and did not care for it.
      Do not open: The sample jar from **{clue}** is not on the shelf where it was left.
      It moved: Two photographs of **{clue}** are exactly alike, except that in the second a blot has turned round.
      Bad breath: The spectrum of **{clue}** shows a gas that is only ever made by digestion.
      Gesundheit: The microphone on the probe at **{clue}** has recorded nine days of silence and one sneeze.
      Nesting: The probe at **{clue}** cannot turn its aerial, because something has moved in.
