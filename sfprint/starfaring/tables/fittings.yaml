# Gear that Starfaring names but does not price. All of the figures are ours, and the prices are in prices.yaml.
exoskeleton: {title: Exoskeleton, group: Fittings, text: "Adds 10 to its wearer’s strength, and nothing to Physique."}
implant: {title: Implant, group: Fittings, text: "For an android alone. A die says which the surgeon has in stock."}
suit-weapon: {title: Suit weapon, group: Fittings, each: a standard, text: "Built into a combat suit. From 10 it counts as a rifle, and from 100 as a cannon."}
suit-shield: {title: Suit shield, group: Fittings, each: a standard, text: "Built into a combat suit. It stops any hand-held beam that is no stronger."}
