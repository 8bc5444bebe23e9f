# Names for stars, at most 16 characters: half single words, a third compounds, a sixth coined.
# No name tells a star’s colour or type.

name: ["{word}", "{word}", "{word}", "{compound}", "{compound}", "{coined}"]

word: ["{myth}", "{myth}", "{bird}", "{tool}", "{weather}", "{mineral}", "{trade}", "{music}", "{virtue}",
  "{plant}", "{oddment}"]

compound: ["{finder}’s {thing}", "{finder}’s {thing}", "{finder}’s {thing}", "{epithet} {given}",
  "{epithet} {given}", "{old-name} {place}", "{old-name} {place}", "{finder} {place}"]

coined: ["{head}{tail}", "{head}{middle}{tail}", "{head}{middle}{tail}"]

myth: [Acheron, Adapa, Aegir, Aeolus, Alcyone, Amalthea, Ananke, Anansi, Anat, Antigone, Anubis, Anzu, Apsu,
  Arachne, Arawn, Ariadne, Arianrhod, Asgard, Astarte, Atalanta, Atropos, Avalon, Baldur, Bastet, Bellona,
  Benten, Bifrost, Boreas, Bragi, Branwen, Brigid, Cadmus, Calliope, Calypso, Camazotz, Cassandra, Cerberus,
  Ceridwen, Chaac, Charybdis, Chimera, Chiron, Circe, Clotho, Cockaigne, Cybele, Daedalus, Dagda, Damocles,
  Danaë, Daphne, Dazhbog, Deirdre, Dido, Dilmun, Draupnir, Ebisu, Echidna, Electra, Endymion, Enkidu, Enlil,
  Eos, Epona, Erebus, Etana, Eurydice, Fafnir, Fenrir, Fingal, Fortuna, Freya, Frigg, Fujin, Fuxi, Galatea,
  Geb, Gefion, Gilgamesh, Gorgon, Griffin, Gudrun, Gwydion, Hathor, Hecate, Hecuba, Heimdall, Hermod, Hestia,
  Horus, Hotei, Houyi, Humbaba, Huracan, Hypnos, Icarus, Idun, Illapa, Ilmarinen, Inanna, Ishtar, Ixchel,
  Ixion, Janus, Jingwei, Kaguya, Kelpie, Khepri, Khonsu, Kitsune, Kraken, Kukulkan, Kunlun, Kvasir, Lachesis,
  Laima, Lethe, Leviathan, Lorelei, Louhi, Lugh, Lyonesse, Maat, Maeve, Manannan, Marduk, Medea, Melusine,
  Midas, Mielikki, Mimir, Minerva, Minos, Mokosh, Morpheus, Morrigan, Nabu, Naiad, Neith, Nemesis, Nephthys,
  Nergal, Nestor, Niamh, Ninurta, Niobe, Njord, Nuada, Nuwa, Oisin, Orpheus, Osiris, Pandora, Pangu, Pele,
  Penelope, Penglai, Perun, Pomona, Proteus, Ptah, Qilin, Raijin, Rhiannon, Roc, Rusalka, Rustam, Ryujin,
  Sadko, Sampo, Scylla, Sedna, Sekhmet, Selkie, Serket, Seshat, Sibyl, Sigurd, Simurgh, Sisyphus, Skadi,
  Sleipnir, Sobek, Sphinx, Svarog, Taliesin, Tammuz, Tantalus, Tanuki, Tapio, Taranis, Tefnut, Tengu, Thetis,
  Thoth, Tiamat, Tiresias, Tlaloc, Tuonela, Ukko, Undine, Valkyrie, Veles, Vesna, Vidar, Wayland, Wyvern,
  Xibalba, Ymir, Zorya]

bird: [Albatross, Auk, Avocet, Bittern, Bobolink, Brambling, Bulbul, Bunting, Bustard, Buzzard, Caracara,
  Cassowary, Chough, Condor, Coot, Cormorant, Corncrake, Crossbill, Cuckoo, Curlew, Dipper, Dodo, Dotterel,
  Drongo, Dunlin, Dunnock, Egret, Eider, Fieldfare, Finch, Fulmar, Gannet, Garganey, Godwit, Goshawk, Grackle,
  Grebe, Guillemot, Harrier, Heron, Hoatzin, Hoopoe, Hornbill, Ibis, Jabiru, Jacana, Jackdaw, Kakapo, Kea,
  Kestrel, Killdeer, Kittiwake, Lapwing, Linnet, Lyrebird, Magpie, Mallard, Marabou, Merganser, Moa, Nightjar,
  Nuthatch, Oriole, Osprey, Ouzel, Pelican, Peregrine, Petrel, Pintail, Pipit, Plover, Ptarmigan, Puffin,
  Quail, Quetzal, Rook, Sandpiper, Shearwater, Shrike, Siskin, Skua, Skylark, Snipe, Starling, Tanager, Tern,
  Toucan, Wagtail, Waxwing, Whimbrel, Wigeon, Wren, Wryneck]

tool: [Abacus, Adze, Alembic, Alidade, Anvil, Astrolabe, Auger, Awl, Bellows, Billhook, Bobbin, Bodkin,
  Bradawl, Burin, Calliper, Capstan, Chisel, Cleaver, Compass, Coulter, Crampon, Crowbar, Crucible, Davit,
  Derrick, Distaff, Dovetail, Ferrule, Flail, Froe, Fulcrum, Gimbal, Gimlet, Gnomon, Grapnel, Hasp, Hatchet,
  Heddle, Hourglass, Kedge, Ladle, Lancet, Lathe, Linchpin, Loom, Mallet, Mandrel, Mattock, Maul, Millstone,
  Mortise, Nocturnal, Octant, Orrery, Pawl, Pendulum, Pestle, Pitchfork, Piton, Plumbline, Quern, Quill, Rasp,
  Ratchet, Rivet, Rowlock, Scythe, Sextant, Shuttle, Sickle, Sieve, Spindle, Sprocket, Stylus, Tenon, Thimble,
  Tiller, Tongs, Trammel, Treadle, Trivet, Trowel, Tweezer, Vernier, Whetstone, Winch, Windlass, Yardstick]

weather: [Aftermath, Avalanche, Blizzard, Bluster, Bora, Breeze, Brume, Buran, Chinook, Cirrus, Cloudburst,
  Cumulus, Cyclone, Daybreak, Deluge, Dewfall, Doldrum, Downpour, Drizzle, Drought, Dusk, Ebb, Eddy, Equinox,
  Etesian, Firn, Floe, Flurry, Foehn, Freshet, Gale, Gloaming, Graupel, Gregale, Gust, Haar, Hailstone,
  Halcyon, Harmattan, Hoarfrost, Icicle, Khamsin, Levanter, Lull, Maelstrom, Meltemi, Mirage, Mistral, Mizzle,
  Monsoon, Neap, Nimbus, Overcast, Pampero, Rainfall, Rime, Riptide, Scud, Shamal, Simoom, Sirocco, Sleet,
  Solstice, Spate, Spindrift, Squall, Stratus, Tempest, Thaw, Thunder, Torrent, Tradewind, Typhoon, Undertow,
  Virga, Whirlwind, Williwaw, Zephyr, Zonda]

mineral: [Agate, Alum, Antimony, Apatite, Barite, Basalt, Bauxite, Beryl, Bismuth, Borax, Breccia, Calcite,
  Chalcedony, Chert, Cobble, Corundum, Dolomite, Dunite, Electrum, Epidote, Feldspar, Flint, Fluorite, Gabbro,
  Galena, Geode, Gneiss, Granite, Gritstone, Gypsum, Halite, Hornblende, Ingot, Jasper, Kaolin, Lignite, Loam,
  Lodestone, Loess, Marble, Marcasite, Marl, Meerschaum, Mica, Natron, Nickel, Nitre, Oolite, Opal, Pebble,
  Pewter, Porphyry, Pumice, Pyrite, Quartz, Rutile, Saltpetre, Schist, Scoria, Scree, Selenite, Shale,
  Shingle, Slate, Soapstone, Spinel, Stibnite, Talc, Tektite, Tourmaline, Travertine, Tufa, Tungsten, Wolfram,
  Zeolite, Zinc, Zircon]

trade: [Alchemist, Almoner, Apothecary, Armourer, Assayer, Bailiff, Bargee, Beadle, Bellman, Boatswain,
  Bowyer, Carter, Chandler, Chapman, Cobbler, Collier, Cooper, Cordwainer, Coxswain, Crofter, Currier, Cutler,
  Dowser, Draper, Drayman, Drover, Falconer, Farrier, Ferryman, Fletcher, Forester, Fowler, Fuller, Glazier,
  Gleaner, Glover, Hatter, Hawker, Hayward, Herald, Hosier, Huckster, Joiner, Juggler, Lapidary, Limner,
  Locksmith, Lorimer, Mason, Mercer, Midwife, Milliner, Minstrel, Mudlark, Mummer, Notary, Ostler, Pardoner,
  Pedlar, Piper, Ploughman, Poacher, Potter, Reeve, Saddler, Salter, Sawyer, Scrivener, Sexton, Shepherd,
  Smuggler, Steward, Tanner, Tapster, Thatcher, Tinsmith, Verger, Vintner, Wainwright, Warrener, Weaver]

music: [Adagio, Allegro, Andante, Anthem, Arpeggio, Aria, Aubade, Balalaika, Ballad, Banjo, Barcarolle,
  Bassoon, Bolero, Bourdon, Bugle, Cadenza, Cantata, Canticle, Carillon, Castanet, Celesta, Chaconne, Chorale,
  Cittern, Clarion, Coda, Cornet, Crotchet, Cymbal, Descant, Dirge, Dulcimer, Elegy, Encore, Fandango,
  Fanfare, Fermata, Fiddle, Fife, Fugue, Galliard, Gamelan, Gavotte, Hornpipe, Kalimba, Kora, Koto, Largo,
  Legato, Lullaby, Lute, Madrigal, Mandolin, Marimba, Mazurka, Minim, Minuet, Motet, Oboe, Ocarina, Octave,
  Oud, Overture, Pavane, Pibroch, Piccolo, Polka, Prelude, Psaltery, Quaver, Raga, Rebec, Refrain, Requiem,
  Reveille, Rondo, Rubato, Sarabande, Scherzo, Shanty, Shawm, Sitar, Sonata, Spinet, Tabor, Tango, Toccata,
  Tremolo, Viol, Zither]

virtue: [Accord, Amity, Ardour, Audacity, Bounty, Candour, Caution, Charity, Cheer, Civility, Clarity,
  Clemency, Comfort, Concord, Constancy, Courage, Courtesy, Daring, Decorum, Devotion, Diligence, Discretion,
  Duty, Earnest, Endurance, Equity, Faith, Fealty, Felicity, Fidelity, Foresight, Fortitude, Gallantry, Grace,
  Gratitude, Gumption, Harmony, Honesty, Honour, Hope, Humility, Industry, Justice, Kindness, Largesse,
  Lenity, Liberty, Loyalty, Mercy, Merit, Mettle, Mirth, Modesty, Patience, Piety, Pluck, Poise, Probity,
  Promise, Prudence, Reason, Rectitude, Remorse, Resolve, Reverence, Rigour, Sagacity, Silence, Sobriety,
  Solace, Tact, Temperance, Tenacity, Thrift, Troth, Valour, Verity, Vigilance, Wisdom, Zeal]

plant: [Acacia, Aconite, Agrimony, Alder, Aloe, Angelica, Aspen, Asphodel, Balsam, Banyan, Baobab, Basil,
  Betony, Bindweed, Borage, Bracken, Bramble, Briar, Bryony, Bulrush, Burdock, Camphor, Campion, Caraway,
  Cardamom, Cassava, Catkin, Cedar, Chervil, Chicory, Clover, Comfrey, Cypress, Damson, Dittany, Dogwood,
  Fennel, Foxglove, Ginkgo, Gorse, Hawthorn, Hellebore, Hemlock, Henbane, Hyssop, Juniper, Larch, Laurel,
  Lichen, Linden, Lotus, Lovage, Mallow, Mandrake, Marjoram, Medlar, Millet, Mistletoe, Myrrh, Myrtle, Nettle,
  Nutmeg, Oleander, Papyrus, Quince, Rowan, Rue, Samphire, Sedge, Sesame, Sorrel, Sycamore, Tamarind, Tansy,
  Teasel, Thistle, Trefoil, Valerian, Vervain, Vetch, Willow, Wormwood, Yarrow]

oddment: [Abbey, Alibi, Almanac, Amulet, Anchorite, Arrears, Ballast, Barbican, Bastion, Belfry, Bellwether,
  Bezant, Bivouac, Buckler, Bulwark, Cairn, Caravan, Carnival, Castaway, Causeway, Chalice, Cipher, Citadel,
  Cloister, Codicil, Coracle, Corsair, Cradle, Curfew, Dinar, Domino, Doubloon, Dowry, Ducat, Embassy,
  Epilogue, Errand, Exile, Farthing, Fathom, Firkin, Florin, Flotsam, Forfeit, Foundling, Furlong, Gallows,
  Gambit, Gargoyle, Garland, Gauntlet, Gazette, Groat, Harbinger, Harlequin, Harvest, Hazard, Heirloom,
  Hermit, Hindsight, Hostage, Inkwell, Jetsam, Jubilee, Keepsake, Keystone, Lanyard, Lazaret, Ledger, Limbo,
  Lintel, Locket, Matins, Maypole, Meander, Milestone, Nadir, Nomad, Obelisk, Obol, Omen, Oracle, Orison,
  Oubliette, Pageant, Palisade, Parable, Parley, Pennant, Pilgrim, Pittance, Portcullis, Postern, Proverb,
  Quarry, Quorum, Rampart, Ransom, Relic, Riddle, Rubric, Rumour, Salvage, Scarecrow, Sentinel, Sequin,
  Shilling, Sojourn, Steeple, Stowaway, Talisman, Tankard, Tariff, Tithe, Tocsin, Trinket, Truant, Turnpike,
  Vagabond, Vellum, Vesper, Vigil, Wager, Wassail, Wicket, Windfall, Wishbone, Yonder, Ziggurat]

finder: [Abara, Achter, Adair, Akande, Alvar, Amadi, Ames, Arkle, Asante, Ashby, Baird, Bakker, Banda, Barlow,
  Baxter, Bello, Bexley, Blythe, Bohm, Boyle, Brandt, Cabral, Carver, Castro, Chandra, Chen, Cobb, Corbin,
  Costa, Crewe, Cruz, Dacre, Danso, Demir, Desai, Diallo, Diaz, Doyle, Duarte, Dunne, Duval, Eames, Ekdahl,
  Ellery, Endo, Eze, Farley, Farouk, Fenn, Ferro, Finlay, Flores, Frayne, Gallo, Garrick, Gault, Gill, Gomez,
  Grieve, Gupta, Haddad, Hale, Halle, Harrow, Hassan, Hobb, Holt, Huang, Ibarra, Idris, Imrie, Ito, Iyer,
  Jansen, Jarvis, Joshi, Jowett, Kamau, Kaplan, Karim, Kato, Keane, Keita, Kemp, Kovac, Kruger, Kwan, Lacey,
  Laird, Larkin, Lemaire, Lind, Lomax, Lowry, Lund, Madoc, Malik, Marlow, Mbeya, Mehta, Mensah, Moffat, Mori,
  Moss, Munro, Nagy, Nair, Nakai, Nash, Ndoye, Novak, Nuñez, Oakes, Obi, Ogden, Okoro, Orlov, Ortiz, Osei,
  Paget, Park, Pascoe, Pike, Prado, Pryce, Quayle, Quill, Quispe, Rahman, Rao, Reyes, Roche, Rojas, Rudd,
  Sable, Salim, Sato, Sayer, Shah, Silva, Singh, Sloane, Soto, Stroud, Tam, Tanaka, Thorne, Toivo, Tran, Tull,
  Udall, Ueda, Usher, Vance, Varga, Voss, Wade, Weiss, Wu, Wyatt, Yates, Yeo, Yusuf, Zaman, Zhou]

thing: [Anchor, Answer, Anvil, Beacon, Bell, Bet, Bluff, Boast, Bones, Boot, Bounty, Bride, Button, Candle,
  Chance, Choice, Claim, Clock, Coin, Crown, Cup, Debt, Delay, Detour, Dice, Doubt, Dream, Drum, Due, End,
  Error, Excuse, Eye, Fancy, Fault, Fee, Ferry, Find, Folly, Forge, Ghost, Gift, Glory, Grave, Grief, Grudge,
  Guess, Harp, Hat, Haven, Hearth, Hope, Horn, Hunch, Jest, Kettle, Key, Kite, Knot, Ladder, Lamp, Leap, Loss,
  Luck, Mark, Mill, Mirror, Mite, Mule, Nail, Needle, Oath, Pardon, Penny, Perch, Pipe, Pledge, Prayer, Pride,
  Prize, Purse, Refuge, Regret, Rest, Return, Reward, Riddle, Ruin, Secret, Share, Sorrow, Spur, Stand, Tear,
  Thumb, Toll, Tomb, Tooth, Torch, Turn, Vigil, Vow, Wager, Wake, Watch, Well, Whim, Widow, Wish, Garden]

epithet: [Absent, Aunt, Barefoot, Bashful, Bitter, Blind, Bold, Bonny, Brave, Brother, Canny, Careful, Cousin,
  Crooked, Cruel, Dancing, Dear, Doubting, Dour, Drowned, Drowsy, Fair, "False", Far, Fickle, Fond, Gallant,
  Gentle, Glad, Good, Grave, Grim, Hasty, Honest, Humble, Hungry, Idle, Jolly, Kind, Lanky, Last, Late,
  Laughing, Lazy, Lean, Lonely, Long, Lost, Lucky, Meek, Merry, Mild, Nimble, Patient, Plain, Poor, Proud,
  Quiet, Ragged, Restless, Roving, Sad, Saint, Shy, Silent, Simple, Sleeping, Slow, Sly, Sober, Solemn, Stern,
  Stray, Sulky, Sweet, Tardy, "True", Wary, Weary, Weeping, Wicked, Wild, Wise]

given: [Abel, Ada, Agnes, Aiko, Alice, Amara, Amos, Anna, Anton, Asha, Barnaby, Bess, Boris, Bram, Bruno,
  Carmen, Cato, Clara, Cora, Cyrus, Davy, Dinah, Dora, Edith, Elias, Elsa, Emeka, Enoch, Esme, Esther, Ezra,
  Farid, Felix, Fergus, Flora, Gideon, Greta, Gwen, Hamid, Hana, Hattie, Hector, Hilda, Hugo, Ida, Imogen,
  Ines, Ingrid, Isaac, Ivan, Ivy, Jabez, Jenny, Joan, Jonah, Jorge, Judith, Kate, Kenji, Kofi, Lars, Leila,
  Lena, Lotte, Lucy, Mabel, Magda, Martha, Matteo, Maud, Meg, Mei, Milo, Mina, Miriam, Moll, Nadia, Ned, Nell,
  Nora, Olaf, Olga, Omar, Oscar, Otto, Pablo, Pearl, Peg, Petra, Piet, Polly, Priya, Rafe, Ravi, Rhoda, Rosa,
  Ruth, Sal, Sanna, Seth, Silas, Sunil, Tariq, Tess, Tilly, Toby, Tom, Una, Ursula, Vera, Walt, Wanda, Yuki,
  Yuri, Zara, Zeke]

old-name: [Acamar, Achird, Acrab, Adhil, Albali, Alcor, Algedi, Algol, Alhena, Alioth, Alkaid, Alkes, Almach,
  Alnair, Alrai, Aludra, Alula, Alya, Ancha, Ankaa, Arkab, Arneb, Atik, Auva, Avior, Azha, Baham, Beid,
  Botein, Caph, Chara, Chort, Cursa, Dabih, Diadem, Diphda, Dubhe, Electra, Enif, Errai, Furud, Gienah, Hadar,
  Hamal, Heze, Homam, Izar, Jabbah, Kaus, Keid, Kochab, Kraz, Kuma, Lesath, Maasym, Maia, Marfik, Markab,
  Matar, Megrez, Meissa, Menkar, Merak, Merope, Mirach, Mirzam, Mizar, Muscida, Naos, Nashira, Nekkar, Nihal,
  Nunki, Okab, Phact, Phecda, Propus, Rana, Rotanev, Sabik, Sadr, Saiph, Sargas, Sarir, Segin, Shaula, Situla,
  Subra, Suhail, Syrma, Tabit, Talitha, Tarf, Tejat, Thuban, Wasat, Wazn, Wezen, Yildun, Zaniah, Zaurak,
  Zosma]

place: [Bank, Bar, Bend, Beyond, Bight, Bound, Brink, Cape, Corner, Cove, Cross, Crossing, Deep, Drift, Edge,
  Fall, Fell, Ferry, Fold, Ford, Gap, Gulf, Halt, Haven, Head, Heights, Hollow, Junction, Landing, Ledge,
  Light, Lode, March, Mark, Moor, Narrows, Ness, Pass, Point, Pool, Post, Reach, Reef, Rest, Ridge, Rise,
  Roads, Shelf, Shoal, Shore, Sound, Spur, Strait, Strand, Turn, Verge, Wake, Watch, Weir, Wells]

head: [Ab, Ach, Ad, Ald, Alm, Alt, Amb, Arb, Ard, Arv, Ask, Ath, Av, Az, Bal, Bar, Bel, Bor, Cal, Cam, Cand,
  Car, Cel, Cor, Dal, Dar, Del, Dor, Drav, Eld, Elm, Esk, Eth, Fal, Fen, Fer, Gal, Gar, Hal, Har, Hel, Ild,
  Ith, Jal, Kar, Kel, Khar, Lir, Lor, Mal, Mar, Mel, Mer, Mir, Nar, Nem, Ner, Oph, Ord, Orm, Osk, Pal, Pell,
  Phar, Quel, Ral, Rhod, Sab, Sal, Sar, Sel, Sul, Tal, Tam, Tar, Tel, Thal, Tor, Ulm, Val, Var, Vel, Ver, Yal,
  Zar, Zel, Cael, Brev, Isk, Lod, Zev, Kest, Tir, Vey]

middle: [ab, ad, al, am, ar, ath, av, az, ed, el, em, en, er, ev, id, il, im, ir, ith, od, or, ov, ul, ur, eb]

tail: [a, ae, ai, ak, an, ane, ar, ara, ath, ax, ea, eb, el, en, eth, ex, ia, ian, iel, ion, ir, is, ith, ix,
  o, och, one, or, ora, os, oth, ua, um, une, yn, ys, orn]
