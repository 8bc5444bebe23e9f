# Names for androids and robots, quirks of at most 52 characters for every kind of crew member,
# and shipboard posts, the most useful first.

android: ["{vat-name} {batch}"]

vat-name: [Adair, Aeon, Alder, Alexis, Altair, Amaris, Arden, Ariel, Aster, Auden, Aurel, Avery, Azure, Basil,
  Beryl, Blaise, Briar, Cadence, Caelum, Calix, Camber, Carmine, Cassian, Cedar, Celadon, Ciel, Clair, Corin,
  Cyan, Dace, Dale, Darcy, Delphi, Dorian, Eden, Ellis, Ember, Emery, Ennis, Evren, Fable, Fenn, Florian,
  Gale, Galen, Garnet, Halcyon, Hale, Haven, Hollis, Ilex, Indigo, Ione, Iven, Jade, Jalen, Jory, Jules,
  Juniper, Kestrel, Kiran, Lark, Laurel, Lennox, Linden, Lior, Loren, Lucan, Lumen, Lyric, Maren, Marlo,
  Merit, Merle, Mica, Morgan, Neve, Niven, Noel, Nuri, Ocean, Onyx, Opal, Oriel, Orin, Paris, Pascal, Pax,
  Perrin, Quill, Quinn, Raine, Remy, Ren, Riven, Robin, Rowan, Sable, Sage, Salem, Sasha, Selby, Shiloh,
  Sidney, Sol, Sorrel, Sylvan, Talis, Teal, Tierney, Topaz, Umber, Vale, Valen, Vesper, Wren, Wynn, Xen, Yael,
  Zephyr]

batch: [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Eleven, Twelve, Thirteen, Fourteen, Fifteen,
  Sixteen, Nineteen, Twenty, Thirty, Forty, Sixty, Ninety, Prime, Alpha, Beta, Gamma, Delta, Zeta, Theta,
  Kappa, Lambda, Sigma, Tau, Omega]

robot:
  - "{robot-word}"
  - "{robot-word}"
  - "{robot-word}-{digit}"
  - "{robot-word}-{digit}"
  - "{robot-word}-{digit}"
  - "{robot-word}-[1|2|3|4|5|7|9][0|1|2|3|5|7]"
  - "{robot-word} Mk [II|III|IV|V|VI|IX]"

digit: ["2", "3", "4", "5", "6", "7", "8", "9"]

robot-word: [Abacus, Ampere, Anvil, Armature, Axle, Ballast, Bellows, Bevel, Bobbin, Bollard, Bracket, Buckle,
  Buttress, Caliper, Camshaft, Capstan, Castor, Chisel, Cipher, Clamp, Cleat, Clinker, Cog, Cotter, Crank,
  Cuirass, Damper, Datum, Derrick, Dial, Diode, Dowel, Dynamo, Factotum, Farad, Fathom, Ferrule, Filament,
  Flange, Flywheel, Fulcrum, Gantry, Gasket, Gauge, Gauntlet, Gimbal, Girder, Governor, Grommet, Gudgeon,
  Gusset, Halberd, Hasp, Hinge, Hob, Hopper, Index, Ingot, Joist, Joule, Kelvin, Kettle, Latch, Ledger, Lever,
  Lintel, Lug, Magneto, Mallet, Mangle, Mantlet, Morion, Mortise, Newel, Ohm, Pallet, Pawl, Pewter, Pinion,
  Piston, Pivot, Plinth, Plumb, Pulley, Quoin, Radix, Ratchet, Reckoner, Relay, Rheostat, Rivet, Rotor,
  Sallet, Sconce, Shackle, Shim, Skillet, Solder, Spanner, Spigot, Spindle, Sprocket, Stanchion, Stator,
  Strut, Swivel, Tally, Tappet, Tare, Tenon, Toggle, Torque, Treadle, Trestle, Tripod, Trivet, Trundle,
  Tumbler, Turbine, Valve, Vernier, Visor, Washer, Winch, Yoke]

post: [Engineer, Astrogator, Medic, Surveyor, Pilot, Biologist, Interpreter, Prospector, Signaller, Purser,
  Geologist, Cook, Mechanic, Chemist, Astronomer, Armourer, Cartographer, Archivist, Rigger, Steward, Lookout,
  Deckhand]

quirk-human:
  - Licks any new rock before naming it.
  - Keeps a resignation letter ready, undated.
  - Bets on everything and pays in poems.
  - Will not be first through any door.
  - Insists on being first down the ladder.
  - Sleeps in a pressure suit, just in case.
  - Quotes a grandmother on every subject.
  - Has a cousin who did this and died.
  - Whistles when things are about to go wrong.
  - Knits during emergencies.
  - Compares every planet unfavourably with home.
  - Carries a house key for a demolished house.
  - Reads the last page of the manual first.
  - Gives all distances in days of walking.
  - Is writing a memoir and asks for better lines.
  - Hoards sugar against some coming crisis.
  - Salutes comets.
  - Cannot leave a button unpressed.
  - Says the obvious, slowly, a minute late.
  - Claims to have been here before.
  - Takes an umbrella on every landing.
  - Plants a bean on every world.
  - Rewrites the will after each close call.
  - Cheats at patience and denies it.
  - Counts to ten aloud, in a threatening way.
  - Trusts anyone who offers food.
  - Distrusts anyone who smiles first.
  - Keeps a list of who was right.
  - Hums hymns while taking things apart.
  - Never uses a short word if a long one is free.
  - Answers questions with old proverbs.
  - Invents old proverbs as needed.
  - Wears a dead explorer’s lucky boots.
  - Dresses for dinner, even on rations.
  - Faints at the sight of a bill.
  - Haggles over everything, including orders.
  - Volunteers before hearing the end of the sentence.
  - Is always eating, and never says what.
  - Talks to a photograph that came with the frame.
  - Thinks the Slish are simply misunderstood.
  - Checks behind the panels for Robots.
  - Tosses a coin, then does the opposite.
  - Refuses to say the name of the ship.
  - Pockets a spoon from every civilisation.
  - Turns very polite when frightened.
  - Giggles at solemn moments.
  - Tells the same story with a new ending each time.
  - Has never knowingly admitted to being lost.
  - Labels everything, including the labels.
  - Brews something dreadful behind the lockers.
  - Stops for tea at four, whatever is happening.
  - Keeps home time and yawns through the day.
  - Sketches aliens to look like the rest of the crew.
  - Practises famous last words.
  - Has a speech ready for first contact.
  - Suspects every moon of being hollow.
  - Owes money under three different names.
  - Sends postcards to the loan office.
  - Asks what everything would fetch at auction.
  - Carries a spanner as others carry a toy bear.
  - Will eat anything once.
  - Lives on biscuits and will not discuss it.
  - Catches every disease in the handbook, in order.
  - Describes any injury as a scratch.
  - Knocks before opening an airlock.
  - Leaves a light on for the ship’s ghost.
  - Casts horoscopes for the wrong sky.
  - Remembers every birthday and every slight.
  - Forgets names, so calls everyone Professor.
  - Gives nicknames that unfortunately stick.
  - Takes the blame out of habit.
  - Has an alibi ready at all times.
  - Calls for a vote when losing an argument.
  - Argues the other side as soon as anyone agrees.
  - Plays the concertina at the wrong moments.
  - Knows one card trick and shows it to aliens.
  - Does sums on the nearest sleeve.
  - Chews a pipe that has never been lit.
  - Polishes a medal won by somebody else.
  - Gets spacesick only when the ship is still.
  - Is afraid of open sky.
  - Takes off both boots to think.
  - Paces in a figure of eight.
  - Naps anywhere, at ten seconds’ notice.
  - Sleepwalks, and does useful work that way.
  - Reports dreams at breakfast as urgent news.
  - Shouts at foreigners to aid translation.
  - Whispers in the presence of large planets.
  - Chalks an arrow at every turning.
  - Unrolls a ball of string in any ruin.
  - Keeps a pet that nobody else has seen.
  - Wants to adopt whatever just attacked.
  - Cries at sunsets, even double ones.
  - Is unimpressed by anything under a parsec wide.
  - Says it could be worse, and explains how.
  - Finds the bright side with maddening speed.
  - Gives odds on survival, to one decimal place.
  - Retires after this trip, every trip.
  - Shows everyone the plans for a chicken farm.
  - Is engaged to somebody in each of four ports.
  - Joined up to avoid a wedding.
  - Boarded the wrong ship and is too shy to say.
  - Claims to be the rightful heir to a small moon.
  - Drops hints about a past that never happened.
  - Changes the subject when home is mentioned.
  - Sits facing the door.
  - Packs for every landing as if for a year.
  - Always goes back for the hat.
  - Loses one glove on every planet.
  - Borrows things and returns them improved.
  - Mends what is not broken until it is.
  - Kicks machinery, with a fair rate of success.
  - Reads the small print aloud.
  - Asks for every order in writing.
  - Obeys instructions to the exact letter.
  - Knows a regulation against whatever is proposed.
  - Treats warning signs as personal challenges.
  - Takes short cuts that add an hour.
  - Cannot tell left from right under pressure.
  - Corrects grammar during a crisis.
  - Swears only by the names of vegetables.
  - Speaks of the ship as of a difficult aunt.
  - Narrates events in the past tense.
  - Ends each report with a moral.
  - Starts bad news with a little cough.
  - Cannot keep a secret past lunchtime.
  - Lies badly and often, for practice.
  - Tells the truth when tact would be cheaper.
  - Listens at doors and joins in.
  - Starts rumours to see how fast they travel.
  - Runs a newspaper with a circulation of three.
  - Organises games that nobody wants to play.
  - Sulks in the airlock.
  - Bakes when angry.
  - Tidies up at the scene of any disaster.
  - Cannot pass a crooked thing without righting it.
  - Wears two watches and believes neither.
  - Is early for everything and resents the wait.
  - Arrives just as the lifting is finished.
  - Challenges people to duels, then forgets.
  - Arm-wrestles to settle points of science.
  - Does exercises loudly at five in the morning.
  - Swims in any sea that is not actually boiling.
  - Climbs the nearest high thing on arrival.
  - Carves initials on ancient monuments.
  - Leaves a coin on every alien altar.
  - Joins each new religion, to be on the safe side.
  - Explains away miracles while they are happening.
  - Keeps a jar of air from home for special days.
  - Grows one tomato plant and guards it fiercely.
  - Presses alien flowers in the safety manual.
  - Collects sand, and can tell it all apart.
  - Goes fishing on every world, water or no water.
  - Carries a golf club for low-gravity days.
  - Photographs everything with a thumb in the way.
  - Rates each planet out of ten, aloud.
  - Composes limericks about the recently dead.
  - Sings the second verse of everything.
  - Has read one book and applies it to all things.
  - Spoils the endings of other people’s novels.
  - Is learning a language that nobody speaks.
  - Picks up the accent of whoever spoke last.
  - Finishes other people’s sentences, wrongly.
  - Raises a hand before speaking, even under fire.
  - Says goodnight to each of the crew by full name.
  - Shakes hands with anything that has one.
  - Hugs first and checks for spines later.
  - Wipes every handle before touching it.
  - Sniffs the air before the tests come back.
  - Prescribes hot mustard for all complaints.
  - Feels approaching trouble in one knee.
  - Touches wood, and carries a piece for the purpose.
  - Will not start anything on a Thursday.
  - Throws salt over one shoulder, even in free fall.
  - Wears the same socks until the luck runs out.
  - Believes the whole voyage is an aptitude test.
  - Suspects one of the crew of being an auditor.
  - Keeps receipts for things found lying about.
  - Has already spent the bounty, twice.
  - Sews coins into every hem.
  - Sells shipmates insurance.
  - Gives away anything that is admired.
  - Cuts every cake with a ruler.
  - Saves the best ration for a day that never comes.
  - Puts pepper sauce on everything, unasked.
  - Wonders aloud how each new species would taste.
  - Toasts absent friends, one by one, at length.
  - Has given up coffee and mentions it hourly.
  - Cuts everyone’s hair in the same style.
  - Checks for a reflection in every visor.
  - Has a tattoo for each ship, most crossed out.
  - Moves an eyepatch from side to side.
  - Explains one scar six different ways.
  - Wears slippers on the bridge.
  - Carries a folding chair to all negotiations.
  - Draws diagrams that make things less clear.
  - Numbers every plan, starting from nine.
  - Proposes digging a tunnel, whatever the problem.
  - Suggests going home as a first resort.
  - Wants just five more minutes, everywhere.
  - Wanders off towards interesting noises.
  - Pokes things with a stick kept for the job.
  - Shouts into caves to test the echo.
  - Waves at anything in orbit.
  - Answers distress calls with practical criticism.
  - Is calm in disasters and frantic over laundry.
  - Screams once, briefly, then gets on with it.
  - Shuts both eyes for every landing.
  - Applauds after take-off.
  - Mutters a running total of the damage.
  - Writes complaints to the makers of the ship.
  - Blames everything on a previous shipmate.
  - Asks what a childhood hero would have done.
  - Mothers anyone who stands still.
  - Tries to pair off the rest of the crew.
  - Keeps a diary and leaves it open hopefully.
  - Plays chess by post with someone long dead.
  - Makes model ships inside specimen jars.
  - Juggles the samples.
  - Never leaves a debt or a crossword unfinished.
  - Promises things on behalf of all humanity.
  - Takes rhetorical questions seriously.
  - Laughs at jokes the following day.
  - Leaves a note saying where the body will be.

quirk-android:
  - Blinks on a strict schedule.
  - Has invented a childhood and is fond of it.
  - Celebrates vat day with a single candle.
  - Counts the days since the indenture ended.
  - Still flinches at the sound of a service bell.
  - Draws on a new freckle every morning.
  - Tries out a different laugh each week.
  - Asks people what their dreams are for.
  - Envies scars and cannot keep one.
  - Pretends to be out of breath, to be tactful.
  - Loses at games by a carefully chosen margin.
  - Sends cards to the rest of the batch.
  - Is often mistaken for a batchmate, who owes money.
  - Refuses any request without a please.
  - Collects other people’s family albums.
  - Explains firmly the difference from a robot.
  - Reads out the warranty when feeling low.
  - Takes up a bad habit each month, for character.
  - Sleeps in a bath of warm water.
  - Yawns a polite second after everyone else.
  - Keeps a notebook of things that were jokes.
  - Is six years old and brings it up in arguments.
  - Tests sharp things on a finger.
  - Regards good looks as a manufacturing fault.
  - Has chosen a favourite colour after long study.
  - Thinks loudly at telepaths, to no effect.
  - Stands perfectly still when nobody is looking.
  - Copies the posture of the nearest person.
  - Asks to be told when it is time to be sad.
  - Calls the vat technician Mother.
  - Saves up for a grey hair.
  - Finds babies technically unconvincing.
  - Eats for the texture alone.
  - Signs everything, delighted to be allowed.
  - Clears the table before people have finished.
  - Has adopted an ancestor from a history book.
  - Announces each emotion as it arrives.
  - Fakes a cold whenever one is going round.
  - Uses slang forty years out of date.
  - Gives honest answers to polite enquiries.
  - Wants to try everything twice, as a control.
  - Hides a maker’s mark under a sticking plaster.
  - Does one thing badly on purpose, as a hobby.
  - Asks strangers whether they were planned.
  - Keeps first wages in a frame, unspent.

quirk-robot:
  - Mentions often having been on the loyal side.
  - Carries a certificate of harmlessness.
  - Announces every movement before making it.
  - Eyes wall sockets with open longing.
  - Wears a hat to put humans at their ease.
  - Rounds nothing, ever.
  - Prints a receipt after each conversation.
  - Ticks when thinking and chimes when done.
  - Oils the hinges of any door in passing.
  - Treats the galley toaster as a poor relation.
  - Asks for the definition of urgent.
  - Was once a lift and still calls out the decks.
  - Files shipmates under probable cause of death.
  - Plays recorded applause when praised.
  - Slurs grandly when the charge runs low.
  - Keeps every worn-out part in a velvet box.
  - Will not discuss the years of the Wars.
  - Regards psi as a conjuring trick.
  - Sits at meals with an empty plate, for company.
  - Tucks in sleeping crew, rather firmly.
  - Walks only in straight lines and right angles.
  - Is saving up for a better left arm.
  - Dreads magnets and pretends otherwise.
  - Says a few words over broken machinery.
  - Quotes people back to themselves, in their voices.
  - Pauses before answering, so as not to show off.
  - Sorts anything left unattended by size.
  - Offers a choice of three apologies.
  - Paints small landscapes, all identical.
  - Believes rust to be a moral failing.
  - Reverses out of awkward conversations, beeping.
  - Bills the ship for each good idea.
  - Has a switch marked NO and guards it.
  - Waters the crew’s plants to the exact drop.
  - Times all speeches and posts the results.
  - Addresses aliens’ machines instead of the aliens.
  - Shuts down for a second to express disdain.
  - Follows the last order but one.
  - Picks people up to move them out of the way.
  - Hums at the pitch of the nearest engine.
  - Keeps a clockwork mouse as a pet.
  - Asks whether that was a figure of speech.
  - Claims to be one quarter lighthouse.
  - Wipes each day’s insults at midnight, aloud.
  - Checks the crew for a pulse without asking.

quirk-shell:
  - Complains of an itch in a long-gone foot.
  - Asks for meals to be described slowly.
  - Clears a throat that is not there.
  - Remembers when all this was just gas.
  - Calls anyone under two hundred a child.
  - Keeps a pair of shoes, for sentiment.
  - Pretends not to have been listening.
  - Insists that people knock on the shell.
  - Likes to be turned towards the view.
  - Plays nine games of chess and cheats in one.
  - Confuses the crew with their grandparents.
  - Has outlived four banks and means to make it five.
  - Sighs through the nearest loudspeaker.
  - Wants fresh flowers kept by the tank.
  - Describes the old body as taller every year.
  - Regards sleep in others as a form of idling.
  - Bubbles audibly when amused.
  - Makes plans that take three centuries.
  - Orders a drink and has someone else enjoy it.
  - Is still not speaking to a long-dead sister.
  - Gives detailed advice on dancing.
  - Feigns static to avoid a question.
  - Reads bedtime stories, wanted or not.
  - Uses a different voice for each day of the week.
  - Finds chewing hard to watch.
  - Asks for the fluid to be warmed on Sundays.
  - Visits the old body’s grave when in port.
  - Writes sharp letters to historians.
  - Plays recordings of rain all night.
  - Offers to lend a hand, then waits for the laugh.
  - Knows all the gossip and rations it.
  - Demands a dust cover when offended.
  - Dictates an endless serial about pirates.
  - Fusses over whether the crew are wrapped up warm.
  - Recommends losing the body as a cure for colds.

quirk-alien:
  - Thinks the ship is the senior member of the crew.
  - Learned human speech from advertisements.
  - Cannot tell humans apart except by smell.
  - Is writing a study of the crew, as livestock.
  - Goes dormant when embarrassed.
  - Says goodbye on arriving and hello on leaving.
  - Keeps a doorknob as an object of devotion.
  - Asks who won after every conversation.
  - Finds Tuesdays hilarious.
  - Eats the packaging and returns the food.
  - Changes name with each new star.
  - Wears a necktie somewhere, out of respect.
  - Mourns each haircut among the crew.
  - Takes a sneeze for a proposal of marriage.
  - Will not be watched while going round corners.
  - Refers to the dead as running late.
  - Builds a small nest out of missing cutlery.
  - Gives off a smell of toast when lying.
  - Counts in elevens and converts badly.
  - Asks permission of every room before entering.
  - Believes money is a kind of poetry.
  - Repays each favour with a live gift.
  - Hears colours and complains about the noise.
  - Is considered a dangerous wit back home.
  - Claims every custom is sacred, to skip chores.
  - Treats the youngest aboard as an oracle.
  - Uses human idioms with one word wrong.
  - Sings to the engines and reports their replies.
  - Insists that gravity was better at home.
  - Expects to change shape soon and is nervous.
  - Thinks sleep is a short death, and offers comfort.
  - Congratulates people on their skeletons.
  - Hides from eclipses.
  - Speaks of yesterday’s self as a stupid relative.
  - Gets tipsy on peppermint.
  - Returns borrowed things to a different person.
  - Declares a small feud each morning, for exercise.
  - Stores valuables in other people’s boots.
  - Considers ceilings a waste of good floor.
  - Answers only the second time of asking.
  - Carries a pebble from home and consults it.
  - Mimics the alarm bell when wanting attention.
  - Assumes all humans know each other.
  - Votes twice, on behalf of a future offspring.
  - Keeps asking when the humans will pupate.
