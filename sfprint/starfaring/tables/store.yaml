# Starfaring’s store, in the book’s order. Their prices are in prices.yaml, under the same keys.
# `each` is what one price buys, where that is not simply one.
handgun: {title: Handgun, group: Weapons, text: "1 standard. Draws on the ship’s power, or holds three shots."}
rifle: {title: Rifle, group: Weapons, text: "Up to 10 standards. Draws on the ship’s power, or holds three shots."}
cannon: {title: Cannon, group: Weapons, text: "Up to 100 standards. Draws on the ship’s power, or holds three shots."}
small-arms: {title: Small arms, group: Weapons, each: a shipful, text: "Every other sort of gun, and explosives."}
softsuit: {title: Softsuit, group: Armour, text: "A supple spacesuit with its own air."}
space-armor: {title: Space armour, group: Armour, text: "Adds 5 to the wearer’s roll when a shot hits the crew."}
combat-suit: {title: Combat suit, group: Armour, text: "Adds 10 to the wearer’s roll when a shot hits the crew."}
airbelt: {title: Airbelt, group: Armour, text: "A field that admits only oxygen. No use against bullets or beams."}
vehicle: {title: All-terrain vehicle, group: Vehicles, text: "Built as you describe it."}
spaceworthy: {title: Spaceworthy refit, group: Vehicles, each: a vehicle, text: "Seals a vehicle for vacuum."}
small-crystal: {title: Small crystal, group: Power, each: a standard, text: "Any of the three kinds, too small for a ship."}
reactor: {title: Fusion reactor, group: Power, text: "500 standards for a year. Weighs 1,000 lb, and kills if cracked."}
slish-detector: {title: Slish detector, group: Instruments, text: "Rings when a Slish ship comes within 10 a.u."}
psi-booster:
  title: Psi booster
  group: Instruments
  each: a point
  text: Raises a human’s Psi, to 33 at most. Every 2 points cost 1 Health, which returns at 1 a day.
psi-nullifier:
  title: Psi nullifier
  group: Instruments
  each: a point
  text: Holds a human’s Psi down while it is on. Recovery takes a turn for each point and turn of use.
star-finder: {title: Star finder, group: Instruments, text: "Finds the nearest star within 10 parsecs, for 10 standards a parsec."}
communicator: {title: Subspace communicator, group: Instruments, text: "Sends word home through the Gate, at warp 1. It can call a tow†."}
cleversniff: {title: Cleversniff, group: Drugs, each: a dose, text: "Mentality +100 for 1d6 days, and +10 of that stays."}
megavitaplexxx:
  title: Megavitaplexxx
  group: Drugs
  each: five doses
  text: Health and Physique +1 a day for 2d6 days, for good. Mentality is a fifth lower meanwhile.
psicortone: {title: Psicortone, group: Drugs, each: a dose, text: "No psi for 1d6 days, then Psi +1 for each of those days."}
x2c: {title: X2C, group: Drugs, each: ten doses, text: "Bliss, visions and a habit. Every third dose costs 5 Mentality."}
