# The homeworld's newspaper. An issue takes a fifth of each list, so five in a row share nothing: keep every list's
# length a multiple of five. Headlines and captions are plain, and the rest is Markdown.

# By a phrase in the homeworld's description: its paper's title, and an advertisement that only it would carry.
customs:
  hold a funeral: [The Late Edition, "**FUNERALS** for travellers. Book four and the fifth, if real, is free."]
  plants a tree: [The Daily Shade, "**SHADE** to let, under a large oak. Owner still eleven payments short."]
  president by lot: [The Hue and Cry, "**RUNNING SHOES.** It could be you. Be ready on election night."]
  place is laid: [The Spare Place, "**STRANGER**, hungry, will knock anywhere. No stew."]
  sung before witnesses: [The Daily Refrain, "**TONE DEAF?** Ask about our mortgages for two voices and drum."]
  new name every: [The Former Gazette, "**WOULD THE FORMER** Mr Pettle, whoever he is now, return my spade."]
  house to the left: [The Moving Times, "**TO THE NEXT PEOPLE.** The smell in the pantry was there when we came."]
  competitive cookery: [The Evening Skillet, "**INSULTED?** Our seconds will whisk for you. Dawn a speciality."]
  rude here to say goodbye: [The Unfinished Post, "**MAUD.** As I was saying in 2688, it was the blue one."]
  given a star: [The Morning Star, "**MY STAR** has gone nova. I apologise to all concerned."]
  balances embroidered: [The Daily Sleeve, "**NOUGHTS** unpicked with discretion. Back entrance."]
  before noon: [The Afternoon Post, "**FOR SALE**, cockerel. No further questions."]
  dead keep the vote: [The Silent Majority, "**CANVASSERS** wanted for the north cemetery. A safe seat."]
  keeps a lamp: [The Evening Lamp, "**MATCHES**, in plain wrappers. We know you don’t need them."]
  unlucky to finish: [The Daily Chronicl, "**NOVELS**, all but the last page, as new. Also jigsaws."]
  out to tender: [The Tender Observer, "**RE-ELECT HAROLD.** Five years of steady washing-up."]
  leave one shoe: [The Other Shoe, "**LEFT BOOT**, size nine, seeks right. Owner presumed eaten."]
  exact truth: [The Annual Truth, "**EDITH.** I meant it, but I am sorry about the gestures."]
  bet on everything: [The Even Chance, "**APPENDIX** out at 7 to 2. Each way if you bring a friend."]
  Guests are weighed: [The Daily Gain, "**HOSTS!** Our dumplings have never lost a case."]
  somebody else’s servant: [The Humble Servant, "**TO MY LATE MASTER.** I have seen next year’s hat. Sleep well."]
  own obituaries: [The Advance Notice, "**WANTED**, a burning orphanage. It is in my obituary and I am 88."]
  Mind-reading: [The Daily Hum, "**NEW TUNES** for polite company. We know which you would like."]
  one day off in seven: [The Six-Day Press, "**TOAST** by hand, on the toaster’s day off. Queue early."]
  smallness of: [The Daily Brim, "**LOST**, the Chancellor’s hat. Please look before you sit."]
  bag packed: [The Daily Departure, "**SANDWICHES**, one week old, unused. Regular supply."]
  with a cake: [The Morning Sponge, "**BAKER** would like, just once, to be asked in."]
  law expires: [The Rhyming Times, "**A RHYME** is urgently wanted for “burglary”, by Friday."]
  jar of soil: [The Daily Sod, "**WOULD WHOEVER** planted the thing by the bandstand please call it off."]
  refused three times: [The Thrice-Told Herald, "**FREE** piano. No, really. No, really. No, really."]
  own surnames: [The Good Neighbour, "**TURNING TWELVE?** The Abernathys have a pony."]
  getting lost: [The Wandering Post, "**STILL LOST** since the holiday. Near some cows. Please advise."]
  promise indoors: [The Doorstep Courier, "**PORCH** to let for weddings and mergers. Bring a scarf."]
  Failures are honoured: [The Gallant Attempt, "**SCULPTOR** has never sold a thing. Statue unveiled Monday."]
  overdue ships: [The Supper Bulletin, "**PLATE WARMERS.** The list is not getting any shorter."]
  calendar of old Earth: [The Greenwich Mean Times, "**HARVEST SUPPER** on Sunday. Bring anything that has come up."]
titles: ["The {home} Bugle", "The {home} Intelligencer", "The {home} Argus", "The {home} Examiner", "The {home} Packet"]

# By a phrase in the description: the weather in one of the five issues.
climates:
  One ocean: Wet underfoot. The capital will pass the other capital at about six.
  salt flats: Dry. A cloud was reported, and a man has been charged.
  Ice holds: Cold to the north and south. Residents should stay in the middle.
  tropics are too hot: Fine here. The other pole claims to be finer, but they would.
  Forest runs: Swaying, with falling fruit. Nothing is known of conditions on the ground.
  lowland air: Clear on top. Cable cars may meet soup below the third pylon.
  single hill: Windy. The hill is closed until it has been combed.
  drag the tides: High water at ten. Towns will rise at a quarter to.
  Volcanoes warm: Warm, with light pumice. There are still nine provinces.
  It rains on all: Rain. Those who missed last year’s dry spell can see the photograph.
  single canyon: Sunrise at 11.52 and sunset at 12.09. Have your washing ready.
  on its side: Winter at four o’clock. Last one out of town, bring the cat.
  ten thousand islands: Fair here. Worse on the next island, and serve them right.
  got a swamp: Sunlit and temperate, as in the brochure. Wear waders.
  Gravity is high: Drizzle. Stay indoors, and well away from the roof.
  gravity is so slight: Tuesday’s rain is expected to land on Friday.
  Broad rings: Bright day, followed by bright night. Outlook tired.
  sun flares: Sunny, very suddenly. Watch the sheep.
  Red grass: The dry season is two miles behind and gaining. More coal, please.
  striped gas giant: Mild, with darkness for lunch.
  Old craters: Showers, in a ring. Other craters have other words for it.
  Fog fills: Fog, we think. Our observer has not come back from the garden.
  million years ago: Fair. Drips from the old bridge, as for the last million years.
  black sand: Snow from above and steam from below. Bananas steady.
  One great river: The river is brown, rising, and the fault of the people upstream.
  Gales circle: Gale. It is the same one. Reel in children by six.
  hollow as a loaf: Fine outside, dripping within. Do not stamp.
  Two suns share: Sunny, and also sunny. Shade is up a credit.
  living coral: Fair. The beach has moved and will be announced.
  mirrors hung: Dark until the man has been up to polish it.
  thrown ball: Dawn at 2, 11 and 20. Breakfast is left to conscience.
  Dunes march: Sand, slowly, from the west. You have four years.
  from a catalogue: Rain at four. Yesterday’s was a minute late, and a refund is expected.
  beasts as big: Cold. The village will lie down at dusk, so secure the dresser.
  Small earthquakes: Tremors on the hour. Soup is not advised.
  Limestone hills: Rain above, arriving below in March.

weather:
  - Much as yesterday, which the Meteorological Office regards as a vindication.
  - Bright at first, like so many of us.
  - Changeable. No change is expected.
  - Fine for those who own their ships. Elsewhere, gathering cloud.
  - The state clairvoyant has taken her washing in.
  - Scattered showers, later rounded up.
  - A depression is moving in and has brought its own furniture.
  - Warm for the time of year, whichever that is.
  - Wind light to moderate, and from the direction of Parliament.
  - Clear tonight. The stars will be visible, and can see you.
corners:
  - [The Gate, "Open as usual. Ships are asked not to reverse into it."]
  - [Correction, "Yesterday’s correction was right the first time. We regret the regret."]
  - [The markets, "Crystals firm. Heavy metals down, as is their nature."]
  - [Lost property, "One moon, small. The owner must be able to describe the far side."]
  - [Tomorrow, "Our precognitive readers will have enjoyed tomorrow’s issue."]
  - [The crossword, "Withdrawn. Nine across was found to be a state secret."]
  - [Lighting-up time, "When it gets dark. We cannot make it any plainer."]
  - [Births, "To Vat 6, at the Works, forty sons and daughters. All well, all alike."]
  - [Thought for today, "Space is mostly empty, and so is your account."]
  - [Slish warning, "Amber. Nobody knows what the other colours are."]
mottoes:
  - Read everywhere and believed in places
  - First with the news, and often alone with it
  - Independent of everything but the advertisers
  - All that happened, and some that should have
  - Fearless, impartial and absorbent
  - The paper that your grandmother lit fires with
  - Never knowingly understood
  - Faster than light, on a good day
  - We name the guilty, spelling permitting
  - Tomorrow’s packing material today
editions: [Dockside edition, Late final, Early final, Country edition, Corrected edition]

# The lead story, by what mattered most: headline, the line under it, and the picture's caption.
leads:
  departure:
    - ["Scouts to sail, on credit", "{ship} will look for new worlds, and {home} will look for its money", "READY. {master}, who has read most of the contract."]
    - ["Gate open, ship found", "{ship} to be first through, the other candidates having thought it over", "CONFIDENT. {master}, before being shown the engine."]
    - [To the stars by Tuesday, "{ship} is cleared to leave, and has been asked to several times", "THE OFF. {master} takes a last look at solid collateral."]
    - [Somebody has to go, "{ship} named for the great adventure, by a show of other people’s hands", "CHOSEN. {master}, who was out of the room."]
    - [Unknown to be looked into, "{home} pins its hopes on {ship}, where there is still room", "OUTWARD BOUND. {master} and the security for the loan."]
  contest:
    - [They’re off, "{ship} joins the race for a world fit to live on", "UNDER ORDERS. {master} declines to name a second favourite."]
    - ["Wanted: one planet", "{ship} is entered for the bounty, and is described as having four good crystals out of three", "IN THE PADDOCK. {master} with the entry."]
    - [Race for elbow room, "{ship} promises a new world, with vacant possession", "KEEN. {master} has already chosen the curtains."]
    - [First home takes all, "Bookmakers offer a price on {ship}, and another on the wreckage", "FANCIED. {master}, though not by the bookmakers."]
    - [A world to win, "{ship} weighs in for the great planet hunt", "THE CONTENDER. {master}, shortly before the gun."]
  attack:
    - [No cause for alarm, "{ship} is to meet the enemy, says minister, from a cellar", "OUR SHIELD. {master}, who had hoped to do surveying."]
    - [Enemy at the Gate, "{home} expects, and {ship} is what it has got", "RESOLUTE. {master} has been told where the gun is."]
    - [Visitors not friendly, "{ship} called up, the loan to continue as normal", "ON GUARD. {master}, facing roughly the right way."]
    - [Stay indoors, "{ship} will see to it, and washing should be taken in", "THE THIN LINE. {master}, seen from the side."]
    - [This means war, "{ship} stands between {home} and ruin, a little nearer to ruin", "DEFIANT. {master} before the rations were issued."]
  treaty:
    - ["Scouts home, with treaty", "{ship} finds the {people}, who say that they found it first", "ALL SMILES. {master} (left) with an envoy of the {people}, whose face does that anyway."]
    - [We are not alone, "The {people} are friendly, and wish to know how long we are staying", "HANDS ACROSS SPACE. {master} (left) shakes what was offered."]
    - ["New friends at {star}", "{ship} signs something with the {people}, and a translation is hoped for", "AGREED. {master} (left) and the other party, at {star}."]
    - [Peace breaks out, "Nobody had been at war with the {people}, but it is felt to be a start", "CORDIAL. {master} (left) listens to the fourth hour of the greeting."]
    - [Aliens quite nice, "{ship} brings good wishes from the {people}, and a sort of cake", "THE HIGH CONTRACTING PARTIES. {master} is the one on the left."]
  death:
    - [One berth empty, "{ship} comes home without {dead}", "WHERE IT ENDED. The crew asked that nobody be in the picture."]
    - [The price of the chart, "{home} mourns {dead}, of {ship}", "A LONG WAY OUT. The last place entered in the log."]
    - [Flags low at the docks, "{ship} is back, and {dead} will not be", "NO BAND PLAYED. The ship, as she stood that morning."]
    - [Not all came home, "The Gate stood open a minute longer for {dead}", "THE FAR SHORE. It has no name yet, and one has been suggested."]
    - [A name for the wall, "{dead} lost in the service of {ship}", "QUIET. The sky under which it happened."]
  crystals:
    - [Crystals, "{ship} strikes it rich at {star}, and acquires many old friends", "GLITTERING. {master}, who has since been proposed to by a bank."]
    - [Fortune found lying about, "Star Crystals at {star}, where anybody might have tripped over them", "THE SPOT. {master} has been asked not to point."]
    - [The lights stay on, "{ship} finds Star Crystals, and the government always knew that she would", "BRIGHT PROSPECTS. {master} at {star}."]
    - ["Rush to {star}", "Shovels treble in price on news from {ship}", "STAKING A CLAIM. {master}, with the stake."]
    - [Scouts in the money, "Crystals at {star}, says {ship}, in what was meant to be a whisper", "MODEST. {master} puts it all down to genius."]
  habitable:
    - [Room for more, "{ship} finds a world at {star} where you can take your hat off", "FRESH AIR. {master}, having drawn the short straw, breathes it."]
    - [Another Earth, "It is at {star}, and has not been spoilt yet, but plans are in hand", "UNSPOILT. {master}, a moment before dropping a wrapper."]
    - ["Rain seen at {star}", "Crew of {ship} stand in it, and are not dissolved", "WET. {master} on the site of the future tax office."]
    - [Plots now selling, "{ship} reports a living world, and agents report that it is handy for the Gate", "A DESIRABLE SITUATION. {master} admires the view from lot nine."]
    - [Somewhere else to go, "Air, water and no relatives at {star}, reports {ship}", "PROMISED LAND. {master} did the promising."]
  battle:
    - [Scouts under fire, "{ship} is shot at, and takes it personally", "UNBOWED. {master}, standing in front of the worst of it."]
    - [Battle beyond the Gate, "{ship} returns from an exchange of views, at several thousand standards", "VETERAN. {master} would sooner not discuss it, and does so for an hour."]
    - [They started it, "{ship} home from a fight that she insists she was only passing", "AGGRIEVED. {master} shows where the paint was."]
    - [Shots in the dark, "Insurers send flowers to {ship}, and a man with a magnifying glass", "STILL HERE. {master}, counting the fins."]
    - [Space not empty enough, "{ship} meets the only other ship for parsecs, and it opens fire", "AFTER THE ACTION. {master}, who ducked."]
  aliens:
    - [Somebody lives there, "{ship} finds the {people} at home, and leaves a card", "THE NEIGHBOURS. {master} (left), and one of the {people}, from memory."]
    - ["Lights on at {star}", "The {people} exist, and have so far been very good about it", "NOT YET INTRODUCED. {master} (left) and a resident."]
    - [Minds found in space, "Discovery of the {people} raises hopes of finding some here", "THINKERS. {master} is on the left."]
    - [Cluster already taken, "The {people} have been at {star} for some time, and have it how they like it", "SITTING TENANT. {master} (left) with one of the {people}."]
    - ["Who are the {people}?", "{ship} has had a good look, and is none the wiser", "AN ARTIST’S IMPRESSION. {master} (left) says that it flatters them both."]
  survey:
    - [Scouts find rocks, "{ship} is back from {star} with a full account of them", "THE SCENE AT {STAR}. {master} is included for scale."]
    - ["{star} is really there", "Astronomers relieved as {ship} confirms it by going and looking", "PROOF. {master}, and behind, the evidence."]
    - [Chart slightly less blank, "{ship} fills in {star}, in pencil", "NEW GROUND. {master} finds it much like the old."]
    - [Home in one piece, "{ship} has seen {star}, so that you need not", "WISH YOU WERE HERE. {master}, who wished it too, instead."]
    - [Nothing bites scouts, "Quiet trip to {star} is blamed on good planning", "UNEVENTFUL. {master} waits a little longer, in case."]
  nothing:
    - [Scouts go out and come back, "{ship} reports that space is still there", "BACK ALREADY. {master} had forgotten something."]
    - [No news from the stars, "{ship} brings it in person", "EMPTY-HANDED. {master} says that it is the travelling that counts."]
    - [Chart unchanged, "{ship} has checked the blank parts, and they are accurate", "THOROUGH. {master}, with the findings."]
    - [A nice run out, "{ship} discovers nothing, but the engine needed the exercise", "RESTED. {master} on the apron."]
    - [Universe keeps its secrets, "{ship} did not like to press it", "TACTFUL. {master} avoids our reporter’s eye."]
  lost:
    - [Ship overdue, "Nothing has been heard of {ship}", "AN ARTIST’S IMPRESSION. We hope that he is wrong."]
    - [The Gate stays dark, "{ship} is posted missing, and her berth is being kept", "SOMEWHERE. Drawn from the fears of the harbour master."]
    - [No word, "Families of {ship} wait at the docks", "WHAT MAY HAVE HAPPENED. Nobody has come back to say."]
    - [Bell rung for scouts, "{ship} is struck from the list of arrivals", "LAST LANDFALL. As imagined by our artist."]
    - [Lost with all hopes, "{home} gives up {ship}, though not the debt", "FAR FROM HOME. A conjecture."]
  seized:
    - [Bailiffs go aboard, "{ship} is seized, having survived everything else", "ASHORE. {master}, with what was agreed to be personal."]
    - [Lender takes ship, "{ship} brought down at last, by arithmetic", "THE END OF THE VOYAGE. {master} hands in the key."]
    - [Sold as seen, "{ship} goes under the hammer, gently, in case it goes through", "LOT ONE. {master} is not included."]
    - [Time called on scouts, "A writ is nailed to {ship}, causing a leak", "GROUNDED. {master} reads the small print."]
    - [The bill comes in, "{ship} forfeit, and the crew are asked to leave her as they would wish to find her", "LOCKED OUT. {master}, whose coat is still inside."]

# The lead story's sentences.
leaving:
  - "**{SHIP}** leaves by the Star Gate this week, with a {crew} and **{owed} mc.** owing. The Gate opens on {stars}, none of which has asked for this."
  - "**{SHIP}** is fuelled, victualled and mortgaged. She takes a {crew} to look at {stars}, and must find **{owed} mc.** among them."
  - "**{SHIP}** was passed fit for space yesterday, by an inspector who stayed on the quay. She has a {crew}, a choice of {stars}, and a debt of **{owed} mc.**"
  - "**{SHIP}** lies at the cheap end of the docks, pointing up. Beyond the Gate are {stars}. Behind her {crew} is a bill for **{owed} mc.**"
  - "**{SHIP}** will sail as soon as her {crew} can be got into one room. There are {stars} on the chart, and **{owed} mc.** on the slate."
defending:
  - "**{SHIP}** has been called to the defence of {home}, with a {crew}. They had been promised travel, and are to get some of it coming the other way."
  - "**{SHIP}** goes up to meet the enemy this week. Her {crew} have been issued with a leaflet showing what the enemy looks like, which is a dot, getting larger."
  - "**{SHIP}** is to fight. The Navy would have gone itself, but has been repainted. Her {crew} have the thanks of the nation, in advance, to be on the safe side."
  - "**{SHIP}** has been made a warship, by letter. Her {crew} are reminded by {lender} that damage is damage, whoever started it."
  - "**{SHIP}** and her {crew} are all that stand between {home} and the foe. Citizens are asked to keep calm, and to keep out from underneath."
send-offs:
  - "A spokesman for {lender} said that the whole planet would be thinking of them, and that he personally would think of little else."
  - "The band has been booked for the departure. It has been pencilled in for the return."
  - "Schoolchildren have been given a half holiday, and a short talk on what becomes of people who do not work at their sums."
  - "Asked about the Slish, {master} said that space was very large and that they could not be everywhere. The Slish could not be reached for comment."
  - "A bottle was to have been broken on the hull, but the engineers advised that it might win."
  - "The crew have made their wills, and left everything to one another."
  - "Well-wishers are asked not to throw streamers, which last time were all that held the ship."
  - "The chart has been drawn with the greatest care, by people who will be staying here."
  - "Relatives may wave from the yellow line. Creditors have a stand of their own."
  - "The Bishop has blessed the ship, and on being shown the engine room, did it again."
  - "Scouts are reminded that a planet is not discovered until the form is in."
  - "It is hoped that they will find new worlds, new peoples and, failing those, the way back."
  - "The Gate itself has been swept, and the sign that says “Mind the Gap” repainted with the figure in parsecs."
  - "This newspaper has secured the sole right to the crew’s story, or as much of it as is recovered."
  - "Sandwiches have been cut for thirty days. After that, said {master}, it becomes an adventure."
past:
  - "Of the ship herself, the register says only this: “{past}”"
  - "She is not new. “{past}” So runs her file, or the page that we were shown."
  - "The dockers know her well. “{past}” one of them told us, and moved his lunch."
  - "Her papers are frank. “{past}”"
  - "The auctioneer’s note is still on the hatch: “{past}”"
returns:
  - "**{SHIP}** came back through the Gate yesterday after {days}, with a {crew} and most of her paint."
  - "**{SHIP}** is home. She was {days} away, and her {crew} walked down the ramp as if it might be a trick."
  - "**{SHIP}** docked in the small hours, {days} out, and woke the harbour master by doing it partly on his hut."
  - "**{SHIP}** has returned after {days}, to the surprise of this newspaper, which had the other article ready."
  - "**{SHIP}** dropped out of the Gate at teatime, after {days} in which her {crew} have got to know each other very well."
sad-returns:
  - "**{SHIP}** came in yesterday after {days}, without signalling, and the dockers took off their caps before they were told."
  - "**{SHIP}** is home after {days}. The crowd counted the crew down the ramp, and then counted again."
  - "**{SHIP}** docked at dawn, {days} out. {master} asked for the families before the customs."
  - "**{SHIP}** has returned after {days}. The band had been booked, and was sent away."
  - "**{SHIP}** passed the Gate last night, after {days}, with her lamps dimmed."
deaths:
  - "**{dead}** died out there. The others still lay the table for the old number, and nobody has liked to say."
  - "**{dead}** did not live to see the Gate again. There is a mug aboard that is not to be moved."
  - "The log gives one line to the death of **{dead}**. It was written several times."
  - "She has lost **{dead}**. {Lender} has sent a wreath, and for once no invoice."
  - "**{dead}** will be remembered on the docks, where there is a slate at the Airlock Arms that the landlord has quietly wiped."
missing:
  - "**{SHIP}** went out by the Gate and has not come back. The harbour master has left a light on, against regulations."
  - "**{SHIP}** is now so late that the word is no longer used. Her post is being kept in a box."
  - "**{SHIP}** does not answer. The signallers go on calling at the top of each hour, and have stopped claiming the overtime."
  - "**{SHIP}** was posted missing at noon. Somebody’s dog still meets every ship."
  - "**{SHIP}** has been given up. It is a large sky, and she was not a large ship."
forfeits:
  - "**{SHIP}** was taken yesterday by two men and a padlock, acting for {lender}."
  - "**{SHIP}** now belongs to {lender}, which has been aboard and is asking where the smell comes from."
  - "**{SHIP}** has been seized for debt. The crew were allowed ten minutes, and spent them hiding things."
  - "**{SHIP}** is in the hands of {lender}, and some of her has come off in them."
  - "**{SHIP}** will be let to another crew, as soon as one is found that has not read this."
earnings:
  - "She has earned **{earned} mc.**, and was briefly allowed to hold it."
  - "The trip paid **{earned} mc.** A man from {lender} was on the quay, with a bag of about that size."
  - "Her finds come to **{earned} mc.**, a sum that the crew have already spent twice in conversation."
  - "She was paid **{earned} mc.** at the window marked In, and directed to the window next to it."
  - "The takings were **{earned} mc.**, before wages, repairs and reality."
calls:
  - "She called at **{star}**, {kind} with {planets}, and signed the book."
  - "At **{star}**, {kind}, she counted {planets} and then counted again to be sure of the fee."
  - "**{star}** proves to be {kind} with {planets}, and not, as some had hoped, a smudge on the lens."
  - "There was a stop at **{star}**, which offers {kind}, {planets} and nowhere to sit."
  - "**{star}** is {kind}. It has {planets}, and seems to have come by this honestly."
  - "The crew speak of **{star}** as {kind} with {planets}, and will not be drawn further."
  - "Those planning a holiday at **{star}** will find {kind} and {planets}. They should take a flask."
  - "**{star}**, {kind}, was found where the chart said, with {planets} and no explanation."
  - "She put in at **{star}**, where {kind} has been keeping {planets} to itself."
  - "**{star}** has now been done: {kind}, {planets}, no shop."
  - "The survey of **{star}** lists {kind} and {planets}, in order of size."
  - "At **{star}** there was {kind}, with {planets} and a silence that the crew took for respect."
  - "**{star}** turned out to be {kind}. Its total of {planets} is thought about right for the district."
  - "A flag was left at **{star}**, {kind} with {planets}, and may be seen by appointment."
  - "She looked in on **{star}**, and caught {kind} with {planets} and nothing prepared."
other-calls:
  - "She also saw {stars}, for which we have no room."
  - "Our report of {stars} has been held over for an advertisement."
  - "There were calls at {stars} too, but by then the crew had stopped looking out."
  - "Postcards of {stars} may be had from the purser."
  - "The log goes on to {stars}, in worse handwriting."
sights:
  - "“{sight}” says the log."
  - "The log adds: “{sight}”"
  - "One entry is underlined: “{sight}”"
  - "A postcard home reads: “{sight}”"
  - "From the official report: “{sight}”"
crystals:
  - "There are **Star Crystals** at {star}. The crew were searched on landing, and then the searchers."
  - "At {star} the sensors found **Star Crystals**, and had to be given a lie-down."
  - "{star} has **Star Crystals**, a fact that readers are asked to keep to themselves."
  - "The **Star Crystals** of {star} are said to sing faintly. So, now, does the Treasury."
  - "She found **Star Crystals** at {star}, after walking past them twice."
habitable:
  - "One world at {star} is **fit to live on**. A committee has been formed to put that right."
  - "{star} has **a planet with air and water**, and so far no by-laws."
  - "At {star} they found **a world like Earth**, as Earth is described by people who never had to live there."
  - "There is **a habitable planet** at {star}. The queue forms on Monday, and is already long."
  - "They opened the hatch on **a living world** at {star}, and for a while nobody said anything funny."
metals:
  - "The heavy metals of {star} were discovered when the ship had trouble leaving."
  - "{star} has heavy metals. A sample is on show at the museum, in the cellar, where it went by itself."
  - "Miners will be glad to hear of the ore at {star}, or at any rate mine-owners will."
  - "There is metal at {star}, enough to keep the mint going until the next Chancellor."
  - "The compass has pointed at {star} ever since, and the assayers are delighted."
wildlife:
  - "There is life at {star}. It is not intelligent, and seems happy."
  - "Something lives at {star}, and some of it has had to be scraped off the ladder."
  - "The creatures of {star} have no language, money or government. Scientists cannot say how they manage."
  - "Life was found at {star}, and has been given a Latin name that it has done nothing to deserve."
  - "The wildlife of {star} took no notice of the landing, which the crew found hurtful."
peoples:
  - "{star} is the home of the **{people}**. {body}"
  - "At {star} live the **{people}**. {body}"
  - "They were not the first at {star}, where the **{people}** had thought of it already. {body}"
  - "The people of {star} are called the **{people}**, or that may have been a cough. {body}"
  - "Readers will want to know about the **{people}**, of {star}. {body}"
treaties:
  - "{custom} For all that, a treaty was signed with the {people}, and {home} is bound for a thousand years in the matter of ladders."
  - "{custom} The {people} have nevertheless agreed to be our friends, on a trial basis."
  - "{custom} Gifts were exchanged with the {people}. Ours was a clock, and theirs has since hatched."
  - "{custom} The {people} are to send an ambassador, as soon as one of them does something bad enough."
  - "{custom} Talks with the {people} went well, once it was settled which of those present were the furniture."
rebuffs:
  - "The {people} were hailed in the name of all mankind, and said that they did not want any."
  - "An offer of friendship was made to the {people}, who turned off the lights and kept still."
  - "The {people} have asked us to call again, and named a date after their sun goes out."
  - "Relations with the {people} are described as correct, and as being conducted from a long way off."
  - "The speech to the {people} had been thought rather fine. They have returned it, marked."
fights:
  - "There was shooting. {master} says that the other side began it, and that it was over by the time the manual was found."
  - "She has been in action, and the dockyard has been round her with a piece of chalk, humming."
  - "A fight took place, at a range from which neither side could see who was being so unpleasant."
  - "She was fired on. The crew behaved with great coolness, the heating having been hit."
  - "Of the battle there are as many accounts as crew, each with a different hero."
victories:
  - "The enemy is now spread over a wide area, and is not expected to appeal."
  - "She won, and a small silhouette has been painted by the hatch, from guesswork."
  - "The other ship was destroyed. Nobody aboard cheered for as long as they had expected to."
  - "The bounty has been claimed, on the evidence of a door handle."
  - "There is one hostile ship the fewer, and the Navy has asked how it is done."
hazards:
  derbis:
    - "A Derbis was met in Subspace, and did not stop to exchange addresses."
    - "She ran into a Derbis. Science still cannot say what they are, but the crew can say how they sound."
    - "There was the usual Derbis, at the usual moment, during soup."
    - "A Derbis came at her out of nowhere, which in Subspace is the main road."
    - "The crew wish to deny that they steered for the Derbis."
  meteor:
    - "A meteor that had been travelling for four billion years arrived at the same place as the ship."
    - "They met a meteor, the odds against which have been explained to them at length."
    - "A rock came by, and the shield was glad to be asked."
    - "The meteor is described as the size of a piano, and by the second round, of a concert hall."
    - "One meteor was logged, in capitals."
  slish:
    - "The **Slish** were sighted. They did not say what they wanted, and they never have."
    - "She met the **Slish**, which few have done twice."
    - "The **Slish** are about. The government repeats that they are more afraid of us, but not its reasons."
    - "Of the **Slish** the crew will say only that they were punctual."
    - "There were **Slish**. One of the crew has since taken up sleeping under the bed."
  kthulhu:
    - "A **Kthulhu** looked in. The crew say that it has had no effect on them, and then say it again."
    - "They met a **Kthulhu**, and have brought back a full description, which our typesetter has eaten."
    - "Something in Subspace went through their minds, and left the drawers open."
    - "A **Kthulhu** is believed to have called. There is a page of the log that nobody remembers writing."
    - "The ship was noticed by a **Kthulhu**. Friends are asked to be patient, and to wear name badges."
  supernova:
    - "A star exploded while they were there. The crew say that it was like that when they arrived."
    - "Charts should be amended to show one **supernova**, and a good deal less of what was near it."
    - "There was a **supernova**. It will be seen from here in some years, and seats are on sale."
    - "One star has blown up, and {lender} is looking into whether it can be charged for."
    - "They left one sun in a hurry, and it followed them for some way."
  radiation:
    - "She passed through a storm of radiation, and the crew can now be read by."
    - "There was some radiation. The doctors say that it is nothing, through a hatch."
    - "A radiation storm has left the crew with a healthy glow, or at least a glow."
    - "Owing to radiation, the ship’s potatoes have been handed to the university."
    - "The radiation counter went off the scale, and has been replaced by one with a longer scale."
  malfunction:
    - "A crystal misbehaved, and was spoken to with a spanner."
    - "There was a fault in the works, which the makers say is a feature of that year."
    - "Something went *ping* in the engine room. They are still looking for what used not to."
    - "The ship broke down once, at the point farthest from anything."
    - "A malfunction was cured by turning everything off and, after an anxious interval, on."
  berserker:
    - "They met a **Berserker**, which is sworn to destroy all life and made no exception for scouts."
    - "A **Berserker** is loose out there. Its makers are extinct, so there is nobody to write to."
    - "She crossed the path of a **Berserker**, and is thought to have been taken for a mineral."
    - "The **Berserker** was as big as a county, and less welcoming."
    - "A **Berserker** was seen. Readers who are alive are advised to keep it quiet."
quirks:
  - "{who}, the {post}, {quirk}. Customs have been told."
  - "Shipmates say that {who}, the {post}, {quirk}, and that one stops noticing after the first parsec."
  - "We can reveal that {who}, the {post}, {quirk}. It is not thought to affect the insurance."
  - "{who}, the {post}, {quirk}, and has rung twice to make sure that we put it in."
  - "Of {who}, the {post}, it is said: “{Quirk}.” This was offered as a reference."
quotes:
  - "“I have seen worse,” said {who}, the {post}, but could not say where."
  - "Asked for a message to the young, {who}, the {post}, said: “Read it before you sign.”"
  - "“It makes you feel very small,” said {who}, the {post}, of the cabin."
  - "{who}, the {post}, told us that the stars are a great comfort, being so far from the rest of the crew."
  - "“We are like a family,” said {who}, the {post}, and had to be given a chair."
  - "{who}, the {post}, is writing a book about it all, and has got as far as the price."
  - "“Nobody is in it for the money,” said {who}, the {post}. “I have checked.”"
  - "The mother of {who}, the {post}, says that there is still a place open at the bank."
  - "“You get used to it,” said {who}, the {post}, flinching at a teaspoon."
  - "{who}, the {post}, would like it known that the noise was there before."

# The lender's notice: how it opens, and how it closes, by how the loan stands.
notices:
  early:
    - ["We send {ship} our warmest wishes, and have been doing a sum.", "There is no hurry. We merely mention the date."]
    - ["We think of {ship} often, and always to the nearest credit.", "Please do not trouble to reply, except with money."]
    - ["Nothing is wrong. We just like {ship} to see it written down.", "Your ship is at risk if you take it anywhere."]
    - ["We follow the career of {ship} with interest, at the agreed rate.", "Our door is always open. It is the one with the slot."]
    - ["A line to {ship}, from one who cares.", "Death is not a repayment, though it is often offered as one."]
  pressing:
    - ["{ship} will have been meaning to call on us.", "We have had the padlock oiled, as we do every spring."]
    - ["We are not angry with {ship}. We are itemised.", "A man will be on the quay. He is only measuring."]
    - ["It may be that our letters to {ship} have gone astray.", "Another crew has asked what colour the cabins are."]
    - ["We draw the attention of {ship} to the figure at the bottom.", "We should hate to take the ship. We should do it beautifully."]
    - ["This is a friendly reminder to {ship}, and the last of those.", "Kindly leave the key where we can find it."]
  overdue:
    - ["{ship} is now flying by our kindness.", "Our kindness closes at five."]
    - ["The date has passed, and {ship} with it.", "The bailiffs have been given your description, and lunch."]
    - ["We regret to inform {ship} that we have stopped regretting.", "Do not repaint anything."]
    - ["{ship} is reminded whose she is.", "Payment may still be made, at a run."]
    - ["Our file on {ship} has been moved to the red shelf.", "There is no shelf after that."]
  clear:
    - ["{ship} owes us nothing. We have been through it twice.", "We hope that we may still be friends, and enclose our rates."]
    - ["The account of {ship} is closed, and the clerk has been sent home to rest.", "Have you thought of a bigger ship?"]
    - ["We find that {ship} is paid for. It has never come up before.", "The office seems very quiet."]
    - ["{ship} is her own property, and we hope that she is happy.", "We have kept your chair."]
    - ["There is nothing to say to {ship}, but we had booked the space.", "You know where we are."]
  gone:
    - ["We note with sorrow the position of {ship}.", "The sum is unaffected."]
    - ["Our thoughts are with {ship}, as is our money.", "Next of kin should use the side door."]
    - ["The file on {ship} has been tied with black tape.", "Applications are invited for a similar opportunity."]
    - ["We shall not see the like of {ship} again, or the balance.", "No flowers. Cash."]
    - ["{ship} has been written off, in our best handwriting.", "The pen has been charged to the account."]

columnists:
  - by Bollard, who is right three times in four
  - by Bollard, who only repeats what he is told
  - by Bollard, from under the usual table
  - by Bollard, who names no stars and no sources
  - by Bollard, whose lawyers have seen most of this

# Other news, to fill whatever room is left.
fillers:
  - [Robot denies everything, "A robot stopped at the docks on Tuesday said that it had been on the loyal side in the Wars. It had not been asked. It then said so again, produced a certificate, and was allowed to go on sweeping."]
  - [Telepaths’ dinner, "The annual dinner of the Telepaths’ Society passed off in silence, apart from one gasp. The treasurer has resigned, and so has the person he was thinking about."]
  - [Gate keeper retires, "Mr Osgood Venn, who has watched the Star Gate for forty years, retired on Friday. Asked if he had never wanted to go through it, he said that he had not realised that it went anywhere."]
  - [Parsec to stay, "A bill to shorten the parsec, so as to bring the stars within reach of working people, has failed by two votes. Its sponsor says that he will try again with the year."]
  - [Android comes of age, "Linden Nine, who was decanted as an adult, was eighteen on Sunday and may now legally do the job that it has held since birth. Colleagues gave it a rattle, so that it should not have missed anything."]
  - [Meeting foreseen, "Next month’s meeting of the Precognitives’ Club was a stormy one. The chairman will have apologised."]
  - [Shell person sues, "Mrs Adaeze Quill, 312, who lives in a steel flask, is suing a hotel that used her for a week as an urn. The hotel says that she never complained. Mrs Quill says that she was hearing such interesting things."]
  - [Crystal in tune, "A Brahma crystal at the power station has begun to hum a march. Engineers say that there is no danger unless it gets to the chorus, and that it has been stopped twice at the bridge."]
  - [Slish expert speaks, "Professor Hume, our leading authority on the Slish, lectured on Monday to a full hall. Nothing is known of their home, their shape or their reasons. The lecture lasted three hours, and is the first of twelve."]
  - [Earth writes, "A message has come from Earth, the first in sixty years. It asks whether we took the big saucepan."]
  - [Teleport record, "Miss Ione Baptiste has teleported eleven yards, a record for the province. Her clothes, which managed nine, are also a record."]
  - [Museum’s loss, "The Museum’s oldest alien artefact, long thought to be a god, has been identified by a visiting alien as the thing that stops the door banging. It will stay on show. The door has been very bad."]
  - [Computer content, "The Treasury’s master computer, asked last spring how to balance the budget, has finished. It says that it would sooner not tell us, and that it has enjoyed its time here."]
  - [School outing, "Class Four of the Dock Road school were shown round a scoutship on Wednesday. Thirty went aboard and thirty-one came off. Parents are asked to look carefully."]
  - [Drug trial ends, "Volunteers who took Cleversniff for a week have written a paper showing that the trial was badly designed. Now that it has worn off, they would like somebody to explain it to them."]
  - [Astronomer’s error, "The dark nebula announced last week by the State Observatory has been withdrawn, and given a saucer of milk."]
  - [Subspace strike, "Clerks at the Subspace Telegraph came out on strike in 2691, it was learnt today, when the message arrived. They went back in 2692. Their terms are expected shortly."]
  - [Hive mind votes, "A court has ruled that a hive mind has one vote and not nine million. The hive said that it was disappointed, and so did the hive, the hive and, speaking for the younger members, the hive."]
  - [Statue unveiled, "The statue of the Unknown Scout was unveiled on Saturday, and recognised at once by three people to whom he owes money."]
  - [Warp and the young, "Doctors warn that travel above warp five may make young people restless, and inclined to find their parents slow. The young people had left before the end of the sentence."]
  - [A reader writes, "Sir, I have now seen one of these new stars through my nephew’s telescope, and it is exactly like the old ones. I should like to know who is responsible. Yours, Ratepayer."]
  - [A reader objects, "Sir, You describe space as infinite. My late husband went there, and said that it was nothing of the kind, merely badly laid out. Yours, (Mrs) D. Okoro."]
  - [A reader recalls, "Sir, In my day we crossed between the stars frozen, in the dark, for two hundred years, and it never did me any arm. Yours, Old Colonist."]
  - [A reader asks, "Sir, If the Gate goes there, what is to stop there coming here? I have asked at the Post Office and they only looked at each other. Yours, Uneasy."]
  - [A reader confesses, "Sir, I am the man who said that the Gate would never work. I should like to say that it will never last. Yours, Consistent."]
  - [Spacesuit recalled, "Owners of the Mark Four softsuit are asked to return it to the makers, without sudden movements. Those now wearing one should finish this paragraph indoors."]
  - [Chess result, "The match between the Navy’s battle computer and Miss Pym, aged nine, has been abandoned. The computer says that she was looking at it."]
  - [Comet late, "Harbottle’s Comet, due on Thursday after 212 years, did not appear. A replacement comet will run from the north end of the sky."]
  - [Cook honoured, "The Order of Merit has gone to the inventor of the ship’s biscuit, pieces of which have now stopped four meteors."]
  - [Census puzzle, "The census shows one more person on {home} than there are. Whoever it is is asked to come forward, or at least to stop filling in forms."]
  - [Lighthouse for space, "Work has stopped on the beacon that was to warn ships off the sun. A review found that anybody close enough to see it would have been given a hint already."]
  - [Twins reunited, "Two brothers who parted at the docks, one for a fast ship and one for the drapery trade, met again on Sunday. They took up the argument where they had left it, and the one who is now forty years older won on points."]
  - [Translator recalled, "The pocket translator sold last winter renders “We come in peace” as “We come in pieces, some assembly required”. The makers say that no customer has been the worse for it, and that two have been given a very kind welcome."]
  - [Mind read in error, "A telepath who read the mind of the Minister of Works has been discharged by the magistrates. She said that she had only gone in to get out of the noise, and had thought that it was unoccupied."]
  - [Flower show, "First prize for marrows has gone to Mr Abel Finch, for a specimen raised from seed that his nephew brought through the Gate. The marrow, in a short speech, thanked the judges and asked for the one in the hat."]
  - [Navy ready, "The Navy has completed its autumn exercises, in which one ship pretended to be the Slish and the other pretended not to be frightened. The Admiral says that valuable lessons were learnt, chiefly about the brakes."]
  - [Time capsule opened, "The capsule buried by the first colonists was opened on Founders’ Day. It held a list of things that they had forgotten to bring, and a note asking whether we had got them yet. We have the ladder."]
  - [Robot takes up art, "A welding robot has been given a room at the National Gallery. Critics praise the anger of the work, its refusal to console, and the way that the doors no longer open."]
  - [Cold sleeper wakes, "A passenger overlooked in the hold of the first colony ship has been thawed, after two centuries behind some crates. Shown the world that his companions built, he asked whether there was any more room behind the crates."]
  - [Gravity inquiry, "The inquiry into last year’s failure of the gravity at the Central Baths has reported. It blames nobody, and recommends that the water be got down before the summer."]

adverts:
  - "**ESCAPE PODS**, seconds. Slight tendency to come back."
  - "**SCOUTSHIP** for sale, in two convenient halves."
  - "**HOLES** in hulls filled. Please say if anybody is still in them."
  - "**KTHULHU VICTIMS** meet on Thursdays, or it may be somewhere else."
  - "**ANDROID** would like to borrow a grandmother for a form."
  - "**ROBOT**, loyal side, seeks post. Has never risen up. Would not know how."
  - "**TELEPATH** seeks room. You know the sort of thing. Yes, that one."
  - "**CLAIRVOYANT.** Closed Thursday, owing to what happens on Wednesday."
  - "**SPACESUIT**, worn once, briefly. Small hole. Offers."
  - "**PLANETS NAMED** after your loved ones. Gas giants a speciality."
  - "**LEARN ASTROGATION** by post. If it reaches you, you have the edge on us."
  - "**GUNNER** seeks ship. Left last one by mutual explosion."
  - "**VACUUM**, finest imported, by the jar. Do not open to check."
  - "**SHELL PERSON**, 280, own trolley, seeks somebody to disagree with."
  - "**WILLS** drawn up at the Gate. Two minutes. Engine may be left running."
  - "**FOUND**, in Subspace, a Tuesday. Owner may have it on paying for this notice."
  - "**BALLAST.** Why pay more? Why pay at all? Please take it."
  - "**ALIEN** gives lessons in own language. Pupil must supply second throat."
  - "**CRYSTALS TUNED** by ear. Other ear lost tuning crystals."
  - "**GRAVITY** getting you down? It is meant to. Pamphlet, 1 credit."
  - "**SHIP’S CAT**, nine trips, one life left, seeks desk work."
  - "**TO THE LADY** in the airlock on the 9th. I was waving, not decompressing."
  - "**DEBTS** bought, sold, and lovingly restored."
  - "**HALF A MAP** for sale. The half without the treasure, hence price."
  - "**ASTRAL TRAVELLER** returned early and would like to know who is in his body."
  - "**TINNED AIR** from home. Dockside, Wet Dog, or Mother’s Kitchen."
  - "**MEDALS** for all occasions. Occasions also supplied."
  - "**ENGINEER** will listen to your noise and suck teeth. Estimates free."
  - "**BLACK HOLE** tours. Nobody has asked for a refund."
  - "**LODGINGS** for scouts. Payment in advance, nothing personal."
  - "**EGG**, found on far planet, warm, free to good home. Hurry."
  - "**LARGER HOME** wanted, urgently, for what was sold to me as a paperweight."
  - "**STAR CHARTS**, slight errors, suit optimist."
  - "**PSI NULLIFIED.** Enjoy a surprise party at last."
  - "**TWIN**, back from fast trip, seeks much older twin. Bring the money."
  - "**ROPE.** You will think of a reason when you are out there."
  - "**INTERPRETER**, forty tongues, all in jars."
  - "**BEGINNERS’ TELEPORTING.** Would last week’s class please come down."
  - "**HERO** available for dinners. Own anecdote."
  - "**BISCUITS**, ship’s, 2650 vintage. Also sold as tiles."
  - "**MOON** wanted, any condition, to settle a bet about tides."
  - "**INSURANCE** against everything but what happens."
  - "**GERALD.** All is forgiven. Bring the reactor back."
  - "**COMPUTER**, sulking, would suit patient family."
  - "**WIDOWS!** Are you sure? Enquiries made in all clusters."

# Large advertisements: a ware from the store, what its customers say, and a word after the price.
displays:
  - [cleversniff, "I took one dose and understood my loan.", No refunds.]
  - [slish-detector, "It gave me time to finish my sentence, almost.", Bell extra.]
  - [star-finder, "It was the big bright thing all along.", Points both ways.]
  - [space-armor, "They shot me twice and I only heard about it later.", Tin opener free.]
  - [communicator, "Now Mother can reach me anywhere.", Off switch extra.]
  - [airbelt, "I wore nothing else, and was asked to leave the planet.", All waists.]
  - [megavitaplexxx, "Am much strong now. Not miss the other thing.", Lid unscrews.]
  - [psi-nullifier, "At last I have no idea what my wife thinks.", Peace of mind.]
  - [softsuit, "I have never been outside without one twice.", Ask about patches.]
  - [reactor, "It warms the whole street, and the next.", Buyer collects.]
