# How a journal retells the short lines that play records. A line that matches nothing here is printed as it stands.
#
#   said     the line as it is recorded, under its kind
#   told     one sentence, or several to take in turn; with none, its margin joins the sentence before
#   margin   its figures
#   gather   a part of `said` that becomes a list when such lines follow each other
#   many     the sentence for several such lines, which are counted in {times}
#   instead  the line before is dropped, if it announced only this
#   docks    harm that is typed up straight after a paper trip is told before this line
#   together such lines of one event are told side by side, as when ships in company cast off
#   victory  an enemy was destroyed, which leaves no other trace if the ship docks in the same event
#   quotable it makes sense by itself, for a sequel's page of what went before
#   routine  it is no part of anyone's career
#
# {ship} is the ship's name, or two names, so no verb may agree with it. {star} and {sight} describe the system that the
# line names; a sentence that needs one is passed over where it is not known. {x:words} spells numbers out, {x:nth}
# gives "third", {x:span} rounds days, {x:lower} lowers the first letter, and {x:KIND} retells each part between semicolons.

log:
  - said: "Left {home} by the Star Gate on trip {trip}."
    together: true
    told:
      - "{ship} left {home} by the Star Gate, outward bound for the {trip:nth} time."
      - "The {trip:nth} trip began: {ship} cast off from {home} and dropped through the Gate."
      - "With the hatches dogged and {home} dwindling astern, {ship} set out on a {trip:nth} trip."
  - said: "Set course for the Star Gate: {parsecs} parsecs, {days} at warp {warp}."
    told:
      - "They turned for home, with {days:span} of Subspace between them and the Gate."
      - "It was time to go back. The Gate lay {days:span} off."
      - "They put the ship about and ran for the Gate."
    margin: &leg ["{parsecs} pc at warp {warp}"]
  - said: "Set course for {goal}: {parsecs} parsecs, {days} at warp {warp}."
    told:
      - "They set course for {goal}, {days:span} away through Subspace."
      - "Next on the chart was {goal}, a run of {days:span}."
      - "They pointed the bow at {goal} and settled in for {days:span} of Subspace."
      - "The choice fell on {goal}, {days:span} off."
    margin: *leg
  - said: "Reached {system}. Sensors count no planets."
    told:
      - "{system} turned out to be {star} with nothing going round it."
      - "They raised {system}, and the sensors looked in vain for a planet."
  - said: "Reached {system}. Sensors count {planets}."
    told:
      - "{system} swam up on the screens: {star}, with {planets:words} in tow."
      - "They raised {system}, and the sensors counted {planets:words}."
      - "At {system} they found {star} and {planets:words}."
  - {said: "Reached the Star Gate.", told: "They came up with the Star Gate, and lay off it."}
  - {said: "Reached the meeting place.", told: "They came to the meeting place, a long way from anything."}
  - {said: "Reached {system}.", told: ["They came to {system}, which was already in their books.", "{system} lay ahead, just as the survey had it."]}
  - said: "Passed the Star Gate and docked at {home}, ending trip {trip}."
    docks: true
    together: true
    told:
      - "{ship} came home through the Gate and docked at {home}. So ended the {trip:nth} trip."
      - "The Gate let {ship} through, and there was {home}: home from the {trip:nth} trip."
      - "{ship} tied up at {home} at the end of the {trip:nth} trip."
  - said: "Shore leave: {days}."
    told: ["The crew had {days:span} ashore.", "Then came {days:span} of shore leave.", "For {days:span} nobody stood a watch."]
  - {said: "Stayed {days} at home.", told: "They kicked their heels in port for {days:span}."}
  - {said: "Waited {days} in {space}.", told: ["They lay in {space} for {days:span}, and waited.", "They let {days:span} go by, hove to in {space}."]}
  - {said: "Slowed to warp {warp}, with {parsecs} parsecs to go.", told: "They limped on as best they could.", margin: *leg}
  - {said: "Took {other} in tow.", told: "They got a line aboard {other} and took her in tow."}
  - {said: "Taken in tow by {other}.", told: "{ship} made the run home on the end of a line from {other}."}
  - {said: "The survey was broken off.", told: "The survey was left unfinished."}
  - {said: "No pay for the {what} of {system}: another ship was home first.", told: "Another ship had beaten them home with news of {system}, and got the pay for it.", gather: system}
  - {said: "Insurance made good the battle damage: {damage}.", told: "The insurers, with a bad grace, made good the battle damage."}
  - {said: "The debt stands at {owed} mc.", margin: ["{owed} mc. still owed"]}
  - {said: "Signed on {name}, human, as {post}.", routine: true, told: ["{name} came up the ramp and signed on as {post}.", "A new {post} joined the ship: {name}."]}
  - {said: "Signed on {name}, {kind}, as {post}.", routine: true, told: "{name}, {kind:a}, signed on as {post}."}
  - {said: "Signed off {name}.", routine: true, told: ["{name} was paid off, and went down the ramp for the last time.", "{name} signed off and stayed ashore."]}
  - {said: "Struck {name} from the roster.", routine: true, told: "A line was ruled through {name} on the roster."}
  - {said: "Gave {other} the survey of {systems}.", told: "They let {other} copy their survey of {systems}."}
  - {said: "The star finder found no uncharted star within {range} parsecs.", told: "They swept the dark with the star finder, and it stayed dark."}
  - {said: "The star finder found a star at {place}, {parsecs} parsecs away.", told: "The star finder picked up something that was on no chart.", margin: ["{parsecs} pc off, at {place}"]}
  - {said: "{name} switched on a nullifier, and is down to Psi {psi}.", told: "{name} switched on a nullifier, and the world went quiet.", margin: ["{name}: Psi {psi}"]}
  - {said: "{name} switched off the nullifier, and needs {days} to recover.", told: "{name} switched off the nullifier, and would be {days:span} getting over it."}
  - {said: "{who} used psi, at a strength of {psi}: {feat}.", told: "{who} {feat:feat}", margin: ["Psi {psi}"]}
  - {said: "The booster cost {name} {cost} Health.", told: "The booster took its toll of {name}.", margin: ["{name}: Health −{cost}"]}
  - {said: "{name} took {drug}, which will work for {days}.", told: "{name} took {drug}, and was under it for {days:span}."}
  - {said: "{name} took {drug}, and lost {cost} Mentality.", told: "{name} took {drug} once too often, and was never quite so sharp again.", margin: ["{name}: Mentality −{cost}"]}
  - {said: "{name} failed a saving roll on {attribute} by {by}, and lost {cost} Health.", told: "{name} {attribute:failed}, and got hurt.", margin: ["{name}: Health −{cost}"], gather: name, together: true}
  - {said: "{name}’s {drug} wore off.", left_out: true}
  - {said: "{name} was billed {bill} mc. for electricity, and came home a little more worn.", left_out: true}
  - {said: "{name} was charged and overhauled, at the robots’ rate of {bill} mc.", told: "{name} was charged and overhauled, and billed for it."}
  - {said: "{name} woke, and told of {system}: {found}.", told: "{name} woke, and told of {system}. {found:finding}"}
  - {said: "The lender’s tug hauled her back to the Gate, {days} after the call.", told: "After {days:span} of waiting and towing, the lender’s tug had her back at the Gate."}
  - {said: "{name} made a saving roll on {attribute} exactly.", told: "{name} {attribute:made}, but only just.", gather: name, together: true}
  - {said: "{name} made a saving roll on {attribute} by {by}.", told: "{name} {attribute:made}.", gather: name, together: true}
  - {said: "{name} failed a saving roll on {attribute} by {by}.", told: "{name} {attribute:failed}.", gather: name, together: true}

find:
  - said: "Surveyed {system}: {found}."
    told:
      - "They went over {system} from end to end. {found:finding} One line of the survey reads: {sight}"
      - "The survey of {system} was finished that day. {found:finding} Somebody wrote in the margin: {sight}"
      - "They had soon seen all that {system} had to show. {found:finding} The report ends: {sight}"
      - "They finished the survey of {system}. {found:finding}"
  - {said: "Came by a survey of {system}: {found}.", told: "A survey of {system} came into their hands. {found:finding}"}
  - {said: "Was given {other}’s survey of {system}: {found}.", told: "From {other} they had a survey of {system}. {found:finding}"}
  - {said: "Charted {system}, a {type} that cannot be seen from the Gate.", told: "A new star went on the chart: {system}, {type:a} too faint to be seen from the Gate."}
  - said: "Made friendly contact with {who}."
    told: ["They hailed {who}, and parted as friends.", "First contact with {who} went better than anyone had dared to hope."]
  - said: "Hailed {who}, and was turned away."
    told: ["They hailed {who}, and were shown the door.", "They tried their best on {who}, who wanted nothing to do with them."]
  - {said: "Learnt of {name}: {particulars}. {notes}", told: "They learnt something of {name}. {notes}", margin: ["{particulars}"]}
  - {said: "Learnt of {name}: {particulars}.", told: "They learnt something of {name}.", margin: ["{particulars}"]}
  - {said: "Learnt of the {people}.", told: "They heard tell of the {people}."}

hazard:
  - said: "Trouble at {system}: {what}."
    told: ["At {system} they ran into {what:words}.", "The alarms went at {system}: {what:words}.", "{system} had {what:words} in store for them."]
  - said: "Trouble in {space}: {what}."
    told: ["In {space} they met {what:words}.", "Then came {what:words}.", "The passage brought them {what:words}.", "Their luck ran to {what:words}."]
  - said: "A {rock} of {energy} standards burnt up on a shield of {shield}."
    told:
      - "A {rock} burnt up on the shield."
      - "A {rock} came at them; the shield flared, and held."
      - "A {rock} struck the shield, made a fine light, and did no harm."
    many:
      - "{times:title} a {rock} came at them, and each time the shield held."
      - "The shield earned its keep, stopping a {rock} {times}."
    instead: "a {rock}"
    margin: &blow ["{energy} on a shield of {shield}"]
  - said: "A {rock} of {energy} standards beat a shield of {shield} and holed the hull."
    told: ["The {rock} came straight through the shield and holed the hull.", "The shield was not enough, and the {rock} let the air out."]
    margin: *blow
  - {said: "Damage: {harm}.", told: "It wrecked what lay in its path.", margin: ["{harm}"]}
  - {said: "Health lost with the air: {losses}.", told: "{losses:names} did not reach a mask in time.", margin: ["{losses:health}"]}
  - said: "Everyone: Health and Physique −{dose}, Mentality −{mentality}, Psi +{psi}."
    told: "It soaked through the hull and left them all sick, slow and a little more psychic."
    margin: ["All: Health and Physique −{dose}", "Mentality −{mentality}, Psi +{psi}"]
  - {said: "The Brahma crystal went from {old} to {new}.", told: "The Brahma crystal slipped out of tune and settled on a note of its own.", margin: ["Brahma {old} to {new}"]}
  - said: "The star exploded. Everyone: Health −{health}, Mentality −{mentality}."
    told: "The star blew up in their faces, and its light went through everyone aboard."
    margin: ["All: Health −{health}, Mentality −{mentality}"]
  - {said: "Reached Subspace ahead of the blast.", told: "They made Subspace with the blast on their heels."}
  - {said: "Nobody had the psi to face it.", told: "There was not a mind aboard that could face it."}
  - {said: "{who} drove it off, with Psi {psi}.", told: "{who} met it mind to mind, and drove it off.", margin: ["Psi {psi}"]}
  - {said: "{who} could not drive it off, with Psi {psi}.", told: "{who} met it mind to mind, and it was the stronger.", margin: ["Psi {psi}"]}
  - {said: "It drained Mentality: {losses}.", told: "It fed on their wits.", margin: ["{losses:mentality}"]}
  - {said: "Dropped out of Subspace to shake it off, and went back in.", told: "They dropped out of Subspace to shake it off, and crept back when it had gone."}
  - {said: "It follows, and calls a Derbis every turn.", told: "It came on behind them, calling down one Derbis after another."}
  - {said: "Left Subspace, and the Kthulhu behind.", told: "They left Subspace, and the Kthulhu with it."}
  - {said: "The air went foul, and everyone who breathes it lost {health} Health.", told: "The air went foul.", margin: ["All who breathe: Health −{health}"]}
  - {said: "{name} was lost to {enemy}.", told: "{name} was lost to {enemy:words}.", quotable: true}
  - {said: "Adrift, with nobody awake.", told: "The ship drifted on, with nobody awake to steer."}
  - {said: "Stranded: the ship cannot move.", told: "The engine would not answer. They were stranded."}

fight:
  - said: "Engaged {enemy} at {miles} miles."
    told: ["The alarms went, and they cleared for action against {enemy:words}.", "It came to a fight with {enemy:words}."]
    margin: ["From {miles} miles"]
    instead: "{enemy}"
  - {said: "Destroyed {count} hostile {ships}.", told: "Along the way they destroyed {count:words} hostile {ships}.", victory: true}
  - {said: "Destroyed Slish {number}.", told: "A Slish ship burst under their fire.", many: "{times:title} their fire went home, and each time a Slish ship burst.", victory: true}
  - {said: "Destroyed {enemy}.", told: ["Their fire put an end to {enemy}.", "That was the end of {enemy}."], gather: enemy, victory: true}
  - {said: "{ending}. Damage: {damage}, all insured.", told: "{ending:ending} The ship had been knocked about.", margin: ["{damage}, insured"]}
  - {said: "{ending}. Damage: {damage}.", told: "{ending:ending} The ship had been knocked about.", margin: ["{damage}"]}
  - {said: "{ending:(Held|Jumped|Broke|Knocked) .*}.", told: "{ending:ending}"}

death:
  - {said: "{name}, {post}, {fate} with the ship.", told: "{name} went with her.", gather: name}
  - {said: "{name}, Crew, died.", told: "So died {name}."}
  - {said: "{name}, Crew, {fate}.", told: "{name} {fate}."}
  - {said: "{name}, {post}, died.", told: ["So died {name}, their {post}.", "That was the death of {name}, their {post}."]}
  - {said: "{name}, {post}, was destroyed.", told: "That was the end of {name}, their {post}, who was past all repair."}
  - {said: "{name}, {post}, {fate} under fire from Slish {number}.", told: "{name}, their {post}, {fate} under the guns of the Slish."}
  - {said: "{name}, {post}, died {how}.", told: "{name}, their {post}, died {how}."}
  - {said: "{name}, {post}, was destroyed {how}.", told: "{name}, their {post}, was destroyed {how}."}

loan:
  - {said: "The loan is paid off: {name} belongs to its Ship Master.", told: "That was the last of the loan. {name} was theirs."}
  - {said: "Remortgaged: {owed} mc. is owed, within five trips.", told: "They had five trips in which to pay.", margin: ["{owed} mc. owed"]}
  - {said: "The tug’s fee of {fee} mc. was added to the debt.", told: "The tug’s fee went on the debt.", margin: ["Debt +{fee} mc."]}
  - {said: "The debt {way} to {owed} mc.", margin: ["Debt {way} to {owed} mc."]}
  - {said: "The crew is still owed {owed} mc. in wages.", told: "There was not enough in the till to pay the crew.", margin: ["{owed} mc. in wages owed"]}
  - {said: "{name} will be seized unless the last {owed} mc. of the loan is repaid.", told: "The lender’s patience was at an end: it was the money or the ship.", margin: ["{owed} mc. due"]}
  - {said: "{name} may be seized unless {owed} mc. is repaid, which makes half the debt.", told: "The lender wanted half the debt, and began to talk of seizing the ship.", margin: ["{owed} mc. due"]}

# Each sum goes into the margin by itself. One that is `left out` is only in the accounts.
money:
  - {said: "Wages for {count}", left_out: true}
  - {said: "Back wages for {name}", left_out: true}
  - {said: "Fitting the {what}", told: "The yard fitted the {what}."}
  - {said: "By the GM’s ruling", left_out: true}
  - {said: "Written off", left_out: true}
  - {said: "Electricity{what:any}", left_out: true}
  - {said: "Loan repayment", told: ["They called on the lender, and came away lighter.", "The lender had a slice of it.", "Another payment went to the lender."]}
  - {said: "New loan", told: "They mortgaged the ship again."}
  - {said: "Hostile ship destroyed{count:any}", told: "The Navy paid for their shooting."}
  - {said: "{system}, planet {orbit}: the bounty for the first colony world", told: "They were first home with a colony world, at {system}, and the bounty was theirs."}
  - {said: "{system}, planet {orbit}: half the bounty, for a later colony world", told: "The colony world at {system} came second, and earned half the bounty."}
  - {said: "{crystal} crystal of {size}, in place of the old", told: "The yard put in a new {crystal} crystal.", margin: ["{crystal} {size}"]}
  - {said: "{crystal} crystal of {size}, in parallel", told: "The yard set another {crystal} crystal beside the old.", margin: ["{crystal} +{size}"]}
  - {said: "New engine, warp {warp}", told: "The old engine came out and a new one went in.", margin: ["Warp {warp}"]}
  - {said: "Upgrading the engine from warp {old} to {new}", told: "The yard coaxed more speed out of the engine.", margin: ["Warp {old} to {new}"]}
  - {said: "Tuning {crystal} from {old} to {new:\\d+}{rest:any}", told: "They had the {crystal} crystal tuned.", margin: ["{crystal} {old} to {new}"]}
  - {said: "Mending {count} {points} of {crystal}", told: "The yard went to work on {crystal}.", gather: crystal}
  - {said: "Repairing {count} {warps} of the engine", told: "The engine was stripped and rebuilt."}
  - {said: "Restoring the {computer}", told: "The {computer} had to be taught everything again.", gather: computer}
  - {said: "{ware}", type: [buy], routine: true, told: ["They went shopping, and came back with {ware}.", "They laid in {ware}."], gather: ware, as: ware}
  - said: "{system}: {finds}"
    type: [home, trip, resolve, resume, travel, tow]
    told: ["The survey office paid for {system}.", "Their reports on {system} were weighed, stamped and paid for."]
    gather: system

# The GM's asides.
ruling:
  - {said: "Played on paper. Last boxes crossed off: {boxes}.", left_out: true}
  - {said: "{hazard}: left to the GM.", left_out: true}
  - {said: "Nothing happens: {why}.", told: "Nothing came of it, as {why}."}
  - {said: "The remnant at {system} now holds Star Crystals.", told: "What was left of {system} was strewn with Star Crystals."}
  - {said: "The vision is {truth}.", told: "The vision was {truth}."}

# Parts of the lines above.
finding:
  - {said: "no planets", told: ""}
  - {said: "1 planet ({notable})", told: "Its one planet was {notable:only}."}
  - {said: "{count} planets ({habitable} habitable, {metals} with heavy metals)", told: "Of its {count:words} planets, {habitable:words} could be lived on and {metals:words} had heavy metals."}
  - {said: "{count} planets ({habitable} habitable)", told: "Of its {count:words} planets, {habitable:words} could be lived on."}
  - {said: "{count} planets ({metals} with heavy metals)", told: "There were heavy metals on {metals:words} of its {count:words} planets."}
  - {said: "1 planet", told: "Its one planet was no prize."}
  - {said: "{count} planets", told: "Its planets were no prize."}
  - {said: "no life", told: "Nothing lived there."}
  - {said: "non-intelligent life", told: "There was life, but none that could answer."}
  - {said: "pre-industrial life", told: "Somebody lived there, and had not yet thought of engines."}
  - {said: "pre-atomic life", told: "Somebody lived there, with engines but no atoms split."}
  - {said: "high-technology life", told: "Somebody lived there, and had machines to match their own."}
  - {said: "united-world life", told: "Somebody lived there: a whole world under one government."}
  - {said: "interplanetary life", told: "Somebody lived there, and had ships between the planets."}
  - {said: "interstellar life", told: "Somebody lived there, and had starships of their own."}
  - {said: "Star Crystals", told: "Above all, there were Star Crystals."}
  - {said: "{other}", told: "They found {other}."}
only:
  - {said: "1 habitable", told: "fit to live on"}
  - {said: "1 with heavy metals", told: "rich in heavy metals"}
  - {said: "{both}", told: "fit to live on, and rich in heavy metals"}
ending:
  - {said: "Held the field after {turns}", told: "After {turns:words} of it, the sky was theirs."}
  - {said: "Jumped clear after {turns}", told: "They stood {turns:words} of fire, and jumped clear."}
  - {said: "Broke off after {turns}, as neither side could hurt the other", told: "After {turns:words} it was plain that neither could hurt the other, and they drew apart."}
  - {said: "Knocked out after {turns}, with no power left", told: "After {turns:words} the power failed, and the ship lay helpless."}
  - {said: "{other}", told: "{other}."}
made:
  - {said: Mentality, told: "kept a cool head when it mattered"}
  - {said: Physique, told: "proved strong enough when it mattered"}
  - {said: Health, told: "came through a bad moment unharmed"}
failed:
  - {said: Mentality, told: "thought too slowly"}
  - {said: Physique, told: "proved not quite strong enough"}
  - {said: Health, told: "had the worst of a bad moment"}
feat:
  - {said: "{feat}, with a passenger", told: "vanished with a passenger, and turned up somewhere else."}
  - {said: "Teleport {far}", told: "vanished, and turned up somewhere else."}
  - {said: Psychokinesis, told: "moved something without touching it."}
  - {said: Precognition, told: "took a look at the future."}
  - {said: Clairaudience, told: "listened to what was being said far away."}
  - {said: Clairvoyance, told: "watched what was happening far away."}
  - {said: See and hear afar, told: "saw and heard what was happening far away."}
  - {said: Astral projection, told: "stepped out of the body and went to look."}
  - {said: Read a mind, told: "read a mind."}
  - {said: Send thoughts, told: "put a thought into another head."}
  - {said: Mental attack, told: "struck at another mind."}
  - {said: Universal translation, told: "made everyone understand everyone else."}
  - {said: "{feat}", told: "used {feat:lower}."}
ware:
  - {said: "{ware}, for {name}", told: "{ware:ware} for {name}"}
  - {said: "Space armour ×{count}", told: "{count:words} suits of space armour"}
  - {said: "Space armour", told: "a suit of space armour"}
  - {said: "Small arms{count:any}", told: "small arms"}
  - {said: "{drug:Cleversniff|Megavitaplexxx|Psicortone|X2C}{count:any}", told: "some {drug}"}
  - {said: "Slish detector ×{count}", told: "{count:words} Slish detectors"}
  - {said: "{ware:Slish detector|Subspace communicator}", told: "a {ware}"}
  - {said: "{ware:Handgun|Rifle|Cannon|Softsuit|Combat suit|Airbelt|All-terrain vehicle|Small crystal|Fusion reactor|Psi \\w+|Star finder} ×{count}", told: "{count:words} {ware:lower}s"}
  - {said: "{ware:Handgun|Rifle|Cannon|Softsuit|Combat suit|Airbelt|All-terrain vehicle|Spaceworthy refit|Small crystal|Fusion reactor|Psi \\w+|Star finder|Display for .*|New .*}", told: "{ware:a_lower}"}
  - {said: "{count:\\d+} more {crowns}", told: "{count:words} more {crowns}"}
  - {said: "{ware:(?!(?i:an?|the|some) ).+}", told: "the {ware}"}

# What the GM ruled with `set`, as the name, a tab, what changed, which way and how far. The way is up, down, on, off or
# changed, or for wounds badly, coma or fatal. After a reason of the GM's own only the margin is printed, unless `always`.
set:
  - {said: unchanged, left_out: true}
  - {said: "{name}\twounds fatal {by}", told: "{name} took a wound that nothing aboard could mend.", margin: &hurt ["{name}: Health −{by}"]}
  - {said: "{name}\twounds coma {by}", told: "{name} was carried below, barely alive.", margin: *hurt}
  - {said: "{name}\twounds badly {by}", told: ["{name} was badly hurt.", "{name} took a wound that would be talked of for years."], margin: *hurt}
  - {said: "{name}\twounds up {by}", told: ["{name} was hurt.", "{name} came out of it bleeding."], margin: *hurt}
  - {said: "{name}\twounds down {by}", told: "{name} was patched up.", margin: &healed ["{name}: Health +{by}"]}
  - {said: "{name}\tradiation down {by}", told: "{name} threw off the radiation sickness.", margin: *healed}
  - {said: "{name}\tradiation {way} {by}", told: "{name} came down with radiation sickness.", margin: *hurt}
  - {said: "{name}\thealth down {by}", told: "{name} was never as well again.", margin: *hurt}
  - {said: "{name}\thealth up {by}", told: "{name} had never felt better.", margin: *healed}
  - {said: "{name}\tphysique down {by}", told: "{name} was left weaker.", margin: ["{name}: Physique −{by}"]}
  - {said: "{name}\tphysique up {by}", told: "{name} grew stronger.", margin: ["{name}: Physique +{by}"]}
  - {said: "{name}\tmentality down {by}", told: "{name} was a little slower afterwards.", margin: ["{name}: Mentality −{by}"]}
  - {said: "{name}\tmentality up {by}", told: "{name} began to see things more clearly.", margin: ["{name}: Mentality +{by}"]}
  - {said: "{name}\tpsi down {by}", told: "Something in the mind of {name} closed.", margin: ["{name}: Psi −{by}"]}
  - {said: "{name}\tpsi up {by}", told: "Something in the mind of {name} opened.", margin: ["{name}: Psi +{by}"]}
  - {said: "{name}\tpsi spent up {by}", told: "{name} was worn out with using psi."}
  - {said: "{name}\tpsi spent down {by}", told: "{name} was rested, and fit to use psi again."}
  - {said: "{name}\tpsi {what:use|recovery} {way} {by}", told: "Psi came differently to {name} after that."}
  - {said: "{name}\tcharge down {by}", told: "{name} began to run down."}
  - {said: "{name}\tcharge up {by}", told: "{name} was charged up again."}
  - {said: "{name}\tefficiency down {by}", told: "{name} developed a rattle."}
  - {said: "{name}\tefficiency up {by}", told: "{name} ran more sweetly than before."}
  - {said: "{name}\tmoney up {by}", told: "{name} came into money.", margin: ["{name}: +{by} mc."]}
  - {said: "{name}\tmoney down {by}", told: "{name} was out of pocket.", margin: ["{name}: −{by} mc."]}
  - {said: "{name}\tdead off {by}", told: "Against all expectation, {name} came back to life.", always: true}
  - {said: "{name}\tlost off {by}", told: "{name}, given up for lost, was found again.", always: true}
  - {said: "{name}\t{what:dead|lost} on {by}", left_out: true}
  - {said: "{name}\tseized on {by}", told: "The lender’s men came aboard and seized {name}.", always: true}
  - {said: "{name}\tseized off {by}", told: "The lender gave {name} back.", always: true}
  - {said: "{name}\tname changed {new}", told: "From then on {name} went by the name of {new}.", always: true}
  - {said: "{name}\toccupation changed {new}", told: "{name} took over as {new}.", always: true}
  - {said: "{name}\tequipment up {wares}", told: "{name} came by {wares:ware}.", margin: ["+ {wares}"]}
  - {said: "{name}\tequipment down {wares}", told: "{name} had to do without {wares:ware}.", margin: ["− {wares}"]}
  - {said: "{name}\tdamage {crystal:brahma|shiva|vishnu} up {by}", told: "The {crystal:title} crystal was cracked.", margin: ["{crystal:title} −{by}"]}
  - {said: "{name}\tdamage {crystal:brahma|shiva|vishnu} down {by}", told: "The {crystal:title} crystal was mended.", margin: ["{crystal:title} +{by}"]}
  - {said: "{name}\tdamage warpengine up {by}", told: "The engine took a beating.", margin: ["Hits on the engine: {by}"]}
  - {said: "{name}\tdamage warpengine down {by}", told: "They got the engine running better."}
  - {said: "{name}\tdamage computers up {which}", told: "One of the computers went dark."}
  - {said: "{name}\tdamage computers down {which}", told: "They got the computer thinking again."}
  - {said: "{name}\t{crystal:brahma|shiva|vishnu} rating up {by}", told: "The {crystal:title} crystal burnt brighter than before.", margin: ["{crystal:title} +{by}"]}
  - {said: "{name}\t{crystal:brahma|shiva|vishnu} rating down {by}", told: "The {crystal:title} crystal dimmed for good.", margin: ["{crystal:title} −{by}"]}
  - {said: "{name}\t{crystal:brahma|shiva|vishnu} {rest}", told: "The {crystal:title} crystal was reset."}
  - {said: "{name}\twarp up {by}", told: "{name} had never been so fast.", margin: ["Warp +{by}"]}
  - {said: "{name}\twarp down {by}", told: "{name} was never so fast again.", margin: ["Warp −{by}"]}
  - {said: "{name}\t{what:bions|crowns|computers} up {by}", told: "{name} had more {what} put in."}
  - {said: "{name}\t{what:bions|crowns|computers} down {by}", told: "{name} had to manage with fewer {what}."}
  - {said: "{name}\tloan owed up {by}", told: "The lender added to the bill.", margin: ["Debt +{by} mc."]}
  - {said: "{name}\tloan owed down {by}", told: "The lender let them off part of the debt.", margin: ["Debt −{by} mc."]}
  - {said: "{name}\tloan {rest}", told: "The papers of the loan were drawn up afresh."}
  - {said: "{name}\tkills up {by}", told: "They claimed another kill.", margin: ["Ships destroyed: {by}"]}
  - {said: "{name}\tkills down {by}", told: "A kill that they had claimed was disallowed."}
  - {said: "{name}\ttrips {rest}", told: "The lender counted their trips again, and got a different answer."}
  - {said: "{name}\tcrystals on {by}", told: "Star Crystals turned out to lie at {name}."}
  - {said: "{name}\tcrystals off {by}", told: "The Star Crystals of {name} were gone."}
  - {said: "{name}\t{what:secret|notes|description|quirk|past} changed {new}", told: "Of {name}: {new}"}
  - {said: "{name}\t{what:space|position} changed {new}", told: "{name} turned up somewhere else."}
  - {said: "{name}\t{what}", told: "Something about {name} was not as it had been.", gather: name}
