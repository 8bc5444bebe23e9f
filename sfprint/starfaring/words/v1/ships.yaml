# Names for second-hand scout ships, at most 22 characters, and two sentences on each one’s past.

name: ["{single}", "{single}", "{single}", "{single}", "{pattern}", "{pattern}", "{pattern}", "{pattern}",
  "{pattern}"]

single: ["{grand}", "{rueful}", "{homely}"]

pattern:
  - "{adjective} {noun}"
  - "{adjective} {noun}"
  - "{adjective} {noun}"
  - "{adjective} {lady}"
  - "{lady}’s {stake}"
  - "[Pride|Star|Maid|Spirit|Belle|Hope|Rose|Flower|Queen|Ghost] of {port}"
  - "{port} [Packet|Rover|Trader|Venture|Clipper|Herald|Castle]"
  - "{noun} [II|III|IV|V|VII|IX]"

grand: [Adamant, Adventure, Ambuscade, Arbiter, Ardent, Argosy, Ascendant, Audacious, Aurora, Bellerophon,
  Boadicea, Bravura, Cavalier, Celerity, Centurion, Champion, Constellation, Coronation, Dauntless,
  Dawn Chorus, Dominion, Eminence, Emissary, Empyrean, Excalibur, Exultant, Far Horizon, Firebrand, Firmament,
  Forerunner, Formidable, Gloriana, Grand Design, Great Circle, Hesperus, High Summer, Illustrious, Immortal,
  Imperator, Implacable, Indomitable, Inflexible, Invictus, Lionheart, Lodestar, Magnificat, Majestic,
  Manifest, Meridian, Morning Glory, Nonpareil, Northern Crown, Olympian, Oriflamme, Outrider, Paladin,
  Panache, Paragon, Paramount, Pathfinder, Peerless, Perihelion, Plenipotentiary, Providence, Radiant,
  Redoubtable, Regent, Renown, Resplendent, Sceptre, Seraph, Sovereign, Splendour, Stalwart, Sublime, Sunward,
  Superb, Temeraire, Thunderer, Transcendent, Triumph, Unconquered, Valorous, Vanguard, Venturer, Viceroy,
  Victorious, Wayfarer, Westering, Zenith]

rueful: [Act of Faith, Afterthought, Against Advice, All We Had, Almost Paid For, As Seen, Back by Spring,
  Bad Penny, Balance Owing, Beg to Differ, Benefit of the Doubt, Best Offer, Better Days, Borrowed Time,
  Bottom Dollar, Buyer Beware, Calculated Risk, Close Enough, Cold Comfort, Cold Feet, Collateral,
  Compound Interest, Day of Grace, Dear Departed, Deposit, Down Payment, Easy Terms, Eleventh Hour,
  Fair Warning, Faint Praise, False Economy, Family Silver, Final Demand, Fingers Crossed, Fond Delusion,
  Fool’s Errand, Forlorn Hope, Good Intentions, Grim Necessity, Half a Chance, Hand to Mouth, Hard Bargain,
  Here Goes, Hire Purchase, If and When, Ill Wind, Last Resort, Late Again, Least Said, Lesser Evil,
  Long Odds, Long Way Round, Lost Property, Make Do, Mixed Blessing, Mother Knew Best, Narrow Margin,
  Near Miss, Needs Must, Nest Egg, Never Again, Next Time, No Refunds, Nothing Ventured, Once Bitten,
  One Careful Owner, Overdraft, Pending, Plan of Sorts, Poor Relation, Promissory Note, Rainy Day,
  Rash Promise, Rough Estimate, Second Thoughts, Shoestring, Short Notice, Slim Pickings, Small Mercy,
  Small Print, So Far So Good, Stopgap, Sunk Cost, Thin Ice, Third Attempt, Told You So, Touch Wood,
  Wear and Tear, White Elephant, Wishful Thinking]

homely: [Apple Cart, Aunt Agatha, Bandicoot, Barnacle, Biscuit Tin, Blackberry, Bluebottle, Bobtail, Bramble,
  Bumblebee, Buttercup, Caddis, Candlewick, Catspaw, Chanticleer, Chestnut, Clementine, Coal Scuttle,
  Cockleshell, Cricket, Curate’s Egg, Dabchick, Daisy Chain, Damselfly, Dandelion, Dormouse, Dragonet,
  Dumpling, Ferret, Flying Fish, Gadabout, Gadfly, Gingerbread, Glow-worm, Gooseberry, Grasshopper,
  Guinea Fowl, Hazelnut, Hedgehog, Hobby Horse, Hopscotch, Humbug, Jack Snipe, Jenny Wren, Katydid, Kipper,
  Ladybird, Lamplighter, Leapfrog, Limpet, Marigold, Marmalade, Mayfly, Minnow, Mongoose, Mudskipper,
  Mustard Seed, Natterjack, Nutshell, Old Faithful, Pangolin, Paper Boat, Pennywhistle, Peppercorn,
  Periwinkle, Pipistrelle, Pondskater, Porpoise, Primrose, Ragamuffin, Rolling Stone, Sandhopper, Sardine,
  Scallywag, Sixpence, Skipjack, Small Fry, Snapdragon, Stickleback, Tadpole, Tea Caddy, Thistledown,
  Tin Whistle, Tinderbox, Tortoise, Tumbleweed, Water Boatman, Weathervane, Whippet, Winkle]

adjective: [Amiable, Anxious, Artful, Bashful, Belated, Blithe, Bold, Borrowed, Brazen, Bright, Cautious,
  Cheerful, Constant, Contrary, Copper, Crimson, Dapper, Distant, Dogged, Doubtful, Dutiful, Eager, Elderly,
  Errant, Faithful, Fearless, Fickle, Flying, Frugal, Gallant, Gilded, Golden, Grateful, Hardy, Hasty, Honest,
  Hopeful, Humble, Impatient, Impudent, Iron, Jaunty, Laughing, Leaping, Lonesome, Loyal, Lucky, Merry,
  Midnight, Modest, Nimble, Obstinate, Patient, Penitent, Plucky, Prodigal, Proud, Prudent, Ragged, Reckless,
  Reluctant, Restless, Roving, Royal, Scarlet, Silver, Sleepless, Solvent, Stately, Steadfast, Thrifty,
  Tireless, Unlikely, Valiant, Wandering, Wayward]

noun: [Admiral, Albatross, Antelope, Apprentice, Archer, Arrow, Badger, Baroness, Beggar, Bishop, Bride,
  Buffalo, Caliph, Camel, Comet, Contessa, Courier, Coyote, Creditor, Crow, Dancer, Debtor, Deacon, Dolphin,
  Dowager, Dragon, Duchess, Empress, Envoy, Falcon, Fiddler, Fox, Gambler, Gazelle, Goose, Hare, Heiress,
  Heron, Hound, Huntress, Jackal, Jester, Kingfisher, Lancer, Lantern, Lark, Leopard, Lodger, Lynx, Magpie,
  Mariner, Marten, Mermaid, Moth, Mule, Narwhal, Optimist, Orphan, Otter, Owl, Panther, Pauper, Pelican,
  Penguin, Pilgrim, Prophet, Raven, Salamander, Salmon, Sparrow, Spinster, Stranger, Suitor, Sultana, Swallow,
  Swan, Tiger, Troubadour, Unicorn, Vixen, Walrus, Widow]

lady: [Abigail, Adaeze, Amina, Annabel, Beatrix, Bertha, Carlotta, Cecily, Consuelo, Delphine, Dolores,
  Dorcas, Eudora, Fatima, Florence, Gertrude, Griselda, Harriet, Hazel, Imelda, Isadora, Jemima, Josefa,
  Kamala, Keiko, Lavinia, Leonie, Lucinda, Marisol, Matilda, Mildred, Nerissa, Noor, Octavia, Ottilie, Paloma,
  Phoebe, Rosalind, Sabine, Shirin, Sunita, Tabitha, Thandi, Ursula, Wilma, Winifred, Yasmin, Zenobia]

stake: [Answer, Bargain, Blessing, Dowry, Errand, Excuse, Fancy, Farewell, Favour, Folly, Fortune, Gamble,
  Hunch, Legacy, Luck, Pension, Portion, Promise, Ransom, Regret, Revenge, Reward, Savings, Secret, Temper,
  Wager, Whim]

port: [Accra, Aden, Antioch, Antwerp, Baltimore, Bergen, Bristol, Cadiz, Callao, Carthage, Cochin, Colombo,
  Dakar, Dundee, Galway, Genoa, Grimsby, Halifax, Havana, Hobart, Izmir, Kingston, Lagos, Lisbon, Luanda,
  Macao, Malacca, Manila, Mombasa, Muscat, Nagasaki, Nantucket, Odesa, Oporto, Penang, Recife, Riga,
  Samarkand, Sidon, Smyrna, Suva, Tangier, Timbuktu, Trieste, Tyre, Valparaiso, Whitby, Zanzibar]

past: ["{career} {trace}"]

career:
  - She carried the mails between [three|five|seven] mining moons until the ore gave out.
  - She spent [twelve|twenty|thirty] years as a customs cutter and never caught anybody.
  - She was built as a yacht for a banker who proved to be spacesick.
  - She served a travelling opera company through [four|six|nine] farewell tours.
  - She ran medicine into quarantined ports, and brandy out of them.
  - She was a training ship, and has been landed badly by [hundreds|two generations] of cadets.
  - She belonged to a missionary society that ran out of people to convert.
  - She towed comets for a desert colony until it finally rained.
  - She was seized from smugglers [twice|three times], each time by the same inspector.
  - She charted asteroids for a company that lost the charts in a fire.
  - She stood [eighteen|forty|sixty] years on picket, watching for Robots who never came.
  - She was a bishop’s private launch, and saw a surprising number of racecourses.
  - She ferried a circuit judge round the outer colonies, usually ahead of a mob.
  - She hauled [breeding goats|live eels|queen bees] to new settlements at so much a head.
  - She came [second|fourth|last] in a famous race and ruined everyone who had backed her.
  - She was the maker’s showroom model, and some of her switches are only painted on.
  - She was put together from two wrecks that had collided with each other.
  - She spent a decade as a flying dental surgery in the frontier systems.
  - She carried an ambassador to [three|five] peace conferences, arriving late for all of them.
  - She played the villain’s flagship in a long-running adventure serial.
  - She was a prospector’s only home for [thirty|fifty|ninety] years of very nearly striking it rich.
  - She served as a lending library for worlds too small to have one.
  - She was the entire navy of a republic that lasted [nine days|six weeks|one summer].
  - She worked as a salvage tug until she needed salvaging herself.
  - She took honeymoon couples round a ringed planet, twice daily, for years.
  - She belonged to a university, which forgot about her for [eleven|twenty-six] years.
  - She collected taxes in the border systems and still has the dents.
  - She was ordered for a war that ended the day before her launch.
  - She carried old paintings between rich worlds, and a few of them were genuine.
  - She changed hands [four|six|eight] times in a single night of cards.
  - She tended navigation beacons on a route that nobody used any more.
  - She was found adrift near a Star Gate with the table laid for dinner.
  - She delivered new androids from the vats, and taught them manners on the way.
  - She chased eclipses for a club of wealthy and quarrelsome amateurs.
  - She was a pilot boat at a busy port until a liner sat on her.
  - She stood on a plinth outside a museum until the museum needed money.
  - She took a deposed president into exile, along with most of the treasury.
  - She scattered the ashes of the rich into the suns of their choice.
  - She was a gambling den, moored just outside the reach of the law.
  - She followed the harvest from world to world with a gang of fruit pickers.
  - She tested experimental engines for a firm that is no longer allowed to.
  - She was bought by a prophet to escape a doomsday that has since been postponed.
  - She raced reporters to disasters, and on two occasions was the disaster.
  - She repossessed other scouts for the government until her own payments fell behind.
  - She lay [eight|fifteen|thirty] years under a glacier, exactly where her owner had parked her.
  - She shadowed the Slish for naval intelligence, from as far off as possible.
  - She was a school bus for the children of a scattered asteroid parish.
  - She has bankrupted [three|four|five] explorers, all of whom speak of her fondly.

trace:
  - Somebody’s height is pencilled on the galley door, year by year, up to the ceiling.
  - One locker has been welded shut, apparently from the inside.
  - The hold still smells of [oranges|cloves|wet dog] whenever she enters Subspace.
  - A [ginger|grey|one-eared] cat comes with her and is named in the title deeds.
  - Her log has [nine|eleven|forty] days cut out of it with a razor.
  - All her warning labels are in a language that nobody can identify.
  - A piano was left aboard, and no hatch is large enough to have admitted it.
  - There is a patch on her flank in the shape of a very large hand.
  - The last crew left a chess game unfinished, and the pieces still move occasionally.
  - A vine has got into the air ducts and fruits every [spring|second year].
  - Her collision alarm plays a [waltz|polka|lullaby], for reasons now forgotten.
  - Someone has scratched a set of coordinates over one bunk, then tried to file them off.
  - A wedding dress hangs in the airlock among the pressure suits.
  - She was once declared lost with all hands, and the insurers prefer not to discuss it.
  - Three earlier names show through her paint in a strong light.
  - The galley will make any dish at all, provided that it is soup.
  - A case of champagne is bolted under the helm, marked for the day she makes a profit.
  - Letters still arrive for a purser who appears on none of her crew lists.
  - Her clocks all run [four|seven|eleven] minutes slow, however often they are replaced.
  - A meteor once passed clean through the wardroom, and both holes have been framed.
  - The captain’s chair was made for somebody with rather more limbs.
  - Dock workers touch her hull for luck, but decline to go aboard.
  - A previous owner’s ashes are somewhere in the ventilation, as he requested.
  - Her manual has been corrected throughout in [green|violet] ink, with mounting anger.
  - One cabin is papered from deck to ceiling with unpaid bills.
  - The gravity in the aft corridor leans a little to the left.
  - She has one more porthole on the outside than on the inside.
  - A mutiny was once held aboard, and the minutes are still on file.
  - There is a brass plate on the bridge thanking her for something unspecified.
  - A switch under the chart table is taped over and labelled with an apology.
  - Her last refit left [eleven|nineteen|thirty] parts over, which travel with her in a sack.
  - A colony of crickets lives behind the panels and falls silent before trouble.
  - Somebody painted a seaside view on the inside of the cargo doors.
  - Twins were born in her airlock, and still send her a card every year.
  - The final entry in her old log is half of a recipe.
  - A harpoon of unknown make is lodged in her tail, and seems best left there.
  - Her radio sometimes picks up a dance band that broke up a century ago.
  - The sick bay holds a jar whose contents turn to face the door.
  - She is banned from [two|three|five] ports on account of a single evening.
  - Gold coins turn up in her filters, about one to a voyage.
  - A line painted down the main corridor recalls her last owners’ divorce.
  - The spare pressure suit is always slightly warm, and nobody borrows it twice.
  - Her landing legs came from three different ships, so she stands with a thoughtful air.
  - A parcel in the hold has been awaiting collection for [sixteen|forty] years.
  - Every door aboard has a bolt on it, hastily fitted, at ankle height.
  - An unfinished novel was left in her computer, and it gets longer.
  - She was struck by lightning [twice|three times] in dock, under a clear sky.
  - The previous crew took everything with them except [two hundred|nine dozen] tins of beetroot.
  - A small shrine in the engine room is listed as essential equipment.
  - Her ship’s bell belongs to another vessel, which wants it back.
  - Footprints cross the wardroom ceiling and have resisted every kind of soap.
  - A retired engineer visits her in every port and leaves without speaking.
  - There is a still behind the water tank, far better made than the tank.
  - She once came home by herself, a week ahead of her crew.
  - A child’s drawing on the bridge shows her with something following behind.
  - Her distress beacon is worn smooth with use, but the first-aid box is unopened.
  - Somebody has knitted a cover for every lever on the bridge.
  - A stuffed [pike|owl|crocodile] hangs in the wardroom, hiding a crack.
  - The safe has never been opened, and ticks only in warm weather.
  - A parrot left aboard can do the last captain’s last words.
  - One bunk is always found neatly made, whoever has slept in it.
  - Her keys come on a ring with one extra, which fits nothing yet.
