"""A Starfaring campaign: its file, its folder, and what its players may see."""
