"""Poker-sized cards, and the sheet that lines up their backs."""
