"""One game's Civilisation Points: a log of events, and the standings that follow from it."""
