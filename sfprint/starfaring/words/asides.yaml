# Lines for the GM to read aloud from the hazard log. They change nothing in play, so a seed does not promise them.
# {one} and {another} are two of the crew.

derbis:
  - A rock the size of a bus puts its head down and charges. It goes off the shield like a moth off a lamp.
  - Something screams its own name on all bands, getting louder, and stops. There is gravel in the wake.
  - It has been waiting here for a thousand years, and has clearly rehearsed. It misses, comes back, and burns.
  - A boulder draws level, looks in at every port in turn, backs off a mile, and does its best.
  - There is a knock, a flash, and a long slither down the outside of the shield. It leaves a tooth.
  - A small one hurls itself at you while a larger one watches. The larger one shakes its head, and goes home.
  - It pretends to be an ordinary rock until the last moment, but cannot keep from giggling.
  - The psi meter registers pure joy, dead ahead and closing. It is the happiest thing that you have ever hit.
  - A craggy face spreads across the forward port, flattens, looks surprised, and turns to smoke.
  - It comes up from below with its mouth open. It was not expecting you to be so hot.
  - This one has a fin from some other ship stuck in it, and wears it like a feather. Not any more.
  - A very old rock overtakes you, wheezing, turns round with difficulty, and lets you run into it.
  - The translator catches a few words of a war song. It is all one verse, and nobody has needed a second.
  - Two of them go for you at once, and meet. What is left of the winner patters on the shield.
  - It spins like a drill and whistles like a kettle. The tea in the galley shivers, and that is all.
  - A rock looks in at the port, winks at {one}, and then dashes itself to pieces.
  - It has disguised itself with frost as a harmless snowball. The shield takes off the frost, and then the rest.
  - You hear it counting to three. It goes on two.
  - It bounces, and bounces again, a little smaller each time, all the way from the bow to the stern.
  - "{one} is just saying that you never see a Derbis these days."
  - It makes a speech first. The translator gives it as “I am a rock”, forty times, with mounting passion.
  - A shadow falls over the cabin, grinning. Then there is a fine display of green sparks, and {one} applauds.
  - This one has followed you for an hour, working up its courage. It would have done better with another hour.
  - It shuts its eyes just before it hits. Several of the crew wish that they had not seen that.
  - A flat one comes in skimming, and skips off the shield five times. {one} says that the record is seven.
  - It takes you from behind, which is not thought sporting, and gets the exhaust as well as the shield.
  - The rock has scratched a tally on its side. Since it is still in one piece, the tally stands at nought.
  - It roars up, checks your name against something, and roars in.
  - A pebble strikes the shield, squeaking with rage. Its mother is just behind it.
  - It hits with a noise like a piano going downstairs. For a minute the whole shield smells of flint.
  - It is shaped very like the officer at the dock. Somebody asks whether you could go round and hit it again.
  - The rock gnaws along the shield for a yard or two, with its teeth going off like flash bulbs.
  - It sees you, stops dead, looks round to see whether any others are watching, and feels that it has to.
  - A streak, a thump and a glow. The computer prints “ROCK”, and a little later, “NO ROCK”.
  - It has brought a smaller rock to throw first. That does not work either.
  - "{one} sleeps through the whole thing, and afterwards tells it better than anybody."

meteor:
  - A lump of iron that has been falling for four billion years arrives, and the shield makes a firework of it.
  - There is a bang like a slammed oven. Everybody looks at the air gauge, and the air gauge looks back.
  - A white scratch is drawn across the sky, straight at {one}, and rubbed out a yard from the glass.
  - The shield lights up from end to end, and for a moment you can see the ship’s shape in it, like a pea in a pod.
  - The collision alarm goes off, some seconds after the collision.
  - Something the size of a loaf goes by as a mist. The mist was not its idea.
  - A stone bursts on the shield in all the colours of its ores. {one} prices it, sadly, as it fades.
  - The ship rings like a glass. {one} makes a wish, and {another} says that it is too late for that one.
  - With all of space to be in, a rock has chosen here. It does not stay long.
  - A flash prints the frame of the port on everybody’s eyes, where it floats for the rest of the watch.
  - Dust, grit, gravel, and then the thing that they came off. The shield eats them in that order.
  - The soup rises out of its bowls, thinks, and goes back. That was a meteor.

malfunction:
  - The Brahma crystal drops a note, clears its throat, and goes on as if nothing had happened.
  - Every lamp aboard burns violet for a second. {one} says that it always does that.
  - A crack appears in the Brahma crystal. It proves to be a hair, and everybody looks at {one}.
  - The engine room goes quiet for just long enough for all of you to think of your families.
  - The Brahma crystal hiccups, and the clock gains a minute.
  - A needle that has never moved swings into the red, has a look round, and comes back.
  - The crystal hums a bar of something, and {one} is humming it for the rest of the day.
  - There is a smell of thunderstorms in the engine room, and the spanners all point the same way.

subspace:
  - The grey outside the ports turns a slightly different grey. {one} logs it.
  - Something as long as a river swims past, a great way down, and takes no notice.
  - "{one} and {another} have had the same dream, and disagree about how it ended."
  - The ship’s wake catches up with her, and has to be waited out.
  - For an hour every word spoken aboard arrives just before it is said. Arguments go much faster.
  - Stars show here as black specks. {one} has started joining them up.
  - The galley has run out of the brown paste, and there is only the other brown paste.
  - There is a tapping on the hull. It stops when {one} taps back, and seems to be thinking.
  - A school of small lights keeps pace with the bow, leaping over one another.
  - It is somebody’s birthday, by one of the clocks. {one} has made a cake out of what there is.
  - The computer asks whether anybody else can hear that. Nobody can.
  - You pass a place where Subspace has been darned.
  - "{one} works out what each minute is costing in interest, and is asked to stop."
  - A cup that was dropped yesterday lands.
  - The radio picks up a shipping forecast, for seas that none of you has heard of. It is going to be rough.
  - "{one} has been marking the days on the wall. Somebody else has been marking more."
  - Far off, a herd of Derbis is lying asleep. The ship goes by with her lamps out.
  - Everybody’s shadow is a little late this morning.
  - "{one} finds a door that was not on the plans. It is a cupboard, and the mop is in it."
  - Rain falls on the hull for ten minutes. There is nothing in the manual.
  - "{one} and {another} are not speaking, and have asked the computer to tell each other so."
  - The ship crosses the track of something that passed a million years ago, and rocks gently.
  - All the string aboard has tied itself into the same knot.
  - There is a smell of cut grass. It lasts for a tenth of a parsec, and nobody says anything.
  - The lender’s calendar falls off the wall, and is found open at the date of the first payment.
  - "{one} looks out of the stern port and sees the back of {one}’s head, looking out of the bow."
  - Fire drill. {one} is saved three times, and the cook’s pan not at all.
  - A cold thought goes through the ship from end to end, looking for somebody else.
  - The pot plant has turned away from the lamp, and towards your destination.
  - Somebody has been practising the mouth organ. Nobody aboard has a mouth organ.
  - A bubble of ordinary space drifts by, with one small star in it.
  - "{one} has finished the only novel aboard, and is rewriting the end for {another}."
  - The soup goes round the wrong way when it is stirred.
  - For a moment the ship is very slightly longer than usual. Everybody feels the better for it.
  - "{one} asks what each of you will do with the money. Everyone must answer."
  - It is the middle watch, and {one} asks why each of you really signed on. Nobody may pass.

normal:
  - After so much grey, the stars are almost rude. {one} is found at a port, just looking.
  - The survey camera jams. {one} mends it with a hairpin and a threat.
  - "{one} tries to point out home, and {another} says that it is behind the refrigerator."
  - The hull ticks and creaks as it gets used to being somewhere.
  - A blip on the Slish band empties every bunk. It is {one}’s razor.
  - The specimen labels have run out, and everything from now on is “Marmalade”.
  - Washing day. It is hung outside, and comes in dry, stiff and faintly radioactive.
  - "{one} proposes a name for this place. It is put to the vote, and gets none."
  - The computer finishes a long sum, rings its bell, and will not say what the question was.
  - A spanner lost on the last spacewalk goes by, on business of its own.
  - "{one} goes out to clean the ports, and draws a face on the one by {another}’s bunk."
  - Page nine of the survey form asks whether there is anything else. Everybody looks out of the window.
