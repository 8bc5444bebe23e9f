# Intelligent aliens: a name for the race, personal names in eight tongues, looks by body shape,
# customs, what they want from visitors and what offends them.

name: ["{head}{tail}", "{head}{middle}{tail}", "{head}{middle}{tail}"]

head: [Aal, Akh, Aur, Bael, Bhel, Brul, Chal, Chir, Chor, Draal, Dren, Dzor, Eev, Ekh, Fael, Fyr, Ghel, Ghor,
  Glaur, Gresh, Hael, Hral, Hrun, Iil, Ilth, Jhal, Khal, Khir, Kral, Kthel, Kveth, Lhor, Llyr, Maur, Mbel,
  Mrel, Myrr, Ndal, Nyr, Oal, Oor, Phor, Prel, Qal, Qir, Rhal, Rhul, Sael, Shaal, Skel, Ssel, Ssov, Sthen,
  Thaal, Thul, Tlal, Tsal, Tzor, Uul, Ulth, Vael, Vrel, Vroon, Wyl, Xal, Xer, Xoth, Yael, Yll, Yth, Zaal,
  Zhel, Zhur, Zvel, Dhov, Jev, Vhel, Phyr, Quil, Osk, Kesk, Ezr, Ixal, Olv]

middle: [ab, al, am, ar, av, eb, el, em, er, ev, il, im, ir, iv, or, ov, ul, ur, uv, od, ez]

tail: [a, aa, ai, ak, al, an, ar, ath, ax, ee, ek, el, en, esh, eth, i, ik, ir, ith, ix, o, oi, ok, "on", oom,
  or, oth, u, ul, un, uth, yr]

tongue-1: ["{drone-first}-{drone}-{drone-last}"]

drone-first: [Oum, Aum, Ulm, Oth, Eem, Iil, Omm, Ool, Uth, Aal, Emm, Ohn, Uum, Esh]

drone: [Teth, Loth, Lemm, Nuul, Sool, Haal, Veth, Rool, Thom, Zeth, Yool, Doth, Neth]

drone-last: [Ulo, Ama, Olu, Ema, Ilo, Ula, Eno, Aru, Ivo, Oro, Umi, Uvo]

tongue-2:
  - "[K|T|Kr|Tk|Ch|Zk|Sk|Tr|Kl|X]’[tak|tek|chak|rik|zik|tok|krit|chek|zat|trix|kat|rax][ka|ti|ta|ix|ek|ak|chi|tik|et|ra|za|ik|ko]"

tongue-3:
  - "[Ae|Ia|Eo|Lia|Ile|Ela|Olo|Yli|Aia|Mio|Nia|Sia|Ule|Eia][li|la|ri|we|ne|no|ya|me|thi|ve][lei|nai|ria|wen|lua|mae|ori|sha|rai|lith|nea|viel]"

tongue-4: ["{growl} {growl-clan}"]

growl:
  - "[Br|Dr|Gr|Thr|Kr|Vr|Gh|Zr][og|um|ath|orm|ull|odd|azh]"

growl-clan:
  - "[Bol|Dur|Gor|Mog|Hur|Bar|Ruk][dag|gath|mok|grom|brud|zum]"

tongue-5:
  - "[Ss|Sh|Hs|Sz|Zh][a|e|y][sv|sh|th|sk|ff|zz][ir|eth|ysh|aar|iss|ul] [sa|ze|sho|hai] [Ish|Esk|Ys|Osh|Ush]"

tongue-6: ["{sense-first} {sense-last}"]

sense-first: [Amber, Bitter, Bright, Brief, Calm, Clear, Cold, Deep, Distant, Dry, Early, Eighth, Faint,
  Falling, Fifth, First, Folded, Gentle, Green, Hidden, High, Hollow, Last, Late, Level, Little, Long, Loud,
  Low, Narrow, Ninth, Open, Patient, Quick, Quiet, Rising, Second, Sharp, Slow, Soft, Still, Sudden, Third,
  Turning, Warm, Wide]

sense-last: [Answer, Ash, Chord, Circle, Cloud, Current, Dawn, Dust, Echo, Edge, Ember, Flavour, Frost,
  Glimmer, Hum, Hunger, Journey, Knot, Light, Memory, Morning, Murmur, Noon, Number, Pebble, Pulse, Rain,
  Ripple, Salt, Scent, Season, Shadow, Signal, Smoke, Spiral, Stone, Thought, Thunder, Tide, Wind]

tongue-7:
  - "[Bibb|Dool|Plim|Wubb|Lull|Mubb|Nool|Pell|Tull|Wim|Blim|Gloob][a|o|i|u] [Bol|Dob|Nub|Mol|Pob|Wob|Plo|Ob][ulu|olo|ubo|ili|oom]"

tongue-8:
  - "[Itzk|Xoq|Qat|Tlex|Yax|Zoq|Ixq|Qol|Otz|Xul|Tzaq|Uxt|Qex][al|ut|el|ot|aq|ep] [II|III|IV|VI|VII|IX|XI|XII|XIV|XVI|XIX|XXI|XXIV|XXVI|XL|XLI|XLV|LII|LX|XC|CI|CIX]"

body-bacterial:
  - They are specks too small to see, and think only when gathered into a [shimmering|rust-coloured|violet] film.
  - They live as a stain on any handy surface, spreading into [rings|spirals|branches] when they have something to say.
  - They drift in clouds of many billions, each cloud one person and about the size of a [barn|haystack|pillow].
  - They build knee-high [mounds|pillars|domes] out of their own ancestors and live as a thin bright layer on top.
  - They are a kind of infection, and go about in placid [six-legged|long-necked|shaggy] beasts that seem glad of the company.
  - They form long [amber|grey|scarlet] threads, each of a million tiny cells, which plait themselves together to think.

body-amoeboid:
  - They are clear, shapeless and as big as a [sofa|bathtub|calf], with their last meal on view to all.
  - They flow about in [amber|smoky|green] puddles, putting out a limb when needed and forgetting it afterwards.
  - They are quivering domes with [three|five|seven] dark kernels inside, which draw together when they concentrate.
  - They pour themselves from place to place, and out of courtesy take on a rough likeness of whoever is speaking.
  - They are broad, thin and rippling, like a [blanket|carpet] on the move, and roll themselves up to rest.
  - They travel as wobbling [globes|lumps|drops] that split in two to argue and join up again when agreed.

body-fungoid:
  - They stand [waist|shoulder]-high on a single stalk, under a broad cap that tilts to show interest.
  - They are mostly a web of hidden threads, and put up a [pale|speckled|ribbed] knob when a face is wanted.
  - They look like walking puffballs, and speak in small [yellow|violet|silver] clouds that take some time to settle.
  - They grow in tiers of [frilled|banded|glowing] shelves, the oldest at the bottom and the most opinionated on top.
  - They are tall, hooded and honeycombed with pits, and creep along on a fringe of [white|black] rootlets.
  - They come in rings of [nine|twelve|twenty] slender toadstools, joined at the foot, each ring a single person.

body-vegetable:
  - They resemble [pollarded willows|giant leeks|tree ferns] and walk on their roots, slowly, with frequent stops for light.
  - They are ribbed, spiny barrels, topped with one [scarlet|white|yellow] flower that turns to follow the conversation.
  - They are tangles of creeper that climb about on frames of their own making, with [pods|buds] for eyes.
  - They roll from place to place as balls of [thorn|frond|bramble], unfolding a few leaves to work or talk.
  - They have a squat bulb for a body and [five|seven|nine] long fronds, which rustle when they are amused.
  - They are thin as reeds and [twice|three times] human height, and speak by fluting through their hollow stems.

body-insectoid:
  - They are [bronze|black|green] and six-legged, with a narrow waist and feelers that never stop taking notes.
  - They stand like mantises, taller than a door, with their forelimbs folded as if about to [pray|carve].
  - They are round, glossy beetles the size of a [footstool|pony], with their life stories engraved on their wing cases.
  - They have broad [dusty|eye-spotted] wings and plumed antennae, and find it hard to walk past a lamp.
  - They are long and many-jointed, with [twenty|thirty|forty] pairs of legs, of which the front three are hands.
  - They look like bundles of sticks until they move, and talk by scraping one [shin|elbow] against another.

body-arachnoid:
  - They carry a small round body high on eight stilts, and lower it politely to [talk|listen].
  - They are squat and bristling, with a crown of [six|eight|twelve] eyes that close one at a time.
  - They hang head down from lines of their own spinning, and work with whichever [four|five] legs are free.
  - They are flat and armoured, with two delicate pincers and a curled tail used chiefly for [pointing|emphasis].
  - They are [plump|velvety|striped] and eight-legged, with two huge front eyes that give them a look of constant dismay.
  - They move sideways on long, [banded|glassy] legs, trailing a thread on which they knot everything worth remembering.

body-ichthyoid:
  - They are sleek and [silver|mottled|blue]-scaled, with a fringe of clever barbels doing the work of fingers.
  - They glide on broad, flat fins like rays, with their eyes on top and their expressions underneath.
  - They are eels [three|four|five] yards long, who tie themselves in knots to hold tools or express doubt.
  - They are mostly jaw, and dangle a small [green|blue|yellow] lamp before them which flickers as they speak.
  - They prop themselves on stout front fins, goggle-eyed, and raise a [spotted|crimson] sail when they disagree.
  - They are round, solemn and finned, and swell to [twice|three times] their size when asked a difficult question.

body-reptilian:
  - They are long, low and [pebble|diamond]-scaled, and can stay motionless for hours in the middle of a sentence.
  - They walk upright, balanced by a heavy tail, and spread a [scarlet|yellow|blue] neck frill to make a point.
  - They peer out from domed shells, which they [carve|paint|polish] a little more with every year of their lives.
  - They are legless and [hooded|banded|horned], and do fine work with the two tips of a forked tail.
  - They have turret eyes that swivel separately, and scales that change colour with [every mood|the company].
  - They are broad and plated, with [two|three|five] blunt horns and a fixed smile that means nothing at all.

body-avian:
  - They stalk about on legs like stilts, with [grey|white|rose] plumes and a long beak to look down.
  - They are stout, upright and flightless, and stand about in groups like [waiters|councillors] at a funeral.
  - They have round, flat faces and soundless wings, and turn their heads right round to [listen|disapprove].
  - They are small, quick and [brilliantly|untidily] feathered, with three fingers at the bend of each wing.
  - They have bald heads, [black|bronze] ruffs and great wings that they wear folded round them like overcoats.
  - They carry a hollow crest above the beak, through which they [boom|hoot|whistle], and use their feet as hands.

body-tentacled:
  - They are a soft dome on [seven|nine|eleven] tentacles, each of which has some opinions of its own.
  - They live in coiled shells, from which one large eye and [twenty|forty|ninety] fine feelers cautiously emerge.
  - They are stout columns crowned with waving arms, and get about by slow, dignified [somersaults|cartwheels].
  - They hang beneath a pulsing [violet|milky|amber] bell, trailing tendrils fine enough to thread a needle.
  - They seem to be all tentacle, a moving knot in which [an eye|a beak] now and then comes to the surface.
  - They walk on [three|five] thick tentacles and gesture with six thin ones, while patterns race across their skin.

body-mammalian:
  - They are shaggy, slope-shouldered and as big as [bears|oxen], with small and surprisingly neat hands.
  - They are sleek, whiskered and never still, and keep their valuables in a pouch under [one arm|the chin].
  - They go on four hooves and handle things with a [forked|three-fingered] trunk, which they curl up while thinking.
  - They are small and [grey|golden|piebald]-furred, with enormous eyes and ears that fold away during bad news.
  - They are velvety and nearly blind, with spade-like paws and a star of [pink|restless] feelers on the nose.
  - They have long arms, [ringed|tufted] tails and mournful muzzles, and are most at ease hanging upside down.

body-humanoid:
  - They could pass for human at fifty paces, until they bend their [knees|elbows] the other way.
  - They are tall, hairless and narrow, with [four|six|seven] fingers to a hand and no expression whatever.
  - They are short and very wide, with a ridged skull and a third eye kept shut except [at funerals|for business].
  - They have two arms, two legs and a head, but wear the face in the middle of the chest.
  - They look like [bronze|marble|wax] statues of rather handsome people, made by someone working from a description.
  - They are slight and large-headed, with [fan-shaped ears|feathery brows] and a second, smaller pair of arms for writing.

body-energy:
  - They are globes of [blue|white|green] fire, each playing about a single grain of matter that it calls home.
  - They appear as upright shimmers, like heat over a road, and make nearby metal [hum|ring|tingle].
  - They are slow lightning, forking and rejoining in a shape about the size of a [tree|horse|wardrobe].
  - They hang in curtains of [rose|green|violet] light, which ripple when they talk and fade when they are bored.
  - They are whirls of sparks round a small dark core, and leave [scorch marks|frost] wherever they linger.
  - They look like [three|five|seven] bright rings turning inside one another, and cast shadows in the wrong direction.

custom:
  - They hold that a thing is not true until it has been said three times.
  - They elect whoever least wants the office, and candidates campaign bitterly for each other.
  - They lend their names to friends, and may be nobody in particular for days.
  - They begin every meeting with the farewells, to get the sad part over.
  - They count their age backwards from the day on which they expect to die.
  - They keep one citizen whose whole duty is to disagree.
  - They consider a question to be a gift, and an answer to be rather a let-down.
  - They settle disputes by seeing who can keep still the longest.
  - They consult their dead on all matters, and take silence for consent.
  - They reckon wealth by what a person has lost.
  - They believe that the universe is a rehearsal, and are saving their best for later.
  - They have no word for stranger, and use the one for late relative.
  - They swap enemies once a year so that nobody gets stale.
  - They punish crime by praising the culprit until it becomes unbearable.
  - They do everything important twice, the first time as a joke.
  - They let the young govern, on the grounds that they will have to live with it.
  - They regard the stars as a private matter and pretend not to notice them.
  - They give every visitor a guardian, who is punished for the visitor’s mistakes.
  - They tell their history in order of merit rather than of date.
  - They mourn at births and make a point of congratulating the dead.
  - They will not decide anything until somebody has dreamed about it.
  - They always leave one deliberate error in a statement, as a courtesy to the listener.
  - They inherit their parents’ conversations, some of which are centuries old.
  - They trade only in secrets, and give change in gossip.
  - They think that each of them is the same person, met at a different stage.
  - They appoint a ruler each morning and hold the trial each night.
  - They treat promises as living things, and hold funerals for broken ones.
  - They greet one another with a full list of their own faults.
  - They adopt anyone who defeats them, and have absorbed several conquerors this way.
  - They set aside one season in four for undoing the work of the others.
  - They address all remarks to a third party, and bring one along for the purpose.
  - They believe that they invented their gods, and feel responsible for them.
  - They rank one another by a game whose rules are known only to the losers.
  - They take turns at being famous, for about a day each.
  - They consider it boastful to be in the middle of anything, and crowd round the edges.
  - They declare war with great ceremony, calculate the result, and go home.
  - They have been composing one poem since the dawn of their history, and are near the end.
  - They never refuse a request, but may take generations to get round to it.
  - They hold property for one year, after which it belongs to whoever admired it first.
  - They apologise to their food, at length and by name.
  - They travel only in odd numbers, so that there can always be a majority.
  - They think coincidence is the highest art, and go to great trouble arranging it.
  - They formally forget one event every year, chosen by vote.
  - They regard teaching as theft of a discovery, and offer only hints.
  - They marry places, and speak of travel in lowered tones.
  - They keep a day of silence for a disaster that has not happened yet.
  - They seal a bargain by exchanging relatives until it is fulfilled.
  - They assume that the smallest member of any party is in charge.
  - They show respect by imitation, and are disconcertingly good at it.
  - They give names to their moods, and introduce them to company.
  - They believe that counting things wears them out.
  - They have a separate language for bad news, and it is very beautiful.
  - They expect a guest to steal something, and leave suitable items about.
  - They try every new idea on one volunteer for a lifetime before discussing it.
  - They hold the listener, not the speaker, responsible for a lie.
  - They retire at birth and take up work gradually as they age.
  - They celebrate the anniversaries of things that nearly happened.
  - They think it indecent to be seen arriving, and prefer to be found already there.
  - They record every favour, and are never so happy as when slightly in debt.
  - They choose a lifelong rival in youth and are inconsolable if they win.
  - They suspect that they are extinct, and are too polite to raise the matter.
  - They make their laws in the form of riddles, so that nobody is sure of innocence.
  - They divide the day among three personalities, who leave messages for each other.
  - They destroy their finest work as soon as one other person has understood it.
  - They believe that visitors are omens, and argue in front of them about what they mean.
  - They bargain upwards, each side insisting on paying more, until one gives way in shame.
  - They share out blame equally every evening and start the next day clean.
  - They leave a gap in every gathering for someone who went away long ago.
  - They trust nothing that has not been mended at least once.
  - They follow whoever was most recently proved wrong, as having learned the most.
  - They save up their anger for a festival, and take careful notes meanwhile.
  - They end every story just before the end, which they consider private.
  - They think of the future as lying behind them, and back into anything new.
  - They allow each citizen one interruption in a lifetime, and most die with it unused.

wants:
  - a joke that they have not heard before
  - an impartial judge for a very old quarrel
  - passage for one of their number, no questions asked
  - news of a colony that stopped answering
  - an accurate chart of wherever the crew came from
  - a sample of every metal aboard
  - to be told that they are the first aliens the crew have met
  - someone to take a sacred object a long way off
  - a member of the crew, on loan, for about a year
  - the rules of a new game
  - music, in bulk
  - a solemn promise to leave them off the charts
  - weapons, for purely ceremonial purposes
  - a cure for a sickness they are ashamed to describe
  - a Star Crystal from abroad, however small
  - an apology for something the last visitors did
  - to know what happens after death, and assume that travellers must have heard
  - a guided tour of the ship, including the insides of the crew
  - an audience for a performance lasting nine days
  - salt, for which they will pay almost anything
  - a treaty with somebody, on any subject
  - help in moving something very heavy
  - a picture of their home from a very long way off
  - the crew’s earliest memories, told slowly
  - a worthy enemy, by appointment
  - a second opinion on their sky
  - someone to break bad news to their ruler
  - a message carried to a star with which they are not on speaking terms
  - lessons in lying
  - seeds of anything that grows quickly
  - the ship’s name, which they would then own
  - protection from a neighbour who may not exist
  - a witness for a wedding
  - to hear that their philosophy is correct
  - a loan, on easier terms than the crew’s
  - the return of something that fell from the sky and then left again
  - an outsider to go into a place forbidden to them
  - a cuckoo clock, having heard so much about them
  - a new god, the old one having proved unsatisfactory
  - the exclusive right to trade with humanity
  - an explanation of the Slish
  - a quiet word with the ship’s computer
  - foster parents for an unusually gifted youngster
  - the ending of a story they picked up in fragments
  - rubbish, which they study with great seriousness
  - proof that the crew are not a hallucination
  - one full day of complete silence

taboo:
  - being counted
  - direct questions
  - any mention of the future
  - gifts that are of some use
  - the showing of teeth
  - being thanked
  - eating in company
  - the colour yellow
  - whistling, humming and most kinds of engine
  - being addressed in order of rank
  - the first offer being accepted
  - pictures of themselves
  - anyone who leaves by the way they came
  - round numbers
  - machines that speak before they are spoken to
  - pointing, especially at the sky
  - the naming of the dead
  - being agreed with too quickly
  - footwear, and what it implies about their home
  - punctuality
  - closed containers
  - talk of other intelligent races
  - having a shadow fall on them
  - apologies made without a witness
  - maps that do not put them in the middle
  - the same remark being made twice
  - laughter that is not explained beforehand
  - any attempt to read their minds
  - naked flames
  - people who dress alike
  - being told apart
  - being mistaken for one another
  - compliments paid to their young
  - sleeping in their presence
  - the removal of so much as a pebble
  - short answers
  - anything thrown away
  - promises with a date attached
  - weapons carried out of sight
  - offers of help
  - guesses at their age
  - visitors who stand in a straight line
  - the word for goodbye
  - notes being taken
  - haste of any kind
  - the suggestion that their corner of the sky is an ordinary one
  - mirrors
