"""Maps, counters and tables for the StarForce kits."""
