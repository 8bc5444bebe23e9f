# Starfaring’s terms, in our own words.
Andyvats: The vats in which androids are grown.
Astrogation: Finding the way from star to star.
A.u.: An astronomical unit, 93 million miles. Old Earth lies that far from its sun.
Berserker: A machine in Subspace that exists to end life.
Bion: Room and life support for one being. Shells are sized in bions.
Brahma crystal: The Star Crystal that powers a ship.
c: The speed of light, 186,000 miles a second.
Cold storage: Frozen sleep, in which colonists travel by the thousand.
Crown: A helmet that links a mind to the ship’s computer.
Deor: A tenth of a day, or 144 minutes.
Derbis: A living rock that hurls itself at ships in Subspace.
Galaxy Master: The GM, who makes the cluster and plays everything in it.
Homeworld: The planet that lends you a ship and pays for your finds.
Kthulhu: A creature of Subspace that attacks the mind.
Mc.: A megacredit, or a million credits.
Mentality: Wits. Up to 80 is dull, 130 is bright and 170 is genius.
Parsec: The unit of the charts, 3.26 light years. It is written pc.
Physique: Strength and looks together.
Psi: The strength of a mind’s uncanny powers.
Shell: A ship’s hull, with its locks and life support.
Shell person: A brain that lives in a metal casing, often as a ship’s own mind.
Ship Master: A player’s chief character, who owns or commands the ship.
Shiva crystal: The Star Crystal that turns power into a weapon.
Slish: Tentacled raiders of normal space, who have never answered a hail.
Standard: The unit of energy. A handgun’s shot is one.
Star Gate: The way between home and the cluster, at 0, 0, 0 on the chart.
Subspace: A space that matches ours point for point, where all travel outruns light.
Tuning: Coaxing a crystal past its natural rating.
Vishnu crystal: The Star Crystal that turns power into a shield.
Warp: A step of speed. Warp 1 is a tenth of c, or in Subspace a parsec a day.
Warpengine: The drive, which moves a ship by bending the space around her.
