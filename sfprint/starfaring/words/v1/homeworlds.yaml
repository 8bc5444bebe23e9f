# The world that lends the money: its name, land and customs, the office that holds the loan,
# why it wants the cluster explored, and what its officer says at the dock.

name: [Abundance, Acadia, Aldermoor, Alcazar, Altamira, Amaranth, Anchorage, Annwn, Antillia, Arcady, Ardmore,
  Ashgrove, Assurance, Atacama, Aurelia, Avonmouth, Bellamy, Belvedere, Benison, Bergamot, Bethany,
  Birthright, Bonaventure, Brightwater, Brandywell, Cairnholm, Caledon, Calloway, Camber, Canaan, Candlemas,
  Carrow, Cascabel, Castellan, Charter, Cibola, Cinnabar, Clearwater, Cloudesley, Cold Harbour, Commonweal,
  Concordia, Coromandel, Corrigan’s World, Covenant, Cressida, Dalmatia, Damaris, Daystar, Deliverance,
  Demeter, Dividend, Dunmarrow, Eastering, Eldorado, Elsinore, Emberley, Empery, Esperance, Evenfall,
  Fair Isle, Fairweather, Fallow, Far Cathcart, Farhaven, Fiddler’s Green, Finisterre, Firstfruits, Foothold,
  Freehold, Fresh Start, Galloway, Gilead, Golconda, Good Hope, Goshen, Greenmantle, Halfway, Hallam,
  Harkaway, Hartland, Hearthstone, Heartsease, Hesperia, High Brasil, Hinterland, Holdfast, Homestead,
  Hundred Isles, Illyria, Independence, Inverlair, Ithaca, Jacaranda, Journey’s End, Kalinga, Kanem,
  Karakorum, Kilimani, Kingdom Come, Kinsale, Lammas, Landfall, Larkspur, Last Chance, Lemuria, Lindisfarne,
  Long Acre, Lusitania, Mandalay, Manzanilla, Marisol, Meridiana, Michaelmas, Midsummer, Mirabel, Monomoy,
  Montrose, Morrow, Nakamura’s World, New Aksum, New Benin, New Cusco, New Dundee, New Kyoto, New Lisbon,
  New Mysore, New Oaxaca, New Tasman, New Tromsø, Nineveh, Nonesuch, Novaya Ladoga, Okafor’s Landing, Ophir,
  Orinoco, Palmyra, Patrimony, Pemberton, Perpetua, Plenty, Port Royal, Prosper, Quietude, Quittance, Ravenna,
  Recompense, Respite, Rosslare, Safe Conduct, Saint Brendan, Salamanca, Sanctuary, Second Wind, Serendip,
  Sheba, Sofala, Southmark, Stillwater, Sufficiency, Summerland, Tamarisk, Tarshish, Terra Firma,
  Thanksgiving, Thule, Tideswell, Tolliver, Trebizond, Ultima, Umberlea, Valdivia, Verdance, Vinland,
  Wellspring, Westerly, Whitsun, Windward, Xanadu, Yarrowby, Yucatan, Zamora, Zanzibar]

description: ["{land} {custom}"]

land:
  - One ocean covers nearly everything, and the cities ride it on rafts, following the [herring|warm currents] from pole to pole.
  - It is a dry, bright world of salt flats and mesas, where the towns are dug in round the few deep wells.
  - Ice holds both hemispheres, leaving a green belt at the equator that a good walker can cross in [a week|ten days].
  - The tropics are too hot to cross, so the two polar provinces know each other mainly by radio and reputation.
  - Forest runs from coast to coast, so tall that the towns are built in the branches and the ground is largely hearsay.
  - The lowland air is too thick to breathe, so the nation occupies [forty|ninety] mountain tops joined by cable car.
  - It is flat, fertile and windy, with wheat to every horizon and a single hill, which is kept as a national park.
  - "[Three|Four|Five] moons drag the tides far inland, and the coastal towns get up on iron legs twice a day."
  - Volcanoes warm the valleys and feed the vineyards, and every so often one of them takes a province back.
  - It rains on all but [six|nine|twelve] days of the year, and the slate-roofed cities stand knee-deep in their own canals.
  - A single canyon girdles the planet and holds all of its air, with farms terraced up both walls for miles.
  - The planet lies on its side and the seasons are ferocious, so every town keeps a spare in the other hemisphere.
  - It is a world of ten thousand islands, each with a lighthouse, a cheese and a low opinion of the next.
  - The founders ordered a garden world and got a swamp, which six generations have drained into something very like the brochure.
  - "Gravity is high and everything is low: the trees creep, the houses squat, and nobody has ever seen the point of stairs."
  - The gravity is so slight that the towers go up for miles, and the post is delivered by people with strap-on wings.
  - Broad rings arch over a country of lakes and birch woods, and the nights are bright enough to read a contract by.
  - The sun flares without much warning, so the cities lie underground and the surface is left to some very quick sheep.
  - Red grass covers the one continent, and the capital travels across it on rails, keeping just ahead of the dry season.
  - It is the moon of a striped gas giant, mild and mossy, with an eclipse every day at about lunchtime.
  - Old craters pit the whole globe, each with a round lake, a ring of orchards and a dialect of its own.
  - Fog fills the lowlands for most of the year, and travellers steer from town to town by the sound of the bells.
  - Somebody else lived here a million years ago, and the farms are laid out between the stumps of their enormous bridges.
  - The land is all black sand and hot springs, with bananas grown under glass to within a mile of the pole.
  - One great river waters the only continent, and the whole population lives along it, complaining about the people upstream.
  - Gales circle the planet without a coast to stop them, so the houses are shaped like limpets and the children wear tethers.
  - Mining has left the planet as hollow as a loaf, and the old galleries now hold lakes, pastures and the better suburbs.
  - Two suns share the sky over a land of olive groves and white roads, where shade is sold by the hour.
  - The continents are living coral and grow a yard a year, which keeps the mapmakers and the lawyers in steady work.
  - It is a cold, clean country of fjords and pine, lit through the long winter by mirrors hung in orbit.
  - The day is only [seven|nine] hours long, and the sun goes over the tea gardens and tin roofs like a thrown ball.
  - Dunes march round the planet once a century, burying each city in turn and handing it back nicely polished.
  - The climate was bought from a catalogue, and the rain falls on the lawns and boulevards punctually at four.
  - Herds of beasts as big as hills wander the tundra, and the older villages are built on their backs.
  - Small earthquakes come hourly to this land of bamboo and waterfalls, so the houses are paper and the crockery is tied down.
  - Limestone hills cover the land, so riddled with caves that the rivers, the railways and the opposition all run underground.

custom:
  - Its people hold a funeral for anyone going off-world, and think it a little tactless of them to come back.
  - Every citizen plants a tree on taking out a loan, and may not sit in its shade until the debt is paid.
  - The people choose their president by lot. The winner is given an hour’s start and is usually caught by nightfall.
  - A place is laid at every meal for an absent traveller, and any stranger who knocks is expected to eat it.
  - Contracts here are sung before witnesses, and a clause that nobody can remember the tune of is void.
  - Its people take a new name every ten years. Friendships lapse with the old one, but debts do not.
  - Once a year all the citizens move one house to the left, which is thought to discourage envy and heavy furniture.
  - Quarrels are settled by competitive cookery, and some of the old family feuds are well worth travelling for.
  - It is rude here to say goodbye. People simply wander off in mid-sentence, and finish it when they next meet.
  - Each child is given a star at birth, and grows up feeling personally responsible for how it behaves.
  - The citizens wear their bank balances embroidered on their sleeves, and it is good manners not to look.
  - Nobody speaks before noon, by ancient custom, and the parliament is admired for sitting only in the mornings.
  - The dead keep the vote for fifty years, and are regarded as a steadying influence on public life.
  - Every household keeps a lamp lit from the first ship’s galley fire, and privately relights it when it goes out.
  - Its people think it unlucky to finish anything, so every house lacks one nail and every dinner one spoonful.
  - Marriages run for five years and are then put out to tender. The sitting spouse generally wins, but is expected to campaign.
  - Travellers leave one shoe with their families as a pledge of return, and the spaceport does a brisk trade in odd ones.
  - On the last night of the year everyone tells the exact truth, and the first month is given over to apologies.
  - The people bet on everything, including verdicts and operations, and distrust any doctor who will not quote the odds.
  - Guests are weighed on arriving and again on leaving, and a host who shows no gain may be fined.
  - Every adult must spend one year as somebody else’s servant. The pairings are drawn from a hat and remembered for life.
  - Its people write their own obituaries at twenty, lodge them with the state, and then try to live up to them.
  - Mind-reading is thought vulgar here, and well-bred people hum a little tune in company to show they are not listening.
  - All machines are given one day off in seven, a custom dating from the Robotic Wars that nobody cares to test.
  - Rank is shown by the smallness of one’s hat, and the head of state wears something like a thimble.
  - Each family keeps a bag packed by the door, in memory of leaving Earth, and changes the sandwiches weekly.
  - Bad news is always delivered with a cake. The people have come to dread the smell of baking.
  - Every law expires after twelve years unless somebody can recite it, so the statute book is short and mostly rhymes.
  - The people bring a jar of soil home from every journey, and the public gardens contain some alarming things.
  - A gift must be refused three times before it is taken, and visitors who do not know this go home with nothing.
  - Children choose their own surnames at twelve from among the neighbours, who compete for the honour quite shamelessly.
  - The citizens set aside one day a year for getting lost, and the state takes down the signposts to help.
  - Nobody here will make a promise indoors. Business is done on the doorstep, in the draught, and so is done quickly.
  - Failures are honoured with statues, on the grounds that the successful have had their reward. Sites are becoming scarce.
  - The names of overdue ships are read out every night at supper, and nobody lifts a fork until the list is done.
  - Its people keep the calendar of old Earth to the minute, and hold their harvest festival whatever the crops are doing.

lender: [the Office of Far Ventures, the Ministry of Outward Affairs, the Bureau of Distant Prospects,
  the Board of Survey and Salvage, the Gate Authority, the Treasury of Last Resort,
  the Department of New Horizons, the Colonial Credit Office, the Commission for Unclaimed Stars,
  the Crystal Procurement Board, the Office of Calculated Risks, the Public Adventure Fund,
  the Ministry of Ways and Means, the Exploration Loans Tribunal, the Bureau of Ships and Debts,
  the Chamber of Remote Commerce, the State Bank of Discovery, the Admiralty Mortgage Office,
  the Secretariat for Elsewhere, the Court of Ventures, the Department of Long Voyages,
  the Office of the Star Assessor, the Sinking Fund Commission, the Board of Hopeful Undertakings,
  the Directorate of Deep Survey, the Ministry of Expansion, the Registry of Hulls and Liens,
  the Frontier Development Agency, the Comptroller’s Outer Office, the Bureau of Eventual Returns,
  the Standing Committee on Space, the Exchequer of the Gate, the National Prospecting Trust,
  the Office of Overdue Vessels, the Department of Spare Worlds, the Council for Foreign Suns,
  the Emigration Finance Board, the Ministry of Supply and Wonder, the Inspectorate of Scouts,
  the Public Receiver’s Space Desk, the Guarantee Office, the Bureau of Charts and Bounties,
  the Third Department of the Treasury, the Board of Longitude and Credit]

motive:
  - The Star Crystals that light the capital are failing, and the government has told nobody.
  - The census has come in four million over, and people have begun to notice each other.
  - The Gate cost three times the estimate, and something must be found to justify it before the election.
  - A neighbouring world has opened a Gate of its own and is being insufferable about it.
  - The last heavy metal mine closed in the spring, and the mint is down to iron.
  - The state clairvoyant woke up screaming these coordinates, and would like to know why.
  - The Treasury has already sold the mineral rights and now needs some minerals to go with them.
  - The daylight has begun to flicker, and the cabinet would like somewhere to have in reserve.
  - The probe that tested the Gate sent back one word, and the experts cannot agree whether it was a warning.
  - The navy suspects that the Slish come from somewhere, and wants places crossed off the list.
  - The president is a hundred and ninety and wants something large to be named after.
  - The government believes that some Robots got away, and would sleep better for being wrong.
  - A troublesome sect has agreed to emigrate as soon as anyone finds it a planet.
  - The pension fund was invested in the cluster by a clerk who has since disappeared.
  - Nothing has happened here for two centuries, and the doctors say it is affecting the birth rate.
  - The art market is the whole economy, and collectors are tired of everything made by humans.
  - A blight is working through the crops, and the botanists want fresh stock from anywhere at all.
  - The Gate was aimed at a different cluster, and the official position is that this one is better.
  - Under confederate law an unsurveyed claim lapses in ten years, and eight have gone in committee.
  - The shipyards employ one voter in three, and the ships have to be sent somewhere.
  - A war indemnity falls due shortly, payable in Star Crystals that the government does not have.
  - Something on the far side has been knocking on the Gate, at regular intervals.
  - The founders’ charter orders the state to seek out new neighbours, and a court has ruled that it meant it.
  - The government finds that its most difficult citizens will leave voluntarily if lent a ship.
  - A relic in the national museum has swung round to point at the Gate.
  - The university has run out of things to study and is starting to take an interest in politics.
  - The fleet’s shields are two generations old, and new crystals cannot be bought at any price.
  - Two provinces claim the same valley, and it would be cheaper to find one of them another world.
  - The heir to the largest fortune on the planet fell into the Gate at its opening, and the estate cannot be taxed without proof.
  - The planet’s credit rests on its prospects, and the auditors have asked to see them.
  - Children all over the planet have begun drawing the same unfamiliar constellation.
  - The ruling party promised every family a second home, and was unexpectedly elected.
  - The government hopes to meet an older and wiser race, and to borrow from it.
  - The exploration budget must be spent by the end of the year or it will be cut.
  - The capital is sinking an inch a year, and the ministry has quietly moved to the top floor.
  - A rival power has offered to buy the cluster, and the price was suspiciously generous.
  - The state broadcaster needs heroes, and has found real ones cheaper than actors.

farewell:
  - Do come back. The paperwork is dreadful when they don’t.
  - The interest starts when the hatch shuts, so don’t let me keep you.
  - Sign here, here, and here where it says next of kin.
  - We think of it as our ship, but please make yourselves at home.
  - If you meet anything intelligent, get a receipt.
  - I have every confidence in you. The insurance is a formality.
  - Death is not grounds for an extension.
  - I said all this to the last crew, but do try to listen.
  - Bring back something I can put in a column.
  - I wanted to go myself once. Then I saw the figures.
  - Should you be eaten, try to leave the ship somewhere obvious.
  - The band is for somebody else, but you may wave.
  - Time may pass differently out there. It will not here.
  - Good luck. That is not a term of the agreement.
  - Mind the paint on the way through the Gate.
  - I shall think of you every quarter day.
  - Wonders are all very well, but we pay by the ton.
  - Please don’t start any wars in our name. Use your own.
  - That is my pen, Captain.
  - The office has a sweepstake on you, and I have drawn quite a long time.
  - If it glows, bring it home. If it talks, ask what it wants for the part that glows.
  - Space is very large, but we have always found people in the end.
  - Your mother has guaranteed the loan. I thought you would like to know.
  - No need to write. We shall.
  - The noise she is making is perfectly normal for her age.
  - Try to discover things in the order shown on the form.
  - You are the hope of a whole world, and account number four hundred and six.
  - Our clairvoyant asked me to give you this scarf. She wouldn’t say why.
  - I won’t shake hands. One gets attached.
  - Remember that a planet is not habitable merely because you survived it.
  - If you see the Slish, bear in mind whose hull it is.
  - Go boldly, within the limits set out in the schedule.
  - We close at five, should you return in triumph.
  - There are sandwiches in the locker. They have been added to the principal.
  - Name something after me. Nothing with tentacles.
  - I have left the date of return in pencil.
  - Off you go, then. Tell me what it looks like.
