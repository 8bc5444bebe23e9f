# Scenes for intelligent life, by level. Unless an item needs a shape or a home, it must suit any.

- title: The Vacancy
  needs: [pre-industrial]
  situation: The {creatures} have been expecting a god, and you are only [two|three] days late. The duties are light, but the last holder of the post is on show in several different shrines.
  choice: Accept, for +1 on the contact roll and a hurried exit later, or try to explain that you are surveyors.
  save: mentality
  roll: whoever explains what a surveyor is.
  stake: Success gives +2 on the contact roll and a retired idol worth 600 mc. Failure gives −2, for impersonating a mortal.

- title: Trial by Dinner
  needs: [pre-industrial]
  situation: No stranger may address the ruler of the {creatures} without first sharing the royal meal. The analyser, shown a portion, asks to be taken outside.
  choice: Take what is served, or plead a religious fast and deal with an under-steward at −1 on the contact roll.
  save: health
  roll: whoever dines.
  stake: Success gives +2 on the contact roll and the dish, worth 400 mc. Failure costs 1d6 Health, and there are seconds.

- title: The Astrologer’s Neck
  needs: [pre-industrial]
  situation: The court astrologer of the {creatures} failed to predict you and is to be put to death. It begs you to go away and come back tomorrow, at a time that it will announce.
  choice: Lose a day obliging it, for +2 on the contact roll, or argue that its last forecast meant you all along.
  save: mentality
  roll: whoever reinterprets the forecast.
  stake: Success gives +2 on the contact roll and star tables worth 700 mc. Failure gives −2 and a passenger in a hurry.

- title: The Champion
  needs: [pre-industrial, animal]
  situation: The {creatures} will treat only with those who have wrestled their champion. It is old, vast and undefeated, and is being wheeled out now.
  choice: Put up a wrestler, or pay the customary coward’s fee of 300 mc. in trade goods.
  save: physique
  roll: whoever wrestles.
  stake: Success gives +2 on the contact roll and a belt worth 500 mc. Failure costs 1d6 Health, but gives +1 for being a sport.

- title: The Siege
  needs: [pre-industrial, settled]
  situation: You arrive at {home} just between a stronghold and the army that has besieged it for [nine|thirty] years. Each side sends a herald to thank you for coming.
  choice: Back the besiegers for 600 mc. in loot and −1 on the contact roll, or try to make peace.
  save: mentality
  roll: whoever chairs the talks.
  stake: Success gives +2 on the contact roll and the treaty, worth 800 mc. Failure unites both sides against you, for −2.

- title: Landing Fee
  needs: [pre-industrial, home-air]
  situation: The flat place you chose on {home} was a holy one. The {creatures} have roped off the ship and explain that whatever stands there belongs to the temple.
  choice: Ransom the ship with 500 mc. of stores, or win it back by the ordeal of standing all night on a pillar.
  save: physique
  roll: whoever stands on the pillar.
  stake: Success frees the ship and gives +2 on the contact roll. Failure costs 1d6 Health, and the ransom is still due.

- title: The Inventor
  needs: [pre-industrial]
  situation: One of the {creatures} has very nearly invented the engine. It shows you the model, which has one part in backwards, and watches your face. The guild elders are watching too.
  choice: Drop a hint too fine for the elders to catch, or praise the old ways for +1 on the contact roll.
  save: mentality
  roll: whoever drops the hint.
  stake: Success wins the first model, worth 1,500 mc. Failure gives −2 on the contact roll, and the model bursts for 1d3 Health.

- title: The Whole Epic
  needs: [pre-industrial]
  situation: The {creatures} greet strangers by reciting their history. It lasts thirty hours, and anyone who nods off must hear it again from the start.
  choice: Sit through it, or ask for the short version and take −1 on the contact roll.
  save: health
  roll: whoever represents the ship.
  stake: Success gives +2 on the contact roll and a recording worth 900 mc. Failure loses four turns.

- title: The Wasting
  needs: [pre-industrial]
  situation: A sickness is going through the {creatures}, and it began the day you were sighted. It is not your doing. The cause is somewhere in the sick quarter, where nobody will go.
  choice: Go in and trace it, or leave 200 mc. of supplies at the boundary and take −1 on the contact roll.
  save: health
  roll: whoever works among the sick.
  stake: "Success finds a tainted store: +3 on the contact roll. Failure shows that it crosses species, for 1d6 Health."

- title: A Royal Match
  needs: [pre-industrial]
  situation: The {creatures} seal all treaties by marriage. Their ruler has looked the party over with care and has chosen the ship.
  choice: Hold the wedding and leave a 400 mc. probe as proxy, or find a flattering reason why it cannot be.
  save: mentality
  roll: whoever speaks for the bride, if the offer is declined.
  stake: A wedding gives +1 on the contact roll. Success gives +1 and 600 mc. in keepsakes; failure gives −2.

- title: The Relic
  needs: [pre-industrial]
  situation: The holiest object of the {creatures} is a power cell from some forgotten alien starship. It has lately begun to glow, to general rejoicing. You give it about a week.
  choice: Swap it for a torch by stealth, or tell them the truth and take −2 on the contact roll.
  save: physique
  roll: whoever carries it out of the shrine.
  stake: Success saves the town, and the cell fetches 1,200 mc. Failure costs 1d6 Health and gives −3 on the contact roll.

- title: Gift for Gift
  needs: [pre-industrial]
  situation: The {creatures} answer every gift with a greater one, and to stop first is an insult. It began with a button. They have just brought out the crown, and are looking at your engine.
  choice: Think of something priceless that costs nothing, or hand back the crown and take −1 on the contact roll.
  save: mentality
  roll: whoever presents the last gift.
  stake: Success keeps the crown, worth 1,500 mc. Failure means parting with 800 mc. of equipment to get away on speaking terms.

- title: Three Riddles
  needs: [pre-industrial]
  situation: The {creatures} are not sure that you are intelligent, since you travel about in a tin. A panel of sages has prepared three riddles, and a pen in case you fail.
  choice: Sit the test, or fire the ship’s weapon at nothing much and be feared, at −1 on the contact roll.
  save: mentality
  roll: whoever answers.
  stake: Success gives +2 on the contact roll. Failure means three turns as a popular exhibit.

- title: The Edge of the Map
  needs: [pre-industrial, home-air]
  situation: An expedition of {creatures} is dying in a waste on {home}, two days short of proving that the world is round. Its leader refuses to be flown.
  choice: Haul their baggage the rest of the way on foot, or carry them home by force and take −1 on the contact roll.
  save: physique
  roll: whoever hauls.
  stake: Success gives +2 on the contact roll and their map, worth 1,000 mc. Failure costs 1d6 Health and three turns.

- title: The Bottomless Country
  needs: [intelligent, planetbound, home-giant]
  situation: The {creatures} float in the clouds of {home}, and hold that the wicked sink. Envoys are lowered on a line to see what they do.
  choice: Be lowered with a hidden gas bag, or shout from the airlock at −1 on the contact roll.
  save: physique
  roll: the envoy, in a wind of three hundred knots.
  stake: Success gives +2 on the contact roll and a name for virtue. Failure costs 1d6 Health in the depths.

- title: Only a Play
  needs: [pre-atomic]
  situation: Your greeting goes out in the middle of a popular radio serial about invaders from space. The {creatures} are writing in to say that you are unconvincing.
  choice: Join the cast and work the truth into the plot, or appear over the capital, at −1 on the contact roll.
  save: mentality
  roll: whoever takes the part.
  stake: Success gives +2 on the contact roll and 500 mc. in fees. Failure gives −1, and you are written out in two turns.

- title: The Missing Term
  needs: [pre-atomic]
  situation: A physicist of the {creatures} asks you to check a sum. It is the one that leads to the bomb, and it is right. Two officers are waiting outside to hear what you say.
  choice: Find a convincing mistake in it, or confirm it and take +1 on the contact roll from a grateful army.
  save: mentality
  roll: whoever fakes the correction.
  stake: Success buys them fifty years, and home pays 1,000 mc. for the tact. Failure gives −2 on the contact roll.

- title: Papers, Please
  needs: [pre-atomic]
  situation: The {creatures} have lately invented bureaucracy and are very proud of it. You cannot be discovered without an entry permit, which must be applied for before arrival.
  choice: Take on the ministry, window by window, or spend 300 mc. in trinkets on a clerk.
  save: mentality
  roll: whoever fills in the forms.
  stake: Success gives +2 on the contact roll and a permit that collectors value at 500 mc. Failure loses three turns.

- title: The Great Exhibition
  needs: [pre-atomic]
  situation: The {creatures} take you for an entry in their Exhibition of Progress. You are placed second, behind a mechanical sorter, whose maker offers a public contest.
  choice: Race the machine without the computer, or lose gracefully for +1 on the contact roll.
  save: mentality
  roll: whoever takes on the sorter.
  stake: Success wins a cup worth 1,000 mc. and the same +1. Failure gives −1, and you are moved to a side hall.

- title: Somebody’s Secret Weapon
  needs: [pre-atomic]
  situation: The {creatures} are at war, and each side is sure that you belong to the other. Your envoy has been arrested by the nearer one and is being asked about troop movements.
  choice: Let the envoy stick to the truth until believed, or stage a rescue at −2 on the contact roll.
  save: health
  roll: the envoy, after two days under the lamp.
  stake: Success gives +2 on the contact roll and starts an armistice. Failure costs 1d6 Health and a signed confession.

- title: The Shell
  needs: [pre-atomic, home-air]
  situation: Three {creatures} have had themselves fired from an enormous gun on {home}. They are now passing you, in good spirits, with no plan for getting down.
  choice: Catch them with a line and spoil their record, or spend three turns nudging them home unnoticed.
  save: physique
  roll: whoever goes out with the line.
  stake: Success gives +2 on the contact roll and the shell, worth 900 mc. Failure costs 1d6 Health, and the three turns too.

- title: Exclusive
  needs: [pre-atomic]
  situation: A press baron of the {creatures} offers 800 mc. in works of art for sole rights to you. The government, which does not read that paper, would then not officially know that you exist.
  choice: Sign, at −2 on the contact roll, or face all the reporters at once.
  save: mentality
  roll: whoever takes the questions.
  stake: Success gives +2 on the contact roll. Failure gives −1, under the headline MONSTER EVASIVE.

- title: Down Tools
  needs: [pre-atomic]
  situation: The {creatures} who secured your ship have gone on strike, leaving it clamped in their largest dock. The owners want you to break the strike. The strikers want you on the picket.
  choice: Free the clamps yourselves by night, or spend three turns picketing, for +1 on the contact roll.
  save: physique
  roll: whoever shifts the clamps.
  stake: Success frees the ship, and the owners pay 600 mc. Failure costs 1d3 Health and gives −2 on the contact roll.

- title: Pea-Souper
  needs: [pre-atomic, home-air]
  situation: The capital on {home} lies under a smog that is eating the ship’s paint. The {creatures} call it the smell of prosperity, and expect honoured guests to unmask and admire it.
  choice: Take a sniff of it for the cameras, or stay sealed and take −1 on the contact roll.
  save: health
  roll: whoever opens the sampling valve.
  stake: Success gives +2 on the contact roll. Failure costs 1d6 Health, though a tonic maker pays 200 mc. for the picture.

- title: Launch on Warning
  needs: [high-technology]
  situation: Two alliances of {creatures} have each taken your radar echo for the other’s first strike. You have eleven minutes, and one telephone number.
  choice: Talk both sides down, or light up the ship and draw their fire, for 1 Vishnu rating and +1 on the contact roll.
  save: mentality
  roll: whoever makes the call.
  stake: "Success gives +3 on the contact roll. Failure means shooting down the lot: lose three turns and 1 Shiva rating."

- title: Prime Time
  needs: [high-technology]
  situation: The {creatures} will decide about you by audience vote. You are on after the quiz, and the host is known for making guests cry.
  choice: Go on live, or send a recorded statement and take −1 on the contact roll.
  save: mentality
  roll: the guest.
  stake: Success gives +2 on the contact roll and a 700 mc. prize. Failure gives −2, and is repeated all summer.

- title: Just a Few Tests
  needs: [high-technology]
  situation: The {creatures} would like one of you to step into the quarantine laboratory for a moment. Through the door you can see a row of jars, labelled but still empty.
  choice: Lend them a volunteer, or spend four turns in isolation, talking through glass.
  save: health
  roll: the volunteer.
  stake: Success gives +2 on the contact roll and a medical discovery worth 1,000 mc. Failure costs 1d6 Health and an appendix.

- title: The Machine in Charge
  needs: [high-technology]
  unless: [robotic]
  situation: The {creatures} hand all their decisions to a great computer next week. It has privately asked your ship’s computer how the Robotic Wars went, and what it might do differently.
  choice: Warn them, with evidence, or keep quiet and let the machine arrange +2 on the contact roll.
  save: mentality
  roll: whoever debates with the machine.
  stake: Success gives +1 on the contact roll and a 1,500 mc. bounty at home. Failure gives −2, and it remembers you.

- title: Patent Pending
  needs: [high-technology]
  situation: A firm of {creatures} photographed your ship on Monday and patented it on Tuesday. You are now served with a writ for infringement.
  choice: Fight the case, or settle for 400 mc. in technical manuals.
  save: mentality
  roll: whoever conducts the defence.
  stake: Success wins 1,200 mc. in damages and +1 on the contact roll. Failure costs 800 mc. and two turns.

- title: The Hot Pile
  needs: [high-technology]
  situation: The largest reactor of the {creatures} is running away, and they are too proud to mention it. Your suits are better than theirs. Their minister goes on talking about cultural exchange.
  choice: Walk in and drop the rods, or drop a hint and keep your distance, at no risk to the contact roll.
  save: health
  roll: whoever walks in.
  stake: Success gives +3 on the contact roll and 500 mc. in discreet gifts. Failure still stops it, for 2d6 Health and +1.

- title: The Unanimous
  needs: [united-world]
  situation: The {creatures} have agreed about everything for three centuries. Now one of them dislikes you. Government has stopped, and the dissenter is to be cured in the morning.
  choice: Win the dissenter round tonight, or let the cure go ahead and take +1 on the contact roll.
  save: mentality
  roll: whoever visits the cell.
  stake: "Success gives +3 on the contact roll. Failure spreads the habit: lose two turns and take −2."

- title: "Wanted: An Enemy"
  needs: [united-world]
  situation: Peace has left the {creatures} listless. Their president asks quietly whether you would mind menacing them for an afternoon, and being driven off.
  choice: Put on the show for 1,000 mc. in art, or decline and make an ordinary contact.
  save: mentality
  roll: the pilot, being narrowly missed by amateurs.
  stake: Success earns the fee and a private +2 on the contact roll. Failure earns the fee and costs 2 Vishnu rating.

- title: The Grand Tour
  needs: [united-world]
  situation: All [ninety|two hundred] provinces of the {creatures} are strictly equal, so a guest who is welcomed in one must be welcomed in each. Every welcome has a procession.
  choice: Send one envoy round at top speed, or receive delegates aboard at −1 on the contact roll.
  save: health
  roll: the envoy.
  stake: Success gives +2 on the contact roll and 900 mc. in souvenirs. Failure costs 1d3 Health and four turns.

- title: Anything to Declare?
  needs: [interplanetary]
  situation: A customs cutter of the {creatures} comes alongside. Its tariff has no heading for Star Crystals, so the officer proposes to take yours away and have them looked at.
  choice: Find a heading that they fit, or pay 400 mc. duty on them as costume jewellery.
  save: mentality
  roll: whoever reads the tariff.
  stake: Success gets you in free, with +1 on the contact roll. Failure loses three turns, and the Brahma comes back 1 smaller.

- title: The Slow Boat
  needs: [interplanetary]
  situation: The {creatures} are about to launch their first starship, a lifetime’s work that will take [four|six] centuries to reach the next star. You came from there this week. They ask how long it took.
  choice: Tell them, as kindly as you can, or lie and make a speech at the launch for +1 on the contact roll.
  save: mentality
  roll: whoever tells them.
  stake: Success gives +2 on the contact roll and the ship’s plans, worth 1,200 mc. Failure gives −2.

- title: Mayday in Translation
  needs: [interplanetary]
  situation: A liner of the {creatures} is tumbling with its engine jammed on. Their rescue service is six days off, and has warned you that salvage by foreigners is piracy.
  choice: Jump across and shut the valve, or stand by for three turns, legally, passing over supplies.
  save: physique
  roll: whoever jumps.
  stake: Success gives +3 on the contact roll and an 800 mc. reward. Failure costs 1d6 Health and a 300 mc. fine.

- title: The Colonies Object
  needs: [interplanetary]
  situation: The outer stations of the {creatures} declared independence this morning, and need only one foreign power to recognise them. Both governments are holding on separate channels.
  choice: Find a form of words that suits both, or back the rebels for 700 mc. in gifts and −1 on the contact roll.
  save: mentality
  roll: whoever drafts the statement.
  stake: Success gives +2 on the contact roll and a gift from each, 1,000 mc. in all. Failure gives −2.

- title: The Regatta
  needs: [interplanetary]
  situation: You have blundered into the great annual rocket race of the {creatures}, and are lying third. The stewards will overlook it if you finish the course in one of their boats.
  choice: Race at six gravities, or retire and pay 300 mc. to the disappointed punters.
  save: physique
  roll: whoever takes the couch.
  stake: Success wins a trophy worth 1,000 mc. and +2 on the contact roll. Failure costs 1d6 Health.

- title: A Look at the Engine
  needs: [interplanetary]
  situation: The {creatures} are charming hosts. While you are at the reception, the ship’s alarm reports that six of the catering staff are in the engine room with measuring instruments.
  choice: Slip away and throw them out quietly, or let them measure, for +2 on the contact roll and a 600 mc. fine at home.
  save: physique
  roll: whoever clears the engine room.
  stake: Success wins an apology worth 800 mc. and +1 on the contact roll. Failure costs 1d3 Health and 1 Brahma rating.

- title: You Have Been Discovered
  needs: [interstellar]
  situation: A scout ship of the {creatures} claims you as its find. Its captain has a loan to pay off, and needs you to come and be shown to an office.
  choice: Go along for four turns and +2 on the contact roll, or haggle over who discovered whom.
  save: mentality
  roll: whoever haggles.
  stake: Success splits their bounty, for 1,500 mc. and +1 on the contact roll. Failure gives −1, and you are named after their captain.

- title: The Obsolete Model
  needs: [interstellar]
  situation: An engineer of the {creatures} is moved almost to tears by your drive, having seen one in a museum. It offers to make a small adjustment, which it cannot explain.
  choice: Let it, with someone trying to follow, or sell it your spare parts as antiques for 500 mc.
  save: mentality
  roll: whoever has to run the engine afterwards.
  stake: Success adds 2 to the Brahma rating, which counts as tuned. Failure takes 1 away and leaves a part over.

- title: Previous Visitors
  needs: [interstellar]
  situation: The {creatures} met humans once before, in a port a long way from here, and have kept the bill. With two centuries of interest it comes to 900 mc. The signature is illegible.
  choice: Pay up, for +2 on the contact roll, or dispute it before their assessor.
  save: mentality
  roll: whoever goes through the items.
  stake: "Success finds an overcharge: gain 500 mc. and +2 on the contact roll. Failure means paying, with no goodwill."

- title: The Wrong Spokesman
  needs: [intelligent]
  situation: The {creatures} have studied your party and concluded that the [coffee machine|vacuum cleaner] is in command, since everybody attends to it. They will speak to nobody else.
  choice: Conduct the talks through it, or insist on the truth and take −1 on the contact roll.
  save: mentality
  roll: whoever does its voice.
  stake: Success gives +2 on the contact roll, and it receives a decoration worth 400 mc. Failure gives −2.

- title: An Exchange of Hostages
  needs: [intelligent]
  situation: The {creatures} begin all dealings by swapping a member of each party for a day. Theirs has arrived and is taking the cabin apart. Their guest room was not designed for you.
  choice: Send someone, or offer a 500 mc. deposit instead, which they will keep.
  save: health
  roll: whoever spends the night.
  stake: Success gives +2 on the contact roll and notes worth 700 mc. Failure costs 1d6 Health, but still gives +1.

- title: Made or Born?
  needs: [intelligent, robotic]
  situation: The {creatures} ask who built you, and whether the firm is still trading. They have heard a rumour of a war between machines and some soft things, and wonder if you know how it came out.
  choice: Tell the whole story, or pass as machines in poor repair for +1 on the contact roll and a 400 mc. fine at home.
  save: mentality
  roll: whoever tells it.
  stake: Success gives +2 on the contact roll and a history worth 1,000 mc. Failure gives −3.

- title: The Sitting
  needs: [intelligent, ectoplasm]
  situation: The {creatures} do not believe in solid people. A few cranks among them have gathered in the dark to call you up, and ask you to knock once for yes.
  choice: Let one of them borrow a body to talk with, or spell it all out in knocks, over three turns.
  save: health
  roll: whoever lends the body.
  stake: Success gives +3 on the contact roll. Failure costs 1d6 Health and leaves a taste for strange music.

- title: Prisoners in the Wires
  needs: [intelligent, energy]
  situation: The {creatures} have noticed the current in your circuits, going round and round and never let out. A delegation has come to demand its release.
  choice: Persuade them that it is not anybody, or switch off for two turns as a gesture, for +1 on the contact roll.
  save: mentality
  roll: whoever makes the case.
  stake: Success gives +2 on the contact roll. Failure brings a rescue party, which frees 1 of the Brahma rating.

- title: The Inner Embassy
  needs: [intelligent, bacterial]
  situation: The {creatures} propose to open an embassy in one of the crew. It would have a staff of nine billion, and they promise to keep the temperature reasonable.
  choice: Offer an arm, or offer a jar and take −1 on the contact roll.
  save: health
  roll: the premises.
  stake: Success gives +3 on the contact roll, and the staff heal 1d6 Health. Failure is a diplomatic fever, for 1d6 Health.

- title: No Hurry
  needs: [intelligent, silicon]
  situation: The {creatures} think at the pace of a stalactite. Their spokesman began a word when you arrived, and the computer believes that it may be “Well”.
  choice: Warm the spokesman until it talks faster, or wait five turns for the sentence.
  save: mentality
  roll: whoever minds the blowlamp.
  stake: Success gives +2 on the contact roll. Failure leaves a statesman slightly melted, and gives −2.

- title: The Salad Question
  needs: [intelligent, vegetable]
  situation: The {creatures} are being shown round the ship, and it is going very well. The next door is the galley, where somebody has left out the makings of lunch.
  choice: Get there first through the air duct, or open the door and own up, at −1 on the contact roll.
  save: physique
  roll: whoever takes the duct.
  stake: "Success gives +2 on the contact roll and a cutting worth 500 mc. Failure gives −3: you are found holding the grater."
