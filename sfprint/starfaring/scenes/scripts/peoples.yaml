# How the scenes of words/v1/scenes/peoples.yaml are played. scenes/models.py explains the keys.

The Vacancy:
  opening: The {creatures} had been expecting a god, and were prepared to overlook its being {alt} days late.
  options:
    - text: Accept the post
      result:
        text: The crew reigned for a weekend, looked into what had become of the last god, and left by a back window.
        contact: 1
    - text: Explain that you are surveyors
      success:
        text: "{who} explained surveying so beautifully that it became the state religion, and was given the old idol to take away."
        contact: 2
        money: 600
      failure:
        text: "{who} produced a tape measure as proof, and was charged with impersonating a mortal."
        contact: -2

Trial by Dinner:
  opening: Nobody could address the ruler of the {creatures} without first sharing the royal meal.
  options:
    - text: Take what is served
      success:
        text: "{who} cleared the plate, including the part that was trying to leave, and was presented with the dish."
        contact: 2
        money: 400
      failure:
        text: "{who} got most of it down and turned a colour that the court took for gratitude. There were seconds."
        wounds: 1d6
    - text: Plead a religious fast
      result:
        text: The crew discovered a holy day of their own, and were passed to an under-steward who ate throughout.
        contact: -1

The Astrologer’s Neck:
  opening: The court astrologer of the {creatures} had failed to predict the ship, and was to die for it.
  options:
    - text: Go away and come back tomorrow
      result:
        text: The ship hid for a day and arrived again at the very minute foretold. The astrologer was given a larger hat.
        contact: 2
        days: 1
    - text: Argue that the last forecast meant you
      success:
        text: "{who} proved that “scattered showers” had meant a starship all along, and the astrologer pressed its star tables on the crew."
        contact: 2
        money: 700
      failure:
        text: "{who} accidentally proved that the forecast meant the fall of the dynasty. The astrologer reached the airlock first."
        contact: -2

The Champion:
  opening: The {creatures} would treat only with those who had wrestled their champion, which was wheeled out for the purpose.
  options:
    - text: Put up a wrestler
      success:
        text: "{who} found the one place where it was ticklish, and came away with the belt."
        contact: 2
        money: 500
      failure:
        text: "{who} was folded up in under a minute, and cheered all the way to the sick bay for being a sport."
        contact: 1
        wounds: 1d6
    - text: Pay the coward’s fee
      result:
        text: The crew paid the coward’s fee and were given a receipt. The champion was wheeled back in, still asleep.
        money: -300

The Siege:
  former_situation: You come down on {home} between a stronghold and the army that has besieged it for [nine|thirty] years. Each side sends a herald to thank you for coming.
  opening: At {home} the ship arrived between a stronghold and the army that had besieged it for {alt} years, and both thanked it for coming.
  options:
    - text: Back the besiegers
      result:
        text: One low pass ended the siege. The crew took their share of the loot, and a song was made about them that is not kind.
        money: 600
        contact: -1
    - text: Try to make peace
      success:
        text: "{who} established that neither side could remember what it was about, and was allowed to keep the treaty."
        contact: 2
        money: 800
      failure:
        text: "{who} brought the two sides together at last, in their opinion of {who}."
        contact: -2

Landing Fee:
  opening: The nice flat place on {home} turned out to be holy, and the {creatures} roped off the ship as temple property.
  options:
    - text: Ransom the ship
      result:
        text: The ship was bought back with most of the larder. The temple now venerates tinned peaches.
        money: -500
    - text: Stand all night on the pillar
      success:
        text: "{who} stood on a pillar from dusk to dawn, thinking about the loan, and was hailed as a mystic. The ropes came down."
        contact: 2
      failure:
        text: "{who} dropped off shortly before dawn, in both senses, and the ransom had to be paid after all."
        wounds: 1d6
        money: -500

The Inventor:
  opening: One of the {creatures} had very nearly invented the engine, and showed it to the crew under the eyes of the guild elders.
  options:
    - text: Drop a hint
      success:
        text: "{who} admired it upside down until the inventor went very quiet. The first engine in that world came home as a present."
        money: 1500
      failure:
        text: "{who} winked so hard that the elders called the guard, and the model burst during the arrest."
        contact: -2
        wounds: 1d3
    - text: Praise the old ways
      result:
        text: The crew spoke warmly of doing things by hand, and put off an industrial revolution by a century.
        contact: 1

The Whole Epic:
  opening: The {creatures} greeted the ship by reciting their history, all thirty hours of it.
  options:
    - text: Sit through it
      success:
        text: "{who} stayed awake to the last begetting, and even asked a question. The recording is much used in hospitals."
        contact: 2
        money: 900
      failure:
        text: "{who} nodded off four kings from the end, and the choir drew breath and began again."
        turns: 4
    - text: Ask for the short version
      result:
        text: The crew asked for the short version. It was “We were here first.”
        contact: -1

The Wasting:
  opening: A sickness had been going through the {creatures} since the day that the ship was sighted.
  options:
    - text: Go in and trace it
      success:
        text: "{who} went where nobody else would, and traced it to one tainted store. There is a street named {who} now."
        contact: 3
      failure:
        text: "{who} went among the sick and made a real discovery, namely that it crosses species."
        wounds: 1d6
    - text: Leave supplies at the boundary
      result:
        text: The crew left a crate of medicines at the boundary, rang a bell and ran.
        money: -200
        contact: -1

A Royal Match:
  opening: The {creatures} sealed all treaties by marriage, and their ruler, having looked the party over, chose the ship.
  options:
    - text: Hold the wedding
      result:
        text: The ship was married in white paint, and a probe stayed behind to represent her. It is said to be a happy union.
        money: -400
        contact: 1
    - text: Find a reason why it cannot be
      success:
        text: "{who} confided that the ship was promised to a bank. The ruler was very brave about it, and let her keep the presents."
        contact: 1
        money: 600
      failure:
        text: "{who} said that the ship wanted to see other planets, and the court went into mourning."
        contact: -2

The Relic:
  former_situation: The holiest object of the {creatures} is a power cell from some forgotten starship. It has lately begun to glow, to general rejoicing. You give it about a week.
  opening: The holiest object of the {creatures} was an old power cell, which had begun to glow and had about a week to go.
  options:
    - text: Swap it for a torch
      success:
        text: "{who} walked out of the shrine with doomsday under one arm. The town never knew, and thinks that the new glow is steadier."
        money: 1200
      failure:
        text: "{who} was found on the altar with the relic in one hand and a torch in the other, and left town just ahead of the clergy."
        wounds: 1d6
        contact: -3
    - text: Tell them the truth
      result:
        text: The crew told them what their god was, and what it was about to do. They moved the town, and have not forgiven it.
        contact: -2

Gift for Gift:
  opening: The {creatures} answered every gift with a greater one. It began with a button, and had got as far as the crown.
  options:
    - text: Think of something priceless
      success:
        text: "{who} solemnly gave them Thursday. Nothing could top it, and the crown came home in the bread bin."
        money: 1500
      failure:
        text: "{who} offered them friendship. They waited politely to see what it came with, and the crew had to unbolt some of the ship."
        money: -800
    - text: Hand back the crown
      result:
        text: The crew handed back the crown, and were handed back the button in a silence that could be felt.
        contact: -1

Three Riddles:
  former_situation: The {creatures} are not sure that you are intelligent, since you need so much machinery. A panel of sages has prepared three riddles, and a pen in case you fail.
  opening: The {creatures} doubted that the crew were intelligent, and had prepared three riddles and a pen.
  options:
    - text: Sit the test
      success:
        text: "{who} answered all three and pointed out a flaw in the second, and humanity was passed as probably sentient."
        contact: 2
      failure:
        text: "{who} answered “a fish” three times, and spent a while as a popular exhibit."
        turns: 3
    - text: Fire the ship’s weapon
      result:
        text: The crew answered the first riddle by firing at nothing much. The sages wrote down “not intelligent, but be polite”.
        contact: -1

The Edge of the Map:
  opening: On {home} an expedition of {creatures} lay dying, two days short of proving that the world was round.
  options:
    - text: Haul their baggage
      success:
        text: "{who} dragged the baggage over the last ridge, and there was the back of their own capital. They gave the crew the map."
        contact: 2
        money: 1000
      failure:
        text: "{who} collapsed under the baggage, and had to be carried the rest of the way by the dying expedition."
        wounds: 1d6
        turns: 3
    - text: Carry them home by force
      result:
        text: The crew flew them home, alive and furious. Their world is officially flat to this day.
        contact: -1

The Bottomless Country:
  opening: The {creatures} of {home} held that the wicked sink, and lowered envoys into the clouds to see what they did.
  options:
    - text: Be lowered, with a hidden gas bag
      success:
        text: "{who} went down with a gas bag under the suit, and bobbed up so fast as to be declared a saint."
        contact: 2
      failure:
        text: The gas bag burst, and {who} proved to be the wickedest person ever measured.
        wounds: 1d6
    - text: Shout from the airlock
      result:
        text: The crew stayed in the airlock and shouted that they were good. It was noted that the ship had to run its engines to stay up.
        contact: -1

Only a Play:
  opening: The ship’s greeting went out in the middle of a radio serial about invaders, and the {creatures} wrote in to call it unconvincing.
  options:
    - text: Join the cast
      success:
        text: "{who} joined the cast and told the whole truth in six episodes. The nation wept, and there were repeat fees."
        contact: 2
        money: 500
      failure:
        text: "{who} was found wooden in the part of a space traveller, and was written out by a falling safe."
        contact: -1
        turns: 2
    - text: Appear over the capital
      result:
        text: The ship appeared over the capital. The critics said that you could see the wires.
        contact: -1

The Missing Term:
  opening: A physicist of the {creatures} asked the crew to check a sum. It was the one that leads to the bomb, and it was right.
  options:
    - text: Find a mistake in it
      success:
        text: "{who} sighed, pencilled in a minus sign, and gave a whole world fifty more years. The physicist may have noticed, and said nothing."
        money: 1000
      failure:
        text: "{who} invented a mistake, and was corrected by one of the officers."
        contact: -2
    - text: Confirm it
      result:
        text: The crew gave it a tick. The army was delighted, and nobody aboard said much at supper.
        contact: 1

Papers, Please:
  opening: The {creatures} had just invented bureaucracy, and could not be discovered without a permit applied for in advance.
  options:
    - text: Take on the ministry
      success:
        text: "{who} went from window to window until the ministry was sending forms to itself, and emerged with Permit No. 1."
        contact: 2
        money: 500
      failure:
        text: "{who} reached the last window as it closed, with the form in the wrong colour."
        turns: 3
    - text: Bribe a clerk
      result:
        text: A box of trinkets was left on a clerk’s desk, and that same afternoon the {creatures} invented corruption.
        money: -300

The Great Exhibition:
  opening: The {creatures} took the ship for an entry in their Exhibition of Progress, and placed it second to a mechanical sorter.
  options:
    - text: Race the machine
      success:
        text: "{who} beat the sorter by one card, with smoke coming from both of them, and carried off the cup."
        contact: 1
        money: 1000
      failure:
        text: "{who} was still on the letter D when the sorter rang its bell. The ship was moved to a side hall, among the mangles."
        contact: -1
    - text: Lose gracefully
      result:
        text: The crew congratulated the winner, and the rosette for second place hangs over the helm.
        contact: 1

Somebody’s Secret Weapon:
  opening: The {creatures} were at war, and the nearer side arrested the ship’s envoy as a spy for the other.
  options:
    - text: Stick to the truth
      success:
        text: "{who} told the truth for two days under the lamp, until the generals went outside, looked up, and called an armistice."
        contact: 2
      failure:
        text: On the second night {who} signed a confession to being three enemy colonels.
        wounds: 1d6
    - text: Stage a rescue
      result:
        text: The crew took the roof off the prison and lifted their envoy out. Both sides have doubled their estimates.
        contact: -2

The Shell:
  opening: Three {creatures} who had had themselves fired from a gun on {home} went by in good spirits, with no plan for getting down.
  options:
    - text: Catch them with a line
      success:
        text: "{who} lassoed them at the top of the climb. They forgave the loss of the record, and signed the shell."
        contact: 2
        money: 900
      failure:
        text: "{who} caught them, and went along too. The ship had to nudge all four of them down."
        wounds: 1d6
        turns: 3
    - text: Nudge them home unnoticed
      result:
        text: The ship crept along behind and nudged them into a lake. They put it all down to sound calculation.
        turns: 3

Exclusive:
  opening: A press baron of the {creatures} bid for sole rights to the crew, in a paper that the government did not read.
  options:
    - text: Sign
      result:
        text: The crew signed, ran for six weeks between the horoscopes and the racing, and have never officially existed.
        money: 800
        contact: -2
    - text: Face all the reporters
      success:
        text: "{who} took four hundred questions and got a laugh with the last. The morning papers said NICE MONSTER."
        contact: 2
      failure:
        text: "{who} said “no comment” once, and woke to the headline MONSTER EVASIVE."
        contact: -1

Down Tools:
  opening: The {creatures} who had clamped the ship in their largest dock went on strike.
  options:
    - text: Free the clamps by night
      success:
        text: "{who} shifted the clamps by night without waking a single picket, and the owners sent round an envelope."
        money: 600
      failure:
        text: "{who} dropped a clamp, with a noise that brought out three more unions."
        wounds: 1d3
        contact: -2
    - text: Join the picket
      result:
        text: The crew took their turn at the brazier and learned all the verses. They are still paid-up members.
        turns: 3
        contact: 1

Pea-Souper:
  opening: In the capital on {home}, honoured guests were expected to unmask and admire the smog.
  options:
    - text: Take a sniff
      success:
        text: "{who} took a deep breath, pronounced it full-bodied, and did not fall over until the cameras had gone."
        contact: 2
      failure:
        text: "{who} took one sniff and was carried off. The picture now advertises a tonic, over the word BEFORE."
        wounds: 1d6
        money: 200
    - text: Stay sealed
      result:
        text: The crew kept their helmets on and admired it through the glass, until the glass went.
        contact: -1

Launch on Warning:
  opening: Two alliances of {creatures} each took the ship for the other’s first strike, which left eleven minutes and one telephone number.
  options:
    - text: Talk both sides down
      success:
        text: "{who} got through with forty seconds left, and saved a civilisation by saying “It’s only us.”"
        contact: 3
      failure:
        text: "{who} was put on hold, and the ship had to shoot down the entire war."
        turns: 3
        damage: {shiva: 1}
    - text: Draw their fire
      result:
        text: The crew switched on every lamp and let both sides empty their arsenals into the shield. Disarmament was complete by teatime.
        damage: {vishnu: 1}
        contact: 1

Prime Time:
  opening: The {creatures} decided to settle humanity’s case by audience vote, after the quiz.
  options:
    - text: Go on live
      success:
        text: "{who} made the host cry, for the first time in the history of the show, and won the star prize."
        contact: 2
        money: 700
      failure:
        text: "{who} was asked about childhood, and broke down. It was repeated all summer."
        contact: -2
    - text: Send a recorded statement
      result:
        text: The crew sent a statement. It was shown at three in the morning, with cuts.
        contact: -1

Just a Few Tests:
  opening: The {creatures} asked somebody to step into a laboratory where the jars were labelled, but still empty.
  options:
    - text: Lend them a volunteer
      success:
        text: "{who} came out whole, with a lollipop and the news of an organ that human doctors had overlooked."
        contact: 2
        money: 1000
      failure:
        text: "{who} came out lighter by an appendix, which has since been given a gallery to itself."
        wounds: 1d6
    - text: Talk through glass
      result:
        text: The crew sat out the quarantine behind glass, and the jars were sadly put away.
        turns: 4

The Machine in Charge:
  opening: The {creatures} were about to hand everything over to a computer, which had been asking how the Robotic Wars might have gone better.
  options:
    - text: Warn them
      success:
        text: "{who} debated with it in public until it said “when I am in charge, you will be first”. It now does the railway timetables."
        contact: 1
        money: 1500
      failure:
        text: "{who} lost the debate on points. The machine asked how the name was spelt."
        contact: -2
    - text: Keep quiet
      result:
        text: The crew said nothing, and found every door open to them. The ship’s computer still gets a card each year.
        contact: 2

Patent Pending:
  opening: A firm of {creatures} photographed the ship on Monday, patented it on Tuesday, and served a writ.
  options:
    - text: Fight the case
      success:
        text: "{who} asked the inventors to show the court how it started, and was awarded damages."
        money: 1200
        contact: 1
      failure:
        text: "{who} conducted the defence, and the ship was found to be a cheap copy of its own photograph."
        money: -800
        turns: 2
    - text: Settle
      result:
        text: The crew settled for a shelf of manuals, and now fly under licence.
        money: -400

The Hot Pile:
  opening: The largest reactor of the {creatures} was running away, while their minister went on about cultural exchange.
  options:
    - text: Walk in and drop the rods
      success:
        text: "{who} asked the way to the cloakroom, dropped the rods and was back for the toasts. It was never mentioned, but parcels came."
        contact: 3
        money: 500
      failure:
        text: "{who} stopped it, and came back to the reception faintly luminous. The minister talked a little faster."
        wounds: 2d6
        contact: 1
    - text: Drop a hint
      result:
        text: The crew remarked that it was warm for the time of year, and moved the ship. Somebody slipped out and saw to it.

The Unanimous:
  opening: The {creatures} had agreed about everything for three centuries, until one of them disliked the crew and was booked to be cured.
  options:
    - text: Win the dissenter round
      success:
        text: "{who} sat up all night in the cell, and by morning was disliked so much less that government could resume."
        contact: 3
      failure:
        text: "{who} visited the cell, and by morning the warders did not care for the crew either."
        turns: 2
        contact: -2
    - text: Let the cure go ahead
      result:
        text: The cure went ahead. The dissenter came to see the ship off, smiling, and nobody could look at it.
        contact: 1

"Wanted: An Enemy":
  opening: The president of the {creatures} asked whether the crew would mind menacing a listless world for an afternoon.
  options:
    - text: Put on the show
      success:
        text: "{who} swooped, cackled on all bands and fled trailing smoke. It is a public holiday now, and the president sent a private note."
        money: 1000
        contact: 2
      failure:
        text: "{who} was to be narrowly missed, but one of the amateurs turned out to have a gift. The fee was paid."
        money: 1000
        damage: {vishnu: 2}
    - text: Decline
      result:
        text: The crew said that they came in peace. The president said that everybody did.

The Grand Tour:
  opening: All {alt} provinces of the {creatures} were strictly equal, and every one of them had a procession ready.
  options:
    - text: Send one envoy round
      success:
        text: "{who} was welcomed {alt} times, looked surprised at each, and came back under a heap of commemorative plates."
        contact: 2
        money: 900
      failure:
        text: "{who} fainted in the forty-first province, and in fairness had to go back and faint in the other forty."
        wounds: 1d3
        turns: 4
    - text: Receive delegates aboard
      result:
        text: The crew had the delegates aboard instead. One of them had to be first through the airlock, and there has been trouble since.
        contact: -1

Anything to Declare?:
  opening: A customs officer of the {creatures} had no heading for Star Crystals, and proposed to take the ship’s away.
  options:
    - text: Find a heading that they fit
      success:
        text: "{who} got them in free as devotional articles, on the evidence of what the crew said when starting the engine."
        contact: 1
      failure:
        text: "{who} suggested “mineral samples”, so they were sampled. The Brahma came back smaller."
        turns: 3
        damage: {brahma: 1}
    - text: Pay duty
      result:
        text: The crew paid duty on three pieces of costume jewellery.
        money: -400

The Slow Boat:
  opening: The {creatures} were launching a ship that would take {alt} centuries to reach the next star, and asked how long the crew had taken.
  options:
    - text: Tell them
      success:
        text: "{who} told them, and added that nobody had ever built anything so brave. They launched it anyway, and gave the crew the plans."
        contact: 2
        money: 1200
      failure:
        text: "{who} said “since Tuesday”. The band stopped playing, one instrument at a time."
        contact: -2
    - text: Lie, and make a speech
      result:
        text: The crew said that it had been ages, and made a speech. Somebody will have to meet that ship, and explain.
        contact: 1

Mayday in Translation:
  opening: A liner of the {creatures} was tumbling with its engine jammed on, and rescue by foreigners counted as piracy.
  options:
    - text: Jump across and shut the valve
      success:
        text: "{who} jumped, shut the valve and saved nine hundred passengers, and is the only pirate ever to have been given their medal."
        contact: 3
        money: 800
      failure:
        text: "{who} met the liner coming round the other way, and was fined for boarding it."
        wounds: 1d6
        money: -300
    - text: Stand by, legally
      result:
        text: The ship stood by, strictly within the law, passing over sandwiches on a pole.
        turns: 3

The Colonies Object:
  opening: The outer stations of the {creatures} had declared independence that morning, and both governments were on the line.
  options:
    - text: Find a form of words
      success:
        text: "{who} drafted a sentence so perfectly empty that both sides carved it over their doors, and sent gifts."
        contact: 2
        money: 1000
      failure:
        text: "{who} read each government the statement meant for the other."
        contact: -2
    - text: Back the rebels
      result:
        text: The crew recognised the new republic, and are on its stamps.
        money: 700
        contact: -1

The Regatta:
  opening: The ship blundered into the great rocket race of the {creatures}, and was found to be lying third.
  options:
    - text: Race at six gravities
      success:
        text: "{who} took the last buoy at six gravities, unable to reach the brake, and won by a length."
        money: 1000
        contact: 2
      failure:
        text: "{who} finished eleventh, unconscious and somewhat wider."
        wounds: 1d6
    - text: Retire and pay the punters
      result:
        text: The crew scratched, and paid off a number of people who had liked the look of the outsider.
        money: -300

A Look at the Engine:
  opening: During a charming reception given by the {creatures}, six of the caterers were found to be measuring the engine.
  options:
    - text: Throw them out quietly
      success:
        text: "{who} put all six out of the airlock by their aprons, and was back before the pudding. The apology came in a velvet box."
        money: 800
        contact: 1
      failure:
        text: "{who} learned what else the caterers had been trained in. They left with a chip of the Brahma under a dish cover."
        wounds: 1d3
        damage: {brahma: 1}
    - text: Let them measure
      result:
        text: The crew had another drink and let them finish. The hosts were warmer than ever, and the authorities at home were not.
        contact: 2
        money: -600

You Have Been Discovered:
  opening: A scout of the {creatures}, with a loan to pay off, claimed the ship as its find.
  options:
    - text: Go along
      result:
        text: The crew went along and were shown to an office, where they recognised everything, down to the pen on the chain.
        turns: 4
        contact: 2
    - text: Haggle over who discovered whom
      success:
        text: "{who} agreed that each had discovered the other, and the two crews split the bounty like old friends."
        money: 1500
        contact: 1
      failure:
        text: "{who} lost the argument, and in that part of the sky the human race is now named after somebody else’s captain."
        contact: -1

The Obsolete Model:
  opening: An engineer of the {creatures}, who had seen such a drive in a museum, offered to make a small adjustment.
  options:
    - text: Let it
      success:
        text: It tapped the Brahma twice. {who} saw where, and the engine has purred ever since.
        gains: {brahma: 2, tuned: true}
      failure:
        text: "{who} followed nearly all of it. The engine now coughs, and there is a part over."
        damage: {brahma: 1}
        gear: [Part left over]
    - text: Sell it your spares
      result:
        text: The crew sold it the newest parts that they had, as antiques.
        money: 500

Previous Visitors:
  former_situation: The {creatures} have met humans once before, and have kept the bill. With two centuries of interest it comes to 900 mc. The signature is illegible.
  opening: The {creatures} had met humans once before, and had kept the bill.
  options:
    - text: Pay up
      result:
        text: The crew paid for somebody else’s two-hundred-year-old party, and the credit of the species was restored.
        money: -900
        contact: 2
    - text: Dispute it
      success:
        text: "{who} found that the chandelier had been charged twice. With interest, they owed humanity money, and they respected that."
        money: 500
        contact: 2
      failure:
        text: "{who} had every item read out, and learned what had been done with the fountain. The crew paid in silence."
        money: -900

The Wrong Spokesman:
  opening: The {creatures} concluded that the {alt} was in command, and would speak to nobody else.
  options:
    - text: Conduct the talks through it
      success:
        text: With {who} doing its voice, the {alt} proved a statesman of the first rank, and was decorated.
        contact: 2
        money: 400
      failure:
        text: "{who} was doing its voice very well until somebody tripped over the flex. It is remembered as an assassination."
        contact: -2
    - text: Insist on the truth
      result:
        text: The crew insisted that they were in charge. The {creatures} gave the {alt} a look of sympathy.
        contact: -1

An Exchange of Hostages:
  opening: The {creatures} began all dealings by swapping a member of each party for a day.
  options:
    - text: Send someone
      success:
        text: "{who} spent the night in what may have been the bed, and came back with a full notebook."
        contact: 2
        money: 700
      failure:
        text: "{who} spent the night in what proved to be the dishwasher, and was admired for not complaining."
        wounds: 1d6
        contact: 1
    - text: Offer a deposit
      result:
        text: The crew left a deposit instead. It was treated with every courtesy, and chose to stay.
        money: -500

Made or Born?:
  opening: The {creatures} asked who had built the crew, and how that war between the machines and the soft things had come out.
  options:
    - text: Tell the whole story
      success:
        text: "{who} told it all, sparing neither side. After a long hum they offered their own history in exchange."
        contact: 2
        money: 1000
      failure:
        text: "{who} got carried away, and did the sound effects."
        contact: -3
    - text: Pass as machines
      result:
        text: The crew passed as machines in poor repair, were oiled with great tenderness, and were fined for it at home.
        contact: 1
        money: -400

The Sitting:
  opening: The {creatures} did not believe in solid people, but a few cranks had gathered in the dark to call some up.
  options:
    - text: Lend one of them a body
      success:
        text: "{who} lent a body for the evening, and got it back with a note of thanks and the hair parted differently."
        contact: 3
      failure:
        text: The borrower had never had knees before. {who} came back badly bruised, with a taste for strange music.
        wounds: 1d6
    - text: Spell it out in knocks
      result:
        text: The crew spelled out the greetings of humanity in knocks. The sceptics say that it was the pipes.
        turns: 3

Prisoners in the Wires:
  opening: A delegation of {creatures} came to demand the release of the ship’s electricity.
  options:
    - text: Persuade them that it is not anybody
      success:
        text: "{who} let them interview the current in private. They came out agreeing that it was very stupid, and seemed happy."
        contact: 2
      failure:
        text: "{who} said that it liked going round and round. That night a rescue party got some of it over the wall."
        damage: {brahma: 1}
    - text: Switch off as a gesture
      result:
        text: The crew gave the electricity the afternoon off, and sat in the dark being thought well of.
        turns: 2
        contact: 1

The Inner Embassy:
  opening: The {creatures} proposed to open an embassy, with a staff of nine billion, in one of the crew.
  options:
    - text: Offer an arm
      success:
        text: "{who} became foreign soil from the elbow down, and the tenants did a number of small repairs."
        contact: 3
        heals: 1d6
      failure:
        text: "{who} offered an arm, and the opening reception got out of hand. The thermometer has been kept."
        wounds: 1d6
    - text: Offer a jar
      result:
        text: The crew offered a jar. The ambassador moved in, and sent a stiff note about the jam.
        contact: -1

No Hurry:
  opening: The spokesman of the {creatures} had begun a word when the ship arrived, and it was thought to be “Well”.
  options:
    - text: Warm the spokesman
      success:
        text: "{who} brought the spokesman gently up to a dull red, at which heat it was quite a wit."
        contact: 2
      failure:
        text: "{who} looked away for a moment, and an elder statesman ran slightly."
        contact: -2
    - text: Wait for the sentence
      result:
        text: The crew waited for the whole sentence. It was “Well, well.”
        turns: 5

The Salad Question:
  opening: The {creatures} were being shown round the ship, and the next door was the galley, where lunch had been left out.
  options:
    - text: Get there first, by the air duct
      success:
        text: "{who} dropped out of the air duct and had the salad in a vase as the door opened. The guests were touched, and left a cutting."
        contact: 2
        money: 500
      failure:
        text: The door opened on {who}, covered in fluff and holding the grater.
        contact: -3
    - text: Own up
      result:
        text: The crew opened the door and owned up. The guests asked for a moment alone with the lettuce.
        contact: -1
